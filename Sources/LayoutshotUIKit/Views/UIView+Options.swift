import Foundation

public enum UISemanticContentAttribute: Int, Sendable {
    case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft

    /// Nil when it follows the app's.
    var direction: UIUserInterfaceLayoutDirection? {
        self == .unspecified ? nil : self == .forceRightToLeft ? .rightToLeft : .leftToRight
    }
}

extension UIView {
    public enum ContentMode: Int, Sendable {
        case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right
    }

    public struct AutoresizingMask: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let flexibleLeftMargin: Self = Self(rawValue: 1), flexibleWidth: Self = Self(rawValue: 2)
        public static let flexibleRightMargin: Self = Self(rawValue: 4), flexibleTopMargin: Self = Self(rawValue: 8)
        public static let flexibleHeight: Self = Self(rawValue: 16), flexibleBottomMargin: Self = Self(rawValue: 32)
    }

    public struct AnimationOptions: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let layoutSubviews: Self = Self(rawValue: 1), allowUserInteraction: Self = Self(rawValue: 2)
        public static let beginFromCurrentState: Self = Self(rawValue: 4), curveEaseInOut: Self = []
        public static let curveEaseIn: Self = Self(rawValue: 1 << 16), curveEaseOut: Self = Self(rawValue: 2 << 16)
        public static let curveLinear: Self = .init(rawValue: 3 << 16)
    }

    public nonisolated static let noIntrinsicMetric: CGFloat = -1
    public nonisolated static let layoutFittingCompressedSize: CGSize = .zero
    public nonisolated static let layoutFittingExpandedSize: CGSize = .init(width: 10_000, height: 10_000)

    /// Always true: a timeline animates whatever its steps change.
    public class var areAnimationsEnabled: Bool { true }

    public class func performWithoutAnimation(_ actions: () -> Void) { actions() }

    /// The changes are made at once, with a warning.
    public class func animate(
        withDuration duration: TimeInterval, animations: () -> Void, completion: ((Bool) -> Void)? = nil
    ) {
        Host.current.warnOfNoEffect("UIView.animate's duration", hint: "movement comes from a scene's timeline")
        animations()
        completion?(true)
    }

    public class func animate(
        withDuration duration: TimeInterval, delay: TimeInterval, usingSpringWithDamping: CGFloat = 1,
        initialSpringVelocity: CGFloat = 0, options: AnimationOptions = [], animations: () -> Void,
        completion: ((Bool) -> Void)? = nil
    ) {
        animate(withDuration: duration, animations: animations, completion: completion)
    }

    /// Converts between this view and one that it lies in; nil is the window.
    public func convert(_ rect: CGRect, to view: UIView?) -> CGRect {
        let inWindow: CGRect = sequence(first: self, next: \.superview).reduce(rect) { $1.rectInSuperview($0) }
        guard let origin = view?.convert(CGPoint.zero, to: nil) else { return inWindow }
        return inWindow.offsetBy(dx: -origin.x, dy: -origin.y)
    }

    public func convert(_ rect: CGRect, from view: UIView?) -> CGRect {
        (view ?? UIWindow(on: host)).convert(rect, to: self)
    }

    public func convert(_ point: CGPoint, to view: UIView?) -> CGPoint {
        convert(CGRect(origin: point, size: .zero), to: view).origin
    }

    public func convert(_ point: CGPoint, from view: UIView?) -> CGPoint {
        convert(CGRect(origin: point, size: .zero), from: view).origin
    }
}
