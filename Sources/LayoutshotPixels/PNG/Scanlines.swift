/// The rows of a PNG before compression: a filter byte, then 8-bit RGB or RGBA.
enum Scanlines {
    enum Filter: UInt8 {
        case none, sub, up
    }

    /// Each row as its difference from the one above. The first refers only to itself, so that the rows can follow any
    /// others.
    static func filter(_ bitmap: Bitmap, rows: Range<Int>, hasAlpha: Bool) -> [UInt8] {
        let width: Int = bitmap.width
        let length: Int = width * (hasAlpha ? 4 : 3) + 1
        let pixels: ArraySlice<UInt32> =
            hasAlpha
            ? bitmap.unpremultiplied(rows: rows) : bitmap.pixels[rows.lowerBound * width..<rows.upperBound * width]
        let shifted: [UInt32] = [0] + pixels.prefix(width)
        // The last pixel's store reaches a little past its end.
        return [UInt8](unsafeUninitializedCapacity: rows.count * length + 8) { result, count in
            pixels.withUnsafeBufferPointer { pixels in
                guard let first = pixels.baseAddress, let lines = result.baseAddress else { return }
                lines[0] = Filter.sub.rawValue
                subtract(shifted, from: first, count: width, hasAlpha: hasAlpha, into: lines + 1)
                for y in 1..<rows.count {
                    let row: UnsafePointer<UInt32> = first + y * width
                    lines[y * length] = Filter.up.rawValue
                    subtract(row - width, from: row, count: width, hasAlpha: hasAlpha, into: lines + y * length + 1)
                }
            }
            count = rows.count * length
        }
    }

    /// Each row but the first as its difference from the one above, with no filter bytes, and then 16 bytes to spare.
    static func differences(of bitmap: Bitmap, hasAlpha: Bool) -> [UInt8] {
        let pixels: ArraySlice<UInt32> = hasAlpha ? bitmap.unpremultiplied(rows: 0..<bitmap.height) : bitmap.pixels[...]
        let pixelCount: Int = pixels.count - bitmap.width
        let length: Int = pixelCount * (hasAlpha ? 4 : 3)
        return [UInt8](unsafeUninitializedCapacity: length + 16) { result, count in
            pixels.withUnsafeBufferPointer { pixels in
                guard let first = pixels.baseAddress, let lines = result.baseAddress else { return }
                subtract(first, from: first + bitmap.width, count: pixelCount, hasAlpha: hasAlpha, into: lines)
                (lines + length).initialize(repeating: 0, count: 16)
            }
            count = length + 16
        }
    }

    /// The picture in `lines`, not yet premultiplied; nil when a row uses a filter that we never write.
    static func unfilter(_ lines: UnsafeMutablePointer<UInt8>, width: Int, height: Int, hasAlpha: Bool) -> Bitmap? {
        let channels: Int = hasAlpha ? 4 : 3
        let length: Int = width * channels
        guard (0..<height).allSatisfy({ Filter(rawValue: lines[$0 * (length + 1)]) != nil }) else { return nil }
        return Bitmap(width: width, height: height) { pixels in
            for y in 0..<height {
                let row: UnsafeMutablePointer<UInt8> = lines + y * (length + 1) + 1
                if row[-1] == Filter.sub.rawValue {
                    for index in channels..<length { row[index] &+= row[index &- channels] }
                } else if row[-1] == Filter.up.rawValue, y > 0 {
                    let above: UnsafeMutablePointer<UInt8> = row - (length + 1)
                    for index in 0..<length { row[index] &+= above[index] }
                }
                unpack(row, count: width, hasAlpha: hasAlpha, into: pixels + y * width)
            }
        }
    }

    /// Turns RGB or RGBA bytes into pixels that are not yet premultiplied. RGB is read from one byte before `row`.
    static func unpack(_ row: UnsafeRawPointer, count: Int, hasAlpha: Bool, into pixels: UnsafeMutablePointer<UInt32>) {
        if hasAlpha {
            for x in 0..<count {
                let bytes: UInt32 = row.loadUnaligned(fromByteOffset: x &* 4, as: UInt32.self).bigEndian
                pixels[x] = bytes >> 8 | bytes << 24
            }
        } else {
            for x in 0..<count {
                pixels[x] = row.loadUnaligned(fromByteOffset: x &* 3 &- 1, as: UInt32.self).bigEndian | 0xFF00_0000
            }
        }
    }

    /// Writes the difference of each channel, in the order of PNG's.
    private static func subtract(
        _ prediction: UnsafePointer<UInt32>, from row: UnsafePointer<UInt32>, count: Int, hasAlpha: Bool,
        into line: UnsafeMutableRawPointer
    ) {
        @inline(__always)
        func difference(_ pixels: SIMD4<UInt32>, _ predicted: SIMD4<UInt32>) -> SIMD4<UInt32> {
            let bytes: SIMD16<UInt8> =
                unsafeBitCast(pixels, to: SIMD16<UInt8>.self) &- unsafeBitCast(predicted, to: SIMD16<UInt8>.self)
            let result: SIMD4<UInt32> = unsafeBitCast(bytes, to: SIMD4<UInt32>.self)
            let redAndBlue: SIMD4<UInt32> = result & 0x00FF_00FF
            return result & 0xFF00_FF00 | redAndBlue &<< 16 | redAndBlue &>> 16
        }
        var x: Int = 0
        while x &+ 4 <= count {
            let four: SIMD4<UInt32> = difference(
                UnsafeRawPointer(row + x).loadUnaligned(as: SIMD4<UInt32>.self),
                UnsafeRawPointer(prediction + x).loadUnaligned(as: SIMD4<UInt32>.self))
            if hasAlpha {
                line.storeBytes(of: four, toByteOffset: x &* 4, as: SIMD4<UInt32>.self)
            } else {
                let pairs: SIMD2<UInt64> = unsafeBitCast(four, to: SIMD2<UInt64>.self)
                let packed: SIMD2<UInt64> = pairs & 0xFF_FFFF | (pairs &>> 32) &<< 24
                line.storeBytes(of: packed[0], toByteOffset: x &* 3, as: UInt64.self)
                line.storeBytes(of: packed[1], toByteOffset: x &* 3 &+ 6, as: UInt64.self)
            }
            x &+= 4
        }
        for x in x..<count {
            let one: UInt32 = difference(SIMD4(repeating: row[x]), SIMD4(repeating: prediction[x]))[0]
            line.storeBytes(of: one, toByteOffset: x * (hasAlpha ? 4 : 3), as: UInt32.self)
        }
    }
}
