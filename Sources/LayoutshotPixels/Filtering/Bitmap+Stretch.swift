extension Bitmap {
    /// `region` of this picture seen through `stretch`. `x` and `y` are where this bitmap lies in the source, which is
    /// transparent elsewhere.
    ///
    /// This is the quick cubic for what changes on every frame. It reads four pixels along each axis, so it enlarges by
    /// any factor but shrinks well only by up to 1.5.
    package func stretched(by stretch: Stretch, region: PixelRect, x: Int = 0, y: Int = 0) -> Bitmap {
        let source: PixelRect = stretch.source(of: region).moved(x: -x, y: -y)
        let present: PixelRect = source.intersection(bounds)
        guard !present.isEmpty, !region.isEmpty else { return Bitmap(width: region.width, height: region.height) }
        let fours: [Four] = Four.groups(of: stretch.cubics(in: region.x..<region.maxX, axis: 0), origin: source.x + x)
        let rows: [Stretch.Cubic] = stretch.cubics(in: region.y..<region.maxY, axis: 1)
        let line: UnsafeMutablePointer<UInt32> = .allocate(capacity: source.width + fours.count * 4)
        defer { line.deallocate() }
        line.initialize(repeating: 0, count: source.width + fours.count * 4)
        return Bitmap(width: region.width, height: region.height) { result in
            for (number, row) in rows.enumerated() {
                mixRows(
                    from: row.start - y, weights: row.weights, columns: present.x..<present.maxX,
                    into: line + (present.x - source.x))
                mixColumns(of: line, fours: fours, into: line + source.width)
                (result + number * region.width).update(from: line + source.width, count: region.width)
            }
        }
    }

    @inline(never)
    private func mixRows(
        from first: Int, weights: SIMD4<Int16>, columns: Range<Int>, into line: UnsafeMutablePointer<UInt32>
    ) {
        pixels.withUnsafeBufferPointer { pixels in
            guard let start = pixels.baseAddress else { return }
            // A row outside the bitmap is read as the nearest inside, with no weight.
            func row(_ tap: Int) -> (pixels: UnsafePointer<UInt32>, weight: Lanes) {
                let inside: Int = min(max(0, first + tap), height - 1)
                return (
                    start + inside * width + columns.lowerBound,
                    Lanes(repeating: inside == first + tap ? weights[tap] : 0)
                )
            }
            let (a, b, c, d) = (row(0), row(1), row(2), row(3))
            @inline(__always)
            func mix(_ load: (UnsafePointer<UInt32>) -> SIMD4<UInt32>) -> SIMD4<UInt32> {
                Sum(load(a.pixels), a.weight).adding(load(b.pixels), b.weight).adding(load(c.pixels), c.weight)
                    .adding(load(d.pixels), d.weight).pixels
            }
            let count: Int = columns.count
            var x: Int = 0
            while x &+ 4 <= count {
                UnsafeMutableRawPointer(line + x).storeBytes(of: mix { loadFour($0 + x) }, as: SIMD4<UInt32>.self)
                x &+= 4
            }
            for x in x..<count { line[x] = mix { SIMD4(repeating: $0[x]) }[0] }
        }
    }
}

@inline(never)
private func mixColumns(of line: UnsafePointer<UInt32>, fours: [Four], into result: UnsafeMutableRawPointer) {
    for (number, four) in fours.enumerated() {
        let (a, b) = (loadFour(line + four.starts[0]), loadFour(line + four.starts[1]))
        let (c, d) = (loadFour(line + four.starts[2]), loadFour(line + four.starts[3]))
        let sum: Sum = Sum(SIMD4(a[0], b[0], c[0], d[0]), four.weights.0).adding(
            SIMD4(a[1], b[1], c[1], d[1]), four.weights.1
        )
        .adding(SIMD4(a[2], b[2], c[2], d[2]), four.weights.2).adding(SIMD4(a[3], b[3], c[3], d[3]), four.weights.3)
        result.storeBytes(of: sum.pixels, toByteOffset: number &* 16, as: SIMD4<UInt32>.self)
    }
}

@inline(__always)
private func loadFour(_ pixels: UnsafePointer<UInt32>) -> SIMD4<UInt32> {
    UnsafeRawPointer(pixels).loadUnaligned(as: SIMD4<UInt32>.self)
}

/// Two channels of each of four pixels.
private typealias Lanes = SIMD8<Int16>

/// The cubics of four neighbouring pixels, laid out for `Sum`.
private struct Four {
    let starts: SIMD4<Int>
    let weights: (Lanes, Lanes, Lanes, Lanes)

    static func groups(of cubics: [Stretch.Cubic], origin: Int) -> [Four] {
        stride(from: 0, to: cubics.count, by: 4).map { first in
            let last: Int = cubics.count - 1
            let (a, b) = (cubics[first], cubics[min(first + 1, last)])
            let (c, d) = (cubics[min(first + 2, last)], cubics[min(first + 3, last)])
            @inline(__always)
            func lanes(_ tap: Int) -> Lanes {
                let weights: SIMD4<Int16> = SIMD4(a.weights[tap], b.weights[tap], c.weights[tap], d.weights[tap])
                return weights[SIMD8<Int8>(0, 0, 1, 1, 2, 2, 3, 3)]
            }
            return Four(
                starts: SIMD4(a.start, b.start, c.start, d.start) &- origin,
                weights: (lanes(0), lanes(1), lanes(2), lanes(3)))
        }
    }
}

/// Weighted sums of four pixels' channels, in 128ths. They count from mid-grey, so that overshoot fits 16 bits.
private struct Sum {
    private var blueAndRed: Lanes = Lanes(repeating: 64 - 128 * 128)
    private var greenAndAlpha: Lanes = Lanes(repeating: 64 - 128 * 128)

    @inline(__always)
    init(_ pixels: SIMD4<UInt32>, _ weights: Lanes) {
        self = adding(pixels, weights)
    }

    @inline(__always)
    func adding(_ pixels: SIMD4<UInt32>, _ weights: Lanes) -> Sum {
        let channels: SIMD8<UInt16> = unsafeBitCast(pixels, to: SIMD8<UInt16>.self)
        var sum: Sum = self
        sum.blueAndRed &+= unsafeBitCast(channels & 0xFF, to: Lanes.self) &* weights
        sum.greenAndAlpha &+= unsafeBitCast(channels &>> 8, to: Lanes.self) &* weights
        return sum
    }

    /// A cubic overshoots, so alpha is held within a byte and each colour below it.
    @inline(__always)
    var pixels: SIMD4<UInt32> {
        let odd: Lanes = (greenAndAlpha &>> 7 &+ 128).clamped(lowerBound: .zero, upperBound: Lanes(repeating: 255))
        let alphas: SIMD4<UInt32> = unsafeBitCast(odd, to: SIMD4<UInt32>.self) &>> 16
        let limit: Lanes = unsafeBitCast(alphas | alphas &<< 16, to: Lanes.self)
        let even: Lanes = (blueAndRed &>> 7 &+ 128).clamped(lowerBound: .zero, upperBound: limit)
        return unsafeBitCast(even | pointwiseMin(odd, limit) &<< 8, to: SIMD4<UInt32>.self)
    }
}
