extension Bitmap {
    /// `region` of this picture seen through `stretch`. `x` and `y` are where this bitmap lies in the source, which is
    /// transparent elsewhere.
    ///
    /// This is the quick filter for what changes on every frame. It reads at most four pixels along each axis, so it
    /// enlarges by any factor but shrinks well only by up to 1.5.
    package func stretched(by stretch: Stretch, region: PixelRect, x: Int = 0, y: Int = 0) -> Bitmap {
        let source: PixelRect = stretch.source(of: region).moved(x: -x, y: -y)
        let present: PixelRect = source.intersection(bounds)
        guard !present.isEmpty, !region.isEmpty else { return Bitmap(width: region.width, height: region.height) }
        let fours: [FourPixels] = FourPixels.groups(
            of: stretch.samples(in: region.x..<region.maxX, axis: 0), origin: source.x + x)
        let rows: [Stretch.Sample] = stretch.samples(in: region.y..<region.maxY, axis: 1)
        let line: UnsafeMutablePointer<UInt32> = .allocate(capacity: source.width + fours.count * 4)
        defer { line.deallocate() }
        line.initialize(repeating: 0, count: source.width + fours.count * 4)
        return Bitmap(width: region.width, height: region.height) { result in
            for (number, row) in rows.enumerated() {
                mixRows(
                    from: row.start - y, weights: row.weights, isLinear: stretch.isLinear,
                    columns: present.x..<present.maxX, into: line + (present.x - source.x))
                mixColumns(of: line, fours: fours, isLinear: stretch.isLinear, into: line + source.width)
                (result + number * region.width).update(from: line + source.width, count: region.width)
            }
        }
    }

    /// The first of two steps that come to the same within a level, and suit a cubic that makes many rows of each: the
    /// few rows that `region` needs, at its width.
    package func widened(by stretch: Stretch, region: PixelRect, x: Int, y: Int) -> Bitmap {
        let source: PixelRect = stretch.source(of: region)
        return stretched(
            by: Stretch(step: SIMD2(stretch.step.x, 1), offset: SIMD2(stretch.offset.x, 0)),
            region: PixelRect(x: region.x, y: source.y, width: region.width, height: source.height), x: x, y: y)
    }

    /// The second step, for any `part` of the same `region`.
    package func heightened(by stretch: Stretch, region: PixelRect, part: PixelRect) -> Bitmap {
        precondition(region.width == width && region.contains(part))
        let top: Int = stretch.source(of: region).y
        return Bitmap(width: part.width, height: part.height) { result in
            for (number, row) in stretch.samples(in: part.y..<part.maxY, axis: 1).enumerated() {
                mixRows(
                    from: row.start - top, weights: row.weights, isLinear: false, isLast: true,
                    columns: part.x - region.x..<part.maxX - region.x, into: result + number * part.width)
            }
        }
    }

    /// - Parameter isLast: Whether no columns are mixed afterwards.
    @inline(never)
    private func mixRows(
        from first: Int, weights: SIMD4<Int16>, isLinear: Bool, isLast: Bool = false, columns: Range<Int>,
        into line: UnsafeMutablePointer<UInt32>
    ) {
        pixels.withUnsafeBufferPointer { pixels in
            guard let start = pixels.baseAddress else { return }
            // A row outside the bitmap is read as the nearest inside, with no weight.
            func row(_ tap: Int) -> Row {
                let inside: Int = min(max(0, first + tap), height - 1)
                return (
                    start + inside * width + columns.lowerBound,
                    Lanes(repeating: inside == first + tap ? weights[tap] : 0)
                )
            }
            let a: Row = row(0)
            let b: Row = row(1)
            let c: Row = row(2)
            let d: Row = row(3)
            if isLinear {
                fillLine(line, count: columns.count) { load in
                    Sum(load(b.pixels), b.weight).adding(load(c.pixels), c.weight).unclampedPixels
                }
            } else {
                fillLine(line, count: columns.count) { load in
                    let half: Sum = Sum(load(a.pixels), a.weight).adding(load(b.pixels), b.weight)
                    let sum: Sum = half.adding(load(c.pixels), c.weight).adding(load(d.pixels), d.weight)
                    return isLast ? sum.premultipliedPixels : sum.pixels
                }
            }
        }
    }
}

/// Sets the pixels of `line`, four at a time, to what `mix` makes of those that it loads from the same place in others.
@inline(__always)
private func fillLine(
    _ line: UnsafeMutablePointer<UInt32>, count: Int, mix: ((UnsafePointer<UInt32>) -> SIMD4<UInt32>) -> SIMD4<UInt32>
) {
    var x: Int = 0
    while x &+ 4 <= count {
        UnsafeMutableRawPointer(line + x).storeBytes(of: mix { loadFour($0 + x) }, as: SIMD4<UInt32>.self)
        x &+= 4
    }
    for x in x..<count { line[x] = mix { SIMD4(repeating: $0[x]) }[0] }
}

