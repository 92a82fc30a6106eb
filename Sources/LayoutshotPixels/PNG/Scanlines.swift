/// The rows of a PNG before compression: a filter byte, then 8-bit RGB or RGBA.
enum Scanlines {
    private enum Filter: UInt8 {
        case none, sub, up
    }

    /// Each row as its difference from the one above. The first refers only to itself, so that the rows can follow any
    /// others.
    static func filter(_ bitmap: Bitmap, rows: Range<Int>, hasAlpha: Bool) -> [UInt8] {
        let channels: Int = hasAlpha ? 4 : 3
        let length: Int = bitmap.width * channels
        // Rows are packed into two buffers in turn. Each follows a pixel of zeros and has room for a byte too many.
        let room: Int = length + 8
        let packed: UnsafeMutablePointer<UInt8> = .allocate(capacity: 2 * room)
        defer { packed.deallocate() }
        packed.initialize(repeating: 0, count: 2 * room)
        return [UInt8](unsafeUninitializedCapacity: rows.count * (length + 1)) { result, count in
            bitmap.pixels.withUnsafeBufferPointer { pixels in
                guard let pixels = pixels.baseAddress, let result = result.baseAddress else { return }
                for (place, y) in rows.enumerated() {
                    let row: UnsafeMutablePointer<UInt8> = packed + 4 + (place & 1) * room
                    let above: UnsafeMutablePointer<UInt8> = packed + 4 + (~place & 1) * room
                    (hasAlpha ? packRGBA : packRGB)(pixels + y * bitmap.width, bitmap.width, row)
                    let line: UnsafeMutablePointer<UInt8> = result + place * (length + 1)
                    let prediction: UnsafeMutablePointer<UInt8> = place == 0 ? row - channels : above
                    line[0] = (place == 0 ? Filter.sub : Filter.up).rawValue
                    for index in 0..<length { line[index &+ 1] = row[index] &- prediction[index] }
                }
            }
            count = rows.count * (length + 1)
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

    private static func packRGB(_ pixels: UnsafePointer<UInt32>, _ count: Int, _ row: UnsafeMutableRawPointer) {
        for x in 0..<count { row.storeBytes(of: (pixels[x] << 8).bigEndian, toByteOffset: x &* 3, as: UInt32.self) }
    }

    private static func packRGBA(_ pixels: UnsafePointer<UInt32>, _ count: Int, _ row: UnsafeMutableRawPointer) {
        for x in 0..<count {
            var bytes: UInt32 = pixels[x] << 8 | pixels[x] >> 24
            if pixels[x] != 0, pixels[x] < 0xFF00_0000 {
                let color: PixelColor = PixelColor(premultiplied: pixels[x])
                bytes = UInt32(color.red << 24 | color.green << 16 | color.blue << 8 | color.alpha)
            }
            row.storeBytes(of: bytes.bigEndian, toByteOffset: x &* 4, as: UInt32.self)
        }
    }
}
