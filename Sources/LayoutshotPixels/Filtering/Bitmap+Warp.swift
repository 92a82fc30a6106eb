/// A projective map from a result's coordinates to a source's: `(u / w, v / w)`, where each of `u`, `v` and `w` is the
/// dot product of its coefficients with `(x, y, 1)`. Places with `w <= 0` show nothing.
package struct Warp: Hashable, Sendable {
    package var u: SIMD3<Double>
    package var v: SIMD3<Double>
    package var w: SIMD3<Double>

    package init(u: SIMD3<Double>, v: SIMD3<Double>, w: SIMD3<Double>) {
        (self.u, self.v, self.w) = (u, v, w)
    }
}

extension Bitmap {
    /// `region` of this picture seen through `warp`. `x` and `y` are where this bitmap lies in the source.
    ///
    /// Each pixel averages the part of the source that it covers, and all is transparent outside the source, so edges
    /// are smooth and foreshortened detail does not sparkle.
    package func warped(by warp: Warp, region: PixelRect, x: Int = 0, y: Int = 0) -> Bitmap {
        pixels.withUnsafeBufferPointer { pixels in
            let sampler: Sampler = Sampler(pixels: pixels, x: x, y: y, width: width, height: height)
            return Bitmap(width: region.width, height: region.height) { result in
                for row in 0..<region.height {
                    for column in 0..<region.width {
                        result[row * region.width + column] = sampler.average(
                            under: warp, x: Double(region.x + column) + 0.5, y: Double(region.y + row) + 0.5)
                    }
                }
            }
        }
    }
}

private struct Sampler {
    let pixels: UnsafeBufferPointer<UInt32>
    let x: Int
    let y: Int
    let width: Int
    let height: Int

    /// The low byte of each 16-bit lane. A pixel spread over four lanes can be weighted with one multiplication.
    private static var lanes: UInt64 { 0x00FF_00FF_00FF_00FF }

    @inline(__always)
    func average(under warp: Warp, x pageX: Double, y pageY: Double) -> UInt32 {
        let w: Double = warp.w.x * pageX + warp.w.y * pageY + warp.w.z
        guard w > 0 else { return 0 }
        let shrink: Double = 1 / w
        let alongX: SIMD2<Double> = SIMD2(warp.u.x, warp.v.x)
        let alongY: SIMD2<Double> = SIMD2(warp.u.y, warp.v.y)
        let centre: SIMD2<Double> = (alongX * pageX + alongY * pageY + SIMD2(warp.u.z, warp.v.z)) * shrink
        let across: SIMD2<Double> = (alongX - centre * warp.w.x) * shrink
        let down: SIMD2<Double> = (alongY - centre * warp.w.y) * shrink
        let reachX: Double = (abs(across.x) + abs(down.x)) / 2 + 1
        let reachY: Double = (abs(across.y) + abs(down.y)) / 2 + 1
        guard reachX + reachY < 1e9, centre.x + reachX > Double(x), centre.x - reachX < Double(x &+ width),
            centre.y + reachY > Double(y), centre.y - reachY < Double(y &+ height)
        else { return 0 }
        return average(around: centre, across: across, down: down)
    }

    @inline(__always)
    private func average(around centre: SIMD2<Double>, across: SIMD2<Double>, down: SIMD2<Double>) -> UInt32 {
        let (columnBits, rowBits): (Int, Int) = (doublings(for: across), doublings(for: down))
        let columnStep: SIMD2<Double> = across / Double(1 &<< columnBits)
        let rowStep: SIMD2<Double> = down / Double(1 &<< rowBits)
        let first: SIMD2<Double> = centre - (across - columnStep + down - rowStep) * 0.5 - 0.5
        var sum: UInt64 = 0
        for row in 0..<1 &<< rowBits {
            for column in 0..<1 &<< columnBits {
                sum &+= interpolate(at: first + columnStep * Double(column) + rowStep * Double(row))
            }
        }
        let bits: Int = columnBits &+ rowBits
        let mean: UInt64 = (sum &+ 0x0001_0001_0001_0001 &* UInt64((1 &<< bits) &>> 1)) &>> UInt64(bits) & Self.lanes
        return UInt32(truncatingIfNeeded: mean | mean >> 24)
    }

    /// The power of two of samples, 16 at most, that leaves no source pixel along `side` unread.
    @inline(__always)
    private func doublings(for side: SIMD2<Double>) -> Int {
        let square: Double = side.x * side.x + side.y * side.y
        return square < 2.3 ? 0 : square < 10 ? 1 : square < 40 ? 2 : square < 160 ? 3 : 4
    }

    @inline(__always)
    private func interpolate(at point: SIMD2<Double>) -> UInt64 {
        // Adding 1.5 * 2^44 leaves the number of 256ths in the low bits.
        let magic: Double = 26_388_279_066_624
        let u: Int = Int(truncatingIfNeeded: (point.x + magic).bitPattern &- magic.bitPattern)
        let v: Int = Int(truncatingIfNeeded: (point.y + magic).bitPattern &- magic.bitPattern)
        let (column, row): (Int, Int) = (u >> 8 &- x, v >> 8 &- y)
        let upper: UInt64 = mix(spread(column, row), spread(column &+ 1, row), by: u)
        let lower: UInt64 = mix(spread(column, row &+ 1), spread(column &+ 1, row &+ 1), by: u)
        return mix(upper, lower, by: v)
    }

    @inline(__always)
    private func spread(_ column: Int, _ row: Int) -> UInt64 {
        guard UInt(bitPattern: column) < UInt(bitPattern: width), UInt(bitPattern: row) < UInt(bitPattern: height)
        else { return 0 }
        let pixel: UInt64 = UInt64(pixels[row &* width &+ column])
        return (pixel & 0x00FF_00FF) | (pixel & 0xFF00_FF00) << 24
    }

    @inline(__always)
    private func mix(_ first: UInt64, _ second: UInt64, by position: Int) -> UInt64 {
        let share: UInt64 = UInt64(position & 0xFF)
        return (first &* (256 &- share) &+ second &* share &+ 0x0080_0080_0080_0080) >> 8 & Self.lanes
    }
}
