/// The colour of one pixel. Components run from 0 to 255 and are not multiplied by alpha.
package struct PixelColor: Hashable, Sendable {
    package var red: Int
    package var green: Int
    package var blue: Int
    package var alpha: Int

    package init(red: Int, green: Int, blue: Int, alpha: Int = 255) {
        self.red = red
        self.green = green
        self.blue = blue
        self.alpha = alpha
    }

    /// The colour of a bitmap's pixel. Premultiplying it again gives that pixel exactly.
    package init(premultiplied pixel: UInt32) {
        let alpha = Int(pixel >> 24)
        func divide(_ shift: UInt32) -> Int {
            alpha == 0 ? 0 : min(255, (Int(pixel >> shift & 0xFF) * 255 + alpha / 2) / alpha)
        }
        self.init(red: divide(16), green: divide(8), blue: divide(0), alpha: alpha)
    }

    /// The pixel as a bitmap holds it.
    package var premultiplied: UInt32 {
        func multiply(_ component: Int) -> Int { (component * alpha + 127) / 255 }
        return UInt32(alpha << 24 | multiply(red) << 16 | multiply(green) << 8 | multiply(blue))
    }
}
