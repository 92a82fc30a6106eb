/// A resolved sRGB colour. Components run from 0 to 1 and are not multiplied by alpha.
package struct RGBA: Hashable, Sendable {
    package var red: Double
    package var green: Double
    package var blue: Double
    package var alpha: Double

    package init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
        self.red = red
        self.green = green
        self.blue = blue
        self.alpha = alpha
    }

    /// A colour from components that run from 0 to 255.
    package init(_ red: Int, _ green: Int, _ blue: Int, alpha: Double = 1) {
        self.init(red: Double(red) / 255, green: Double(green) / 255, blue: Double(blue) / 255, alpha: alpha)
    }

    package static let black: RGBA = .init(0, 0, 0)
    package static let white: RGBA = .init(255, 255, 255)
    package static let clear: RGBA = .init(0, 0, 0, alpha: 0)

    /// This colour with its alpha multiplied by `factor`.
    package func faded(to factor: Double) -> RGBA {
        RGBA(red: red, green: green, blue: blue, alpha: alpha * factor)
    }
}
