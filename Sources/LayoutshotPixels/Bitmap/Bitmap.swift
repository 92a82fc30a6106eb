import Foundation

/// A picture in memory, in sRGB.
package struct Bitmap: Equatable, Sendable {
    package let width: Int
    package let height: Int
    /// Rows from the top, without padding. Each pixel is `0xAARRGGBB` with the colour multiplied by alpha, as in
    /// Cairo; its bytes in memory are blue, green, red, alpha.
    package var pixels: [UInt32]

    package init(width: Int, height: Int, filledWith pixel: UInt32 = 0) {
        self.init(width: width, height: height, pixels: [UInt32](repeating: pixel, count: width * height))
    }

    package init(width: Int, height: Int, pixels: [UInt32]) {
        precondition(width >= 0 && height >= 0 && pixels.count == width * height)
        self.width = width
        self.height = height
        self.pixels = pixels
    }

    /// A bitmap whose every pixel `write` sets.
    init(width: Int, height: Int, writing write: (UnsafeMutablePointer<UInt32>) throws -> Void) rethrows {
        let pixels: [UInt32] = try [UInt32](unsafeUninitializedCapacity: width * height) { buffer, count in
            if let start = buffer.baseAddress { try write(start) }
            count = width * height
        }
        self.init(width: width, height: height, pixels: pixels)
    }

    package var bounds: PixelRect { PixelRect(width: width, height: height) }
    package var byteCount: Int { pixels.count * 4 }
    package var isOpaque: Bool { pixels.reduce(UInt32.max, &) >= 0xFF00_0000 }

    /// The pixels of `rows` with their colours not multiplied by alpha, as files have them.
    func unpremultiplied(rows: Range<Int>) -> ArraySlice<UInt32> {
        var part: ArraySlice<UInt32> = pixels[rows.lowerBound * width..<rows.upperBound * width]
        guard part.withUnsafeBufferPointer({ $0.reduce(UInt32.max, &) }) < 0xFF00_0000 else { return part }
        part.withUnsafeMutableBufferPointer { part in
            for index in part.indices where part[index] != 0 && part[index] < 0xFF00_0000 {
                let color = PixelColor(premultiplied: part[index])
                part[index] = UInt32(color.alpha << 24 | color.red << 16 | color.green << 8 | color.blue)
            }
        }
        return part
    }

    package subscript(x: Int, y: Int) -> UInt32 {
        get { pixels[y * width + x] }
        set { pixels[y * width + x] = newValue }
    }

    package func color(x: Int, y: Int) -> PixelColor {
        PixelColor(premultiplied: self[x, y])
    }

    package static func == (left: Bitmap, right: Bitmap) -> Bool {
        guard left.bounds == right.bounds else { return false }
        return left.pixels.isEmpty || memcmp(left.pixels, right.pixels, left.byteCount) == 0
    }

    /// The pixels of `region`, which are transparent where it reaches outside this bitmap.
    package func cropped(to region: PixelRect) -> Bitmap {
        var part = Bitmap(width: region.width, height: region.height)
        part.copy(self, x: -region.x, y: -region.y)
        return part
    }
}