@inline(never)
private func mixColumns(
    of line: UnsafePointer<UInt32>, fours: [FourPixels], isLinear: Bool, into result: UnsafeMutableRawPointer
) {
    for (number, four) in fours.enumerated() {
        let a: SIMD4<UInt32> = loadFour(line + four.starts[0])
        let b: SIMD4<UInt32> = loadFour(line + four.starts[1])
        let c: SIMD4<UInt32> = loadFour(line + four.starts[2])
        let d: SIMD4<UInt32> = loadFour(line + four.starts[3])
        @inline(__always)
        func tap(_ index: Int) -> SIMD4<UInt32> { SIMD4(a[index], b[index], c[index], d[index]) }
        let inner: Sum = Sum(tap(1), four.weights.1).adding(tap(2), four.weights.2)
        let pixels: SIMD4<UInt32> =
            isLinear
            ? inner.unclampedPixels
            : inner.adding(tap(0), four.weights.0).adding(tap(3), four.weights.3).premultipliedPixels
        result.storeBytes(of: pixels, toByteOffset: number &* 16, as: SIMD4<UInt32>.self)
    }
}

@inline(__always)
private func loadFour(_ pixels: UnsafePointer<UInt32>) -> SIMD4<UInt32> {
    UnsafeRawPointer(pixels).loadUnaligned(as: SIMD4<UInt32>.self)
}

/// Two channels of each of four pixels.
private typealias Lanes = SIMD8<Int16>
private typealias Row = (pixels: UnsafePointer<UInt32>, weight: Lanes)

/// The samples of four neighbouring pixels, laid out for `Sum`.
private struct FourPixels {
    let starts: SIMD4<Int>
    let weights: (Lanes, Lanes, Lanes, Lanes)

    static func groups(of samples: [Stretch.Sample], origin: Int) -> [FourPixels] {
        stride(from: 0, to: samples.count, by: 4).map { first in
            let last: Int = samples.count - 1
            let a: Stretch.Sample = samples[first]
            let b: Stretch.Sample = samples[min(first + 1, last)]
            let c: Stretch.Sample = samples[min(first + 2, last)]
            let d: Stretch.Sample = samples[min(first + 3, last)]
            @inline(__always)
            func lanes(_ tap: Int) -> Lanes {
                let first: Int16 = a.weights[tap]
                let second: Int16 = b.weights[tap]
                let third: Int16 = c.weights[tap]
                let fourth: Int16 = d.weights[tap]
                return Lanes(first, first, second, second, third, third, fourth, fourth)
            }
            return FourPixels(
                starts: SIMD4(a.start, b.start, c.start, d.start) &- origin,
                weights: (lanes(0), lanes(1), lanes(2), lanes(3)))
        }
    }
}

/// Weighted sums of four pixels' channels, in 128ths.
private struct Sum {
    /// Pairs of channels, weighted as one number that wraps around. Taking the high ones out later saves masking.
    private var pairs: Lanes = .zero
    private var greenAndAlpha: Lanes = .zero

    @inline(__always)
    init(_ pixels: SIMD4<UInt32>, _ weights: Lanes) {
        self = adding(pixels, weights)
    }

    @inline(__always)
    func adding(_ pixels: SIMD4<UInt32>, _ weights: Lanes) -> Sum {
        var sum: Sum = self
        sum.pairs &+= unsafeBitCast(pixels, to: Lanes.self) &* weights
        sum.greenAndAlpha &+=
            unsafeBitCast(unsafeBitCast(pixels, to: SIMD8<UInt16>.self) &>> 8, to: Lanes.self) &* weights
        return sum
    }

    @inline(__always)
    var pixels: SIMD4<UInt32> {
        unsafeBitCast(Self.round(blueAndRed) | Self.round(greenAndAlpha) &<< 8, to: SIMD4<UInt32>.self)
    }

    /// For weights that are all positive.
    @inline(__always)
    var unclampedPixels: SIMD4<UInt32> {
        unsafeBitCast((blueAndRed &+ 64) &>> 7 | ((greenAndAlpha &+ 64) &>> 7) &<< 8, to: SIMD4<UInt32>.self)
    }

    /// A cubic overshoots, so each colour is held below its alpha.
    @inline(__always)
    var premultipliedPixels: SIMD4<UInt32> {
        let odd: Lanes = Self.round(greenAndAlpha)
        let alphas: SIMD4<UInt32> = unsafeBitCast(odd, to: SIMD4<UInt32>.self) &>> 16
        let limit: Lanes = unsafeBitCast(alphas | alphas &<< 16, to: Lanes.self)
        let even: Lanes = pointwiseMin(Self.round(blueAndRed), limit)
        return unsafeBitCast(even | pointwiseMin(odd, limit) &<< 8, to: SIMD4<UInt32>.self)
    }

    private var blueAndRed: Lanes { pairs &- greenAndAlpha &<< 8 }

    /// Counted from mid-grey, even a sum that overshoots fits 16 bits.
    @inline(__always)
    private static func round(_ sums: Lanes) -> Lanes {
        ((sums &+ (64 - 128 * 128)) &>> 7).clamped(
            lowerBound: Lanes(repeating: -128), upperBound: Lanes(repeating: 127)) &+ 128
    }
}
