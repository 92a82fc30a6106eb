import Foundation
import LayoutshotDisplay

/// A colour for a layer or a context. It does not follow the appearance.
public struct CGColor: Hashable, Sendable {
    let value: RGBA

    init(_ value: RGBA) { self.value = value }

    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        value = UIColor(red: red, green: green, blue: blue, alpha: alpha).currentValue
    }

    public init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(red: red, green: green, blue: blue, alpha: alpha)
    }

    public init(gray: CGFloat, alpha: CGFloat) { self.init(red: gray, green: gray, blue: gray, alpha: alpha) }

    public var components: [CGFloat]? { [value.red, value.green, value.blue, value.alpha] }
    public var numberOfComponents: Int { 4 }
    public var alpha: CGFloat { value.alpha }

    public func copy(alpha: CGFloat) -> CGColor? {
        CGColor(red: value.red, green: value.green, blue: value.blue, alpha: alpha)
    }
}
