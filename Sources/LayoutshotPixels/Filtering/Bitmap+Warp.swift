/// A projective map from a result's coordinates to a source's: `(u / w, v / w)`, where each of `u`, `v` and `w` is the
/// dot product of its coefficients with `(x, y, 1)`. Places with `w <= 0` show nothing.
package struct Warp: Hashable, Sendable {
    package var u: SIMD3<Double>
    package var v: SIMD3<Double>
    package var w: SIMD3<Double>

    package init(u: SIMD3<Double>, v: SIMD3<Double>, w: SIMD3<Double>) {
        self.u = u
        self.v = v
        self.w = w
    }
}

extension Bitmap {
    /// `region` of this picture seen through `warp`. `x` and `y` are where this bitmap lies in the source.
    ///
    /// Each pixel averages the part of the source that it covers, and all is transparent outside the source, so edges
    /// are smooth and foreshortened detail does not sparkle.
    package func warped(by warp: Warp, region: PixelRect, x: Int = 0, y: Int = 0) -> Bitmap {
        pixels.withUnsafeBufferPointer { pixels in
            let sampler = Sampler(pixels: pixels, x: x, y: y, width: width, height: height)
            return Bitmap(width: region.width, height: region.height) { result in
                for row in 0..<region.height {
                    sampler.fill(
                        result + row * region.width, columns: region.x..<region.maxX, y: region.y + row, under: warp)
                }
            }
        }
    }
}

/// Where to sample the source for one pixel, measured from the pixel's centre, in 256ths of the source's pixels.
private struct Footprint {
    /// Neighbours this near share a footprint.
    static var span: Int { 8 }

    var first: SIMD2<Int> = .zero
    var columnStep: SIMD2<Int> = .zero
    var rowStep: SIMD2<Int> = .zero
    var columnBits: Int = 0
    var rowBits: Int = 0
    /// No sample is farther away along either axis.
    var reach: Double = 1

    init(under warp: Warp, x: Double, y: Double) {
        let point = SIMD3<Double>(x, y, 1)
        let w: Double = (warp.w * point).sum()
        let centre: SIMD2<Double> = SIMD2((warp.u * point).sum(), (warp.v * point).sum()) / w
        let across: SIMD2<Double> = (SIMD2(warp.u.x, warp.v.x) - centre * warp.w.x) / w
        let down: SIMD2<Double> = (SIMD2(warp.u.y, warp.v.y) - centre * warp.w.y) / w
        let size: Double = abs(across.x) + abs(across.y) + abs(down.x) + abs(down.y)
        guard w > 0, size < 1e6 else { return }
        columnBits = Self.doublings(for: across)
        rowBits = Self.doublings(for: down)
        reach = size / 2 + 1
        columnStep = SIMD2(Int(across.x * 256), Int(across.y * 256)) &>> columnBits
        rowStep = SIMD2(Int(down.x * 256), Int(down.y * 256)) &>> rowBits
        let columnsBack: Int = 1 - 1 << columnBits
        let rowsBack: Int = 1 - 1 << rowBits
        let span: SIMD2<Int> = columnStep &* columnsBack &+ rowStep &* rowsBack
        first = span &>> 1
    }

    /// The power of two of samples, 16 at most, that leaves no source pixel along `side` unread.
    private static func doublings(for side: SIMD2<Double>) -> Int {
        let square: Double = side.x * side.x + side.y * side.y
        return square < 2.3 ? 0 : square < 10 ? 1 : square < 40 ? 2 : square < 160 ? 3 : 4
    }
}

private struct Sampler {
    let pixels: UnsafeBufferPointer<UInt32>
    let x: Int
    let y: Int
    let width: Int
    let height: Int

    /// The low byte of each 16-bit lane. Four channels spread over the lanes are weighted with one multiplication.
    private static var lanes: UInt64 { 0x00FF_00FF_00FF_00FF }

