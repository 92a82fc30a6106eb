import LayoutshotPixels
import TestSupport

extension Bitmap {
    /// Random colours, in runs of opaque, clear and translucent pixels unless `isOpaque`.
    static func noise(width: Int, height: Int, seed: Int, isOpaque: Bool = false) -> Bitmap {
        var generator = SeededGenerator(seed: seed)
        let pixels: [UInt32] = (0..<width * height).map { index in
            let bits = Int(generator.next() >> 32)
            let alpha: Int = isOpaque ? 255 : [255, bits >> 24, 0][index / 19 % 3]
            return PixelColor(red: bits & 255, green: bits >> 8 & 255, blue: bits >> 16 & 255, alpha: alpha)
                .premultiplied
        }
        return Bitmap(width: width, height: height, pixels: pixels)
    }
}
