import Foundation

#if !canImport(Darwin)
    /// What the decoration views in layout files set on their layers. It is never drawn.
    open class CALayer: NSObject {
        open var backgroundColor: CGColor?
        open var cornerRadius: CGFloat = 0
        open var cornerCurve: CALayerCornerCurve = .circular
        open var maskedCorners: CACornerMask = .init(rawValue: 15)
        open var masksToBounds: Bool = false
        open var borderWidth: CGFloat = 0
        open var borderColor: CGColor?
        open var shadowColor: CGColor?
        open var shadowOpacity: Float = 0
        open var shadowRadius: CGFloat = 3
        open var shadowOffset: CGSize = .init(width: 0, height: -3)
        open var opacity: Float = 1
        open var zPosition: CGFloat = 0
        open var anchorPoint: CGPoint = .init(x: 0.5, y: 0.5)
        open var transform: CATransform3D = CATransform3DIdentity
        open var sublayerTransform: CATransform3D = CATransform3DIdentity
        open var shouldRasterize: Bool = false
        open var rasterizationScale: CGFloat = 1, contentsScale: CGFloat = 1
        open var isHidden: Bool = false
        open var frame: CGRect = .zero, bounds: CGRect = .zero
        open var position: CGPoint = .zero
        open var isDoubleSided: Bool = true, allowsEdgeAntialiasing: Bool = false
        open var mask: CALayer?
        open var shadowPath: CGPath?

        open func addSublayer(_ layer: CALayer) {}
        open func insertSublayer(_ layer: CALayer, at index: UInt32) {}
        open func removeFromSuperlayer() {}
        open func setAffineTransform(_ affine: CGAffineTransform) { transform.flat = affine }
    }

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

    public typealias CFTimeInterval = Double

    /// Always 0, with a warning: a picture must not depend on when it is made.
    // swift-format-ignore: AlwaysUseLowerCamelCase
    public func CACurrentMediaTime() -> CFTimeInterval {
        Host.current.warnOfNoEffect("CACurrentMediaTime()", hint: "layouts have no clock, so it is always 0")
        return 0
    }

    public enum CALayerCornerCurve: Sendable { case circular, continuous }

    public struct CACornerMask: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let layerMinXMinYCorner: Self = Self(rawValue: 1), layerMaxXMinYCorner: Self = Self(rawValue: 2)
        public static let layerMinXMaxYCorner: Self = Self(rawValue: 4), layerMaxXMaxYCorner: Self = Self(rawValue: 8)
    }

    /// Changes to layers are never animated here, so a transaction has nothing to switch off.
    public enum CATransaction {
        public static func begin() {}
        public static func commit() {}
        public static func setDisableActions(_ flag: Bool) {}
    }
#endif
