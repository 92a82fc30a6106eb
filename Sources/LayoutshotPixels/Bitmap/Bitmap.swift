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

extension Bitmap {
    /// The picture with its last column and row repeated as far as it takes to make both sides even, as video needs.
    package func paddedToEvenSize() -> Bitmap {
        guard width % 2 + height % 2 > 0, !pixels.isEmpty else { return self }
        var padded: Bitmap = cropped(to: PixelRect(width: width + width % 2, height: height + height % 2))
        for y in 0..<height { padded[padded.width - 1, y] = self[width - 1, y] }
        for x in 0..<padded.width { padded[x, padded.height - 1] = padded[x, height - 1] }
        return padded
    }
}
