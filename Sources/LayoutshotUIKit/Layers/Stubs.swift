import Foundation

open class CAGradientLayer: CALayer {
    open var colors: [Any]?
    open var locations: [NSNumber]?
    open var startPoint: CGPoint = CGPoint(x: 0.5, y: 0), endPoint: CGPoint = CGPoint(x: 0.5, y: 1)
}

open class CAShapeLayer: CALayer {
    open var path: CGPath?
    open var fillColor: CGColor?, strokeColor: CGColor?
    open var lineWidth: CGFloat = 1
}

/// An outline for a layer, of which only the box is kept.
public final class CGPath: Sendable {
    public let boundingBox: CGRect

    public init(rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
        boundingBox = rect.applying(transform?.pointee ?? .identity)
    }
}
