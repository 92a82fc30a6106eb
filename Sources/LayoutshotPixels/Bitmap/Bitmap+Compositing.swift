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
                    for x in 0..<area.width { row[x] = over(pixel, row[x]) }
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
            for index in 0..<count { row[index] = over(fade(above[index], to: UInt32(opacity)), row[index]) }
        }
    }

    /// Multiplies every pixel by the alpha of the same pixel in `mask`.
    package mutating func keep(inside mask: Bitmap) {
        precondition(mask.bounds == bounds)
        combineRows(with: mask, x: 0, y: 0, clip: nil) { row, mask, count in
            for index in 0..<count { row[index] = fade(row[index], to: mask[index] >> 24) }
        }
    }

    /// Turns pixels whose colour is not yet multiplied by alpha into proper ones.
    mutating func premultiply() {
        guard !isOpaque else { return }
        pixels.withUnsafeMutableBufferPointer { buffer in
            for index in buffer.indices { buffer[index] = fade(buffer[index] | 0xFF00_0000, to: buffer[index] >> 24) }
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

/// Most of a cell is opaque or empty, so blocks of such pixels skip the arithmetic.
private func blendRow(_ row: UnsafeMutablePointer<UInt32>, _ above: UnsafePointer<UInt32>, _ count: Int) {
    var start: Int = 0
    while start &+ 8 <= count {
        let block: SIMD8<UInt32> = UnsafeRawPointer(above + start).loadUnaligned(as: SIMD8<UInt32>.self)
        let pairs: SIMD4<UInt64> = unsafeBitCast(block, to: SIMD4<UInt64>.self)
        let alphas: UInt64 = 0xFF00_0000_FF00_0000
        if pairs[0] & pairs[1] & pairs[2] & pairs[3] & alphas == alphas {
            UnsafeMutableRawPointer(row + start).storeBytes(of: block, as: SIMD8<UInt32>.self)
        } else if pairs[0] | pairs[1] | pairs[2] | pairs[3] != 0 {
            blendFour(row + start, block.lowHalf)
            blendFour(row + start + 4, block.highHalf)
        }
        start &+= 8
    }
    for index in start..<count { row[index] = over(above[index], row[index]) }
}

/// The same sum as `over`, on four pixels at once.
@inline(__always)
private func blendFour(_ row: UnsafeMutablePointer<UInt32>, _ above: SIMD4<UInt32>) {
    typealias Lanes = SIMD8<UInt16>
    let below: Lanes = UnsafeRawPointer(row).loadUnaligned(as: Lanes.self)
    let rest: SIMD4<UInt32> = (~above) &>> 24
    let factor: Lanes = unsafeBitCast(rest | rest &<< 16, to: Lanes.self)
    let even: Lanes = (below & 0xFF) &* factor &+ 128
    let odd: Lanes = (below &>> 8) &* factor &+ 128
    let faded: Lanes = (even &+ even &>> 8) &>> 8 | (odd &+ odd &>> 8) & 0xFF00
    let sum: SIMD4<UInt32> = above &+ unsafeBitCast(faded, to: SIMD4<UInt32>.self)
    UnsafeMutableRawPointer(row).storeBytes(of: sum, as: SIMD4<UInt32>.self)
}

@inline(__always)
private func over(_ above: UInt32, _ below: UInt32) -> UInt32 {
    above &+ fade(below, to: ~above >> 24)
}

/// Multiplies all four channels by `alpha / 255`, rounding to the nearest, two channels at a time.
@inline(__always)
private func fade(_ pixel: UInt32, to alpha: UInt32) -> UInt32 {
    let lanes: UInt32 = 0x00FF_00FF
    let even: UInt32 = (pixel & lanes) &* alpha &+ 0x0080_0080
    let odd: UInt32 = (pixel >> 8 & lanes) &* alpha &+ 0x0080_0080
    return (even &+ (even >> 8 & lanes)) >> 8 & lanes | (odd &+ (odd >> 8 & lanes)) & ~lanes
}
