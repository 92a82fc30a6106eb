import Foundation
import LayoutshotDisplay

extension UIColor {
    @discardableResult
    public func getRed(
        _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?,
        blue: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        let value: RGBA = currentValue
        red?.pointee = value.red
        green?.pointee = value.green
        blue?.pointee = value.blue
        alpha?.pointee = value.alpha
        return true
    }

    @discardableResult
    public func getWhite(_ white: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?) -> Bool {
        let value: RGBA = currentValue
        white?.pointee = value.luminance
        alpha?.pointee = value.alpha
        return true
    }

    @discardableResult
    public func getHue(
        _ hue: UnsafeMutablePointer<CGFloat>?, saturation: UnsafeMutablePointer<CGFloat>?,
        brightness: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        let value: RGBA = currentValue
        let high: Double = max(value.red, value.green, value.blue)
        let range: Double = high - min(value.red, value.green, value.blue)
        let sixths: Double =
            switch high {
            case _ where range == 0: 0
            case value.red: (value.green - value.blue) / range + 6
            case value.green: (value.blue - value.red) / range + 2
            default: (value.red - value.green) / range + 4
            }
        hue?.pointee = sixths.truncatingRemainder(dividingBy: 6) / 6
        saturation?.pointee = high > 0 ? range / high : 0
        brightness?.pointee = high
        alpha?.pointee = value.alpha
        return true
    }
}

extension RGBA {
    /// The same light in sRGB, with components that may lie outside 0 to 1. The two spaces share their curve.
    init(displayP3 color: RGBA) {
        func linear(_ part: Double) -> Double { part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4) }
        func curved(_ part: Double) -> Double { part <= 0.0031308 ? part * 12.92 : 1.055 * pow(part, 1 / 2.4) - 0.055 }
        let red: Double = linear(color.red)
        let green: Double = linear(color.green)
        let blue: Double = linear(color.blue)
        self.init(
            red: curved(1.22494 * red - 0.22494 * green), green: curved(1.04206 * green - 0.04206 * red),
            blue: curved(1.09828 * blue - 0.01964 * red - 0.07864 * green), alpha: color.alpha)
    }

    /// The grey that is as light.
    var luminance: Double { red == green && green == blue ? red : 0.299 * red + 0.587 * green + 0.114 * blue }
}
