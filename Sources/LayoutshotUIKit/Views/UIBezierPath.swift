import Foundation

/// Lets a decoration view give its layer a shadow or a mask. It is never drawn.
open class UIBezierPath: NSObject {
    public let bounds: CGRect

    public init(rect: CGRect) { bounds = rect }
    public convenience init(ovalIn rect: CGRect) { self.init(rect: rect) }
    public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) { self.init(rect: rect) }

    public convenience init(roundedRect rect: CGRect, byRoundingCorners: UIRectCorner, cornerRadii: CGSize) {
        self.init(rect: rect)
    }

    open var cgPath: CGPath { CGPath(rect: bounds, transform: nil) }
}
