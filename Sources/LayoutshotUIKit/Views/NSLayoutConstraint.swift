import Foundation
import LayoutshotLayout

public struct UILayoutPriority: RawRepresentable, Hashable, Comparable, Sendable {
    public let rawValue: Float

    public init(rawValue: Float) { self.rawValue = rawValue }
    public init(_ rawValue: Float) { self.rawValue = rawValue }

    public static let required: Self = Self(1000), defaultHigh: Self = Self(750)
    public static let defaultLow: Self = Self(250), fittingSizeLevel: Self = Self(50)

    public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
}

/// Lets the decoration views in layout files compile. There is no Auto Layout here, so making one gives a warning.
open class NSLayoutConstraint: NSObject {
    public enum Axis: Int, Sendable { case horizontal, vertical }

    open var isActive: Bool = false
    open var constant: CGFloat
    open var priority: UILayoutPriority = .required

    init(constant: CGFloat) {
        self.constant = constant
        Host.current.warnOfNoEffect("NSLayoutConstraint", hint: "there is no Auto Layout; templates lay cells out")
    }

    open class func activate(_ constraints: [NSLayoutConstraint]) { for each in constraints { each.isActive = true } }
    open class func deactivate(_ constraints: [NSLayoutConstraint]) {
        for each in constraints { each.isActive = false }
    }
}

/// Every kind of anchor.
public struct NSLayoutAnchor: Sendable {
    public func constraint(equalTo anchor: Self, multiplier: CGFloat = 1, constant: CGFloat = 0) -> NSLayoutConstraint {
        NSLayoutConstraint(constant: constant)
    }

    public func constraint(greaterThanOrEqualTo anchor: Self, constant: CGFloat = 0) -> NSLayoutConstraint {
        NSLayoutConstraint(constant: constant)
    }

    public func constraint(lessThanOrEqualTo anchor: Self, constant: CGFloat = 0) -> NSLayoutConstraint {
        NSLayoutConstraint(constant: constant)
    }

    public func constraint(equalToConstant constant: CGFloat) -> NSLayoutConstraint {
        NSLayoutConstraint(constant: constant)
    }
}

/// A view or a layout guide.
public protocol _Anchored {}

extension _Anchored {
    public var topAnchor: NSLayoutAnchor { NSLayoutAnchor() }
    public var bottomAnchor: NSLayoutAnchor { topAnchor }
    public var leadingAnchor: NSLayoutAnchor { topAnchor }
    public var trailingAnchor: NSLayoutAnchor { topAnchor }
    public var leftAnchor: NSLayoutAnchor { topAnchor }
    public var rightAnchor: NSLayoutAnchor { topAnchor }
    public var centerXAnchor: NSLayoutAnchor { topAnchor }
    public var centerYAnchor: NSLayoutAnchor { topAnchor }
    public var widthAnchor: NSLayoutAnchor { topAnchor }
    public var heightAnchor: NSLayoutAnchor { topAnchor }
}

/// A part of a view's bounds.
public struct UILayoutGuide: _Anchored, Sendable {
    public let layoutFrame: CGRect
}

extension UIView: _Anchored {
    public var safeAreaLayoutGuide: UILayoutGuide { UILayoutGuide(layoutFrame: bounds.inset(by: safeAreaInsets)) }
    public var layoutMarginsGuide: UILayoutGuide { UILayoutGuide(layoutFrame: bounds.inset(by: layoutMargins)) }

    public var readableContentGuide: UILayoutGuide {
        let container = Container(
            size: bounds.size, safeArea: safeArea, layoutMargins: margins,
            readableWidth: host.variant.container.readableWidth)
        return UILayoutGuide(layoutFrame: bounds.shrunk(by: container.insets(to: .readableContent)))
    }
}