    @inline(never)
    func fill(_ row: UnsafeMutablePointer<UInt32>, columns: Range<Int>, y pageY: Int, under warp: Warp) {
        let middle: Double = Double(pageY) + 0.5
        let start: SIMD3<Double> = SIMD3(warp.u.y, warp.v.y, warp.w.y) * middle + SIMD3(warp.u.z, warp.v.z, warp.w.z)
        for left in stride(from: columns.lowerBound & -Footprint.span, to: columns.upperBound, by: Footprint.span) {
            let footprint = Footprint(under: warp, x: Double(left + Footprint.span / 2), y: middle)
            for column in (left..<left + Footprint.span).clamped(to: columns) {
                let along: Double = Double(column) + 0.5
                let shrink: Double = 1 / (warp.w.x * along + start.z)
                let u: Double = (warp.u.x * along + start.x) * shrink
                let v: Double = (warp.v.x * along + start.y) * shrink
                let isNear: Bool =
                    shrink > 0 && u + footprint.reach > Double(x) && u - footprint.reach < Double(x &+ width)
                    && v + footprint.reach > Double(y) && v - footprint.reach < Double(y &+ height)
                row[column &- columns.lowerBound] = isNear ? average(footprint, u: u - 0.5, v: v - 0.5) : 0
            }
        }
    }

    @inline(__always)
    private func average(_ footprint: Footprint, u: Double, v: Double) -> UInt32 {
        // Adding 1.5 * 2^44 leaves the number of 256ths in the low bits.
        let magic: Double = 26_388_279_066_624
        let left: Int = Int(truncatingIfNeeded: (u + magic).bitPattern &- magic.bitPattern) &+ footprint.first.x
        let top: Int = Int(truncatingIfNeeded: (v + magic).bitPattern &- magic.bitPattern) &+ footprint.first.y
        var sum: UInt64 = 0
        for row in 0..<1 &<< footprint.rowBits {
            for column in 0..<1 &<< footprint.columnBits {
                sum &+= interpolate(
                    u: left &+ footprint.columnStep.x &* column &+ footprint.rowStep.x &* row,
                    v: top &+ footprint.columnStep.y &* column &+ footprint.rowStep.y &* row)
            }
        }
        let bits = UInt64(truncatingIfNeeded: footprint.columnBits &+ footprint.rowBits)
        let mean: UInt64 = (sum &+ 0x0001_0001_0001_0001 &* ((1 &<< bits) &>> 1)) &>> bits & Self.lanes
        return UInt32(truncatingIfNeeded: mean | mean >> 24)
    }

    /// Blue, red, green and alpha, from the low lane up.
    @inline(__always)
    private func interpolate(u: Int, v: Int) -> UInt64 {
        let column: Int = u >> 8 &- x
        let row: Int = v >> 8 &- y
        let upper: UInt64 = pair(column, row)
        let lower: UInt64 = pair(column, row &+ 1)
        let even: UInt64 = mix(upper & Self.lanes, lower & Self.lanes, by: v)
        let odd: UInt64 = mix(upper >> 8 & Self.lanes, lower >> 8 & Self.lanes, by: v)
        return mix(even & 0xFFFF_FFFF | odd << 32, even >> 32 | odd & ~0xFFFF_FFFF, by: u)
    }

    /// A pixel and the one to its right.
    @inline(__always)
    private func pair(_ column: Int, _ row: Int) -> UInt64 {
        guard row >= 0, row < height, column >= -1, column < width, width > 0 else { return 0 }
        let index: Int = row &* width &+ column
        return (column >= 0 ? UInt64(pixels[index]) : 0) | (column &+ 1 < width ? UInt64(pixels[index &+ 1]) << 32 : 0)
    }

    @inline(__always)
    private func mix(_ first: UInt64, _ second: UInt64, by position: Int) -> UInt64 {
        let share = UInt64(position & 0xFF)
        return (first << 8 &+ (second &- first) &* share &+ 0x0080_0080_0080_0080) >> 8 & Self.lanes
    }
}
