import Foundation

// Nothing is ever presented, so these only let code that presents compile.

public enum UIModalPresentationStyle: Int, Sendable {
    case automatic = -2
    case none
    case fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext, popover
}

public enum UIModalTransitionStyle: Int, Sendable { case coverVertical, flipHorizontal, crossDissolve, partialCurl }

@preconcurrency @MainActor
public protocol UIAdaptivePresentationControllerDelegate: NSObjectProtocol {}

@preconcurrency @MainActor
public protocol UISheetPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}

@preconcurrency @MainActor
public protocol UIViewControllerTransitioningDelegate: NSObjectProtocol {}

@preconcurrency @MainActor
open class UIPresentationController: NSObject {
    open weak var delegate: (any UIAdaptivePresentationControllerDelegate)?
}

public struct UIPopoverArrowDirection: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let up: Self = .init(rawValue: 1)
    public static let down: Self = .init(rawValue: 2)
    public static let left: Self = .init(rawValue: 4)
    public static let right: Self = .init(rawValue: 8)
    public static let any: Self = [.up, .down, .left, .right]
}

public protocol UIPopoverPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}
public protocol UIPopoverPresentationControllerSourceItem {}

extension UIView: UIPopoverPresentationControllerSourceItem {}
extension UIBarButtonItem: UIPopoverPresentationControllerSourceItem {}

open class UIPopoverPresentationController: UIPresentationController {
    open var sourceView: UIView?
    open var sourceRect: CGRect = .null
    open var sourceItem: (any UIPopoverPresentationControllerSourceItem)?
    open var barButtonItem: UIBarButtonItem?
    open var permittedArrowDirections: UIPopoverArrowDirection = .any
    open var backgroundColor: UIColor?
}

open class UISheetPresentationController: UIPresentationController {
    public final class Detent: Sendable {
        public struct Identifier: RawRepresentable, Hashable, Sendable {
            public let rawValue: String

            public init(rawValue: String) { self.rawValue = rawValue }

            public static let medium: Self = .init(rawValue: "medium")
            public static let large: Self = .init(rawValue: "large")
        }

        public static func medium() -> Detent { Detent() }
        public static func large() -> Detent { Detent() }
    }

    open var detents: [Detent] = [.large()]
    open var selectedDetentIdentifier: Detent.Identifier?
    open var largestUndimmedDetentIdentifier: Detent.Identifier?
    open var prefersGrabberVisible: Bool = false
    open var prefersScrollingExpandsWhenScrolledToEdge: Bool = true
    open var prefersEdgeAttachedInCompactHeight: Bool = false
    open var preferredCornerRadius: CGFloat?
}

/// No controller is ever in one.
open class UISplitViewController: UIViewController {
    open var isCollapsed: Bool { true }
    open var viewControllers: [UIViewController] { children }

    open override func loadView() {
        Host.current.warnOfNoEffect("UISplitViewController", hint: "show each of its columns in a scene of its own")
        super.loadView()
    }
}
