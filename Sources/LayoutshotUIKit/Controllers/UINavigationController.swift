import Foundation

@preconcurrency @MainActor
public protocol UINavigationControllerDelegate: NSObjectProtocol {
    func navigationController(
        _ controller: UINavigationController, willShow viewController: UIViewController, animated: Bool)
    func navigationController(
        _ controller: UINavigationController, didShow viewController: UIViewController, animated: Bool)
}

extension UINavigationControllerDelegate {
    public func navigationController(_: UINavigationController, willShow: UIViewController, animated: Bool) {}
    public func navigationController(_: UINavigationController, didShow: UIViewController, animated: Bool) {}
}

/// Shows the top of a stack of controllers. A push or a pop takes no time.
open class UINavigationController: UIViewController {
    public enum Operation: Int, Sendable { case none, push, pop }

    public let navigationBar: UINavigationBar = .init()
    open weak var delegate: (any UINavigationControllerDelegate)?
    open var isToolbarHidden: Bool = true
    open var hidesBarsOnTap: Bool = false
    open var interactivePopGestureRecognizer: UIGestureRecognizer? { nil }

    open var hidesBarsOnSwipe: Bool = false {
        didSet { if hidesBarsOnSwipe { Host.current.warnOfNoEffect("hidesBarsOnSwipe", hint: "the bars stay") } }
    }

    public init(rootViewController: UIViewController) {
        super.init(nibName: nil, bundle: nil)
        viewControllers = [rootViewController]
    }

    public init(navigationBarClass: AnyClass?, toolbarClass: AnyClass?) {
        if navigationBarClass != nil {
            Host.current.warnOfNoEffect("navigationBarClass", hint: "the system's bar is drawn")
        }
        super.init(nibName: nil, bundle: nil)
    }

    public override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open var viewControllers: [UIViewController] {
        get { children }
        set { setViewControllers(newValue, animated: false) }
    }

    open var topViewController: UIViewController? { viewControllers.last }
    open var visibleViewController: UIViewController? { presentedViewController ?? topViewController }

    open var isNavigationBarHidden: Bool {
        get { navigationBar.isHidden }
        set { navigationBar.isHidden = newValue }
    }

    open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) { isNavigationBarHidden = hidden }
    open func setToolbarHidden(_ hidden: Bool, animated: Bool) { isToolbarHidden = hidden }
    open func setViewControllers(_ viewControllers: [UIViewController], animated: Bool) {
        replaceStack(by: viewControllers)
    }
    open func pushViewController(_ viewController: UIViewController, animated: Bool) {
        replaceStack(by: children + [viewController])
    }
    open override func show(_ controller: UIViewController, sender: Any?) {
        pushViewController(controller, animated: true)
    }

    @discardableResult
    open func popViewController(animated: Bool) -> UIViewController? { pop(leaving: children.count - 1)?.last }

    @discardableResult
    open func popToRootViewController(animated: Bool) -> [UIViewController]? { pop(leaving: 1) }

    @discardableResult
    open func popToViewController(_ viewController: UIViewController, animated: Bool) -> [UIViewController]? {
        children.firstIndex(of: viewController).flatMap { pop(leaving: $0 + 1) }
    }

    open override func loadView() { view = ContainerView(bar: navigationBar) }

    override func willAppear() { showTop() }
    override var inheritedTabBarItem: UITabBarItem? { children.first?.tabBarItem }

    private func pop(leaving count: Int) -> [UIViewController]? {
        guard count >= 1, count < children.count else { return nil }
        defer { replaceStack(by: Array(children.prefix(count))) }
        return Array(children.dropFirst(count))
    }

    private func replaceStack(by controllers: [UIViewController]) {
        replaceChildren(by: controllers) { if stage != .hidden { showTop() } }
    }

    private func showTop() {
        let top: UIViewController? = topViewController
        navigationBar.items = children.map(\.navigationItem)
        // The controller may push another while it loads.
        top?.loadViewIfNeeded()
        guard top === topViewController else { return showTop() }
        if let top { delegate?.navigationController(self, willShow: top, animated: false) }
        (view as? ContainerView)?.show(top)
        if let top { delegate?.navigationController(self, didShow: top, animated: false) }
    }
}
