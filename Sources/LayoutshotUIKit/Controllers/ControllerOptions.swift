import Foundation

public enum UIStatusBarStyle: Int, Sendable {
    case `default`, lightContent
    case darkContent = 3
}

public enum UIBarStyle: Int, Sendable { case `default`, black, blackTranslucent }
public enum UIStatusBarAnimation: Int, Sendable { case none, fade, slide }

public struct UIInterfaceOrientationMask: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let portrait: Self = .init(rawValue: 2)
    public static let portraitUpsideDown: Self = .init(rawValue: 4)
    public static let landscapeRight: Self = .init(rawValue: 8)
    public static let landscapeLeft: Self = .init(rawValue: 16)
    public static let landscape: Self = [.landscapeLeft, .landscapeRight]
    public static let allButUpsideDown: Self = [.portrait, .landscape]
    public static let all: Self = [.allButUpsideDown, .portraitUpsideDown]
}

@preconcurrency @MainActor
public protocol UIViewControllerTransitionCoordinatorContext: NSObjectProtocol {
    var isAnimated: Bool { get }
    var isCancelled: Bool { get }
    var isInteractive: Bool { get }
    var transitionDuration: TimeInterval { get }
}

/// Runs an app's changes along with a transition.
public protocol UIViewControllerTransitionCoordinator: UIViewControllerTransitionCoordinatorContext {
    @discardableResult
    func animate(
        alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?,
        completion: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
    ) -> Bool
}

extension UIViewControllerTransitionCoordinator {
    @discardableResult
    public func animate(alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?)
        -> Bool
    {
        animate(alongsideTransition: animation, completion: nil)
    }
}

/// Keeps what an app wants done during a change of size, until the change has been made.
final class SizeTransition: NSObject, UIViewControllerTransitionCoordinator {
    let isAnimated: Bool = true
    let isCancelled: Bool = false
    let isInteractive: Bool = false
    let transitionDuration: TimeInterval = 0.3
    private var changes: [(any UIViewControllerTransitionCoordinatorContext) -> Void] = []
    private var completions: [(any UIViewControllerTransitionCoordinatorContext) -> Void] = []

    func animate(
        alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?,
        completion: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
    ) -> Bool {
        if let animation { changes.append(animation) }
        if let completion { completions.append(completion) }
        return true
    }

    /// Tells the window's controllers of a new size, makes `change`, and then runs what they asked for.
    static func run(in window: UIWindow, to size: CGSize, traits: UITraitCollection, change: () -> Void) {
        let transition = SizeTransition()
        if traits != window.traitCollection { window.rootViewController?.willTransition(to: traits, with: transition) }
        window.rootViewController?.viewWillTransition(to: size, with: transition)
        change()
        for work in transition.changes { work(transition) }
        window.layoutIfNeeded()
        for work in transition.completions { work(transition) }
    }
}
