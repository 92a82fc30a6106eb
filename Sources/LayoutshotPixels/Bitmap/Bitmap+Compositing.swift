extension Bitmap {
    /// Lays the colour `pixel` over `region`.
    package mutating func fill(_ region: PixelRect, with pixel: UInt32) {
        let area: PixelRect = region.intersection(bounds)
        guard !area.isEmpty else { return }
        let stride: Int = width
        pixels.withUnsafeMutableBufferPointer { buffer in
            guard let start = buffer.baseAddress else { return }
            for y in area.y..<area.maxY {
                let row: UnsafeMutablePointer<UInt32> = start + y * stride + area.x
                if pixel >= 0xFF00_0000 {
                    row.update(repeating: pixel, count: area.width)
                } else {
                    combineFours(row, row, area.width) { below, _ in over(SIMD4(repeating: pixel), below) }
                }
            }
        }
    }

    /// Replaces pixels with those of `source`, whose top left corner goes to `x`, `y`.
    package mutating func copy(_ source: Bitmap, x: Int, y: Int) {
        combineRows(with: source, x: x, y: y, clip: nil) { row, above, count in row.update(from: above, count: count) }
    }

    /// Lays `source` over this bitmap with its top left corner at `x`, `y`, changing nothing outside `clip`.
    package mutating func draw(_ source: Bitmap, x: Int, y: Int, clip: PixelRect? = nil, opacity: UInt8 = 255) {
        guard opacity < 255 else { return combineRows(with: source, x: x, y: y, clip: clip, using: blendRow) }
        combineRows(with: source, x: x, y: y, clip: clip) { row, above, count in
            let alpha = Pixels(repeating: UInt32(opacity))
            combineFours(row, above, count) { below, above in over(fade(above, to: alpha), below) }
        }
    }

    /// Multiplies every pixel by the alpha of the same pixel in `mask`.
    package mutating func keep(inside mask: Bitmap) {
        precondition(mask.bounds == bounds)
        combineRows(with: mask, x: 0, y: 0, clip: nil) { row, mask, count in
            combineFours(row, mask, count) { pixels, mask in fade(pixels, to: mask &>> 24) }
        }
    }

    /// Turns pixels whose colour is not yet multiplied by alpha into proper ones.
    mutating func premultiply() {
        guard !isOpaque else { return }
        pixels.withUnsafeMutableBufferPointer { buffer in
            guard let start = buffer.baseAddress else { return }
            combineFours(start, start, buffer.count) { pixels, _ in fade(pixels | 0xFF00_0000, to: pixels &>> 24) }
        }
    }

    @inline(__always)
    private mutating func combineRows(
        with source: Bitmap, x: Int, y: Int, clip: PixelRect?,
        using combine: (UnsafeMutablePointer<UInt32>, UnsafePointer<UInt32>, Int) -> Void
    ) {
        let area: PixelRect = source.bounds.moved(x: x, y: y).intersection(bounds).intersection(clip ?? bounds)
        guard !area.isEmpty else { return }
        let stride: Int = width
        pixels.withUnsafeMutableBufferPointer { target in
            source.pixels.withUnsafeBufferPointer { from in
                guard let target = target.baseAddress, let from = from.baseAddress else { return }
                for row in area.y..<area.maxY {
                    combine(target + row * stride + area.x, from + (row - y) * source.width + (area.x - x), area.width)
                }
            }
        }
    }
}

private typealias Pixels = SIMD4<UInt32>

/// Replaces the pixels of `row`, four at a time, with what `combine` makes of them and those of `other`.
@inline(__always)
private func combineFours(
    _ row: UnsafeMutablePointer<UInt32>, _ other: UnsafePointer<UInt32>, _ count: Int,
    _ combine: (Pixels, Pixels) -> Pixels
) {
    var x: Int = 0
    while x &+ 4 <= count {
        let result: Pixels = combine(
            UnsafeRawPointer(row + x).loadUnaligned(as: Pixels.self),
            UnsafeRawPointer(other + x).loadUnaligned(as: Pixels.self))
        UnsafeMutableRawPointer(row + x).storeBytes(of: result, as: Pixels.self)
        x &+= 4
    }
    for x in x..<count { row[x] = combine(Pixels(repeating: row[x]), Pixels(repeating: other[x]))[0] }
}

/// Most of a cell is opaque or empty, so blocks of such pixels skip the arithmetic.
private func blendRow(_ row: UnsafeMutablePointer<UInt32>, _ above: UnsafePointer<UInt32>, _ count: Int) {
    var x: Int = 0
    while x &+ 8 <= count {
        let pairs: SIMD4<UInt64> = UnsafeRawPointer(above + x).loadUnaligned(as: SIMD4<UInt64>.self)
        let alphas: UInt64 = 0xFF00_0000_FF00_0000
        if pairs[0] & pairs[1] & pairs[2] & pairs[3] & alphas == alphas {
            UnsafeMutableRawPointer(row + x).storeBytes(of: pairs, as: SIMD4<UInt64>.self)
        } else if pairs[0] | pairs[1] | pairs[2] | pairs[3] != 0 {
            combineFours(row + x, above + x, 8) { below, above in over(above, below) }
        }
        x &+= 8
    }
    combineFours(row + x, above + x, count - x) { below, above in over(above, below) }
}

@inline(__always)
private func over(_ above: Pixels, _ below: Pixels) -> Pixels {
    above &+ fade(below, to: ~above &>> 24)
}

/// Multiplies every channel by `alpha / 255`, rounding to the nearest.
@inline(__always)
private func fade(_ pixels: Pixels, to alpha: Pixels) -> Pixels {
    typealias Lanes = SIMD8<UInt16>
    let channels: Lanes = unsafeBitCast(pixels, to: Lanes.self)
    let factor: Lanes = unsafeBitCast(alpha | alpha &<< 16, to: Lanes.self)
    let even: Lanes = (channels & 0xFF) &* factor &+ 128
    let odd: Lanes = (channels &>> 8) &* factor &+ 128
    return unsafeBitCast((even &+ even &>> 8) &>> 8 | (odd &+ odd &>> 8) & 0xFF00, to: Pixels.self)
}
