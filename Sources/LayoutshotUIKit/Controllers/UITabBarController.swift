import Foundation

/// Nothing taps a tab, so these are never called.
@preconcurrency @MainActor
public protocol UITabBarControllerDelegate: NSObjectProtocol {}

@preconcurrency @MainActor
public protocol UITabBarDelegate: NSObjectProtocol {}

/// One tab, as iOS 18 describes it.
@preconcurrency @MainActor
open class UITab: NSObject {
    public let identifier: String
    open var title: String
    open var image: UIImage?
    open var badgeValue: String?
    private let provider: ((UITab) -> UIViewController)?
    public private(set) lazy var viewController: UIViewController? = provider?(self)

    public init(
        title: String, image: UIImage?, identifier: String, viewControllerProvider: ((UITab) -> UIViewController)? = nil
    ) {
        self.title = title
        self.image = image
        self.identifier = identifier
        provider = viewControllerProvider
    }
}

/// Shows one of several controllers. Only the selected one loads its view.
open class UITabBarController: UIViewController, UITabBarDelegate {
    public let tabBar: UITabBar = .init()
    open weak var delegate: (any UITabBarControllerDelegate)?
    open var isTabBarHidden: Bool = false
    open var selectedIndex: Int = 0 { didSet { showSelected() } }

    public convenience init(tabs: [UITab]) {
        self.init()
        self.tabs = tabs
    }

    open var tabs: [UITab] {
        get { storedTabs }
        set {
            storedTabs = newValue
            viewControllers = newValue.map { tab in
                let controller: UIViewController = tab.viewController ?? UIViewController()
                controller.tabBarItem = UITabBarItem(title: tab.title, image: tab.image, tag: 0)
                controller.tabBarItem.badgeValue = tab.badgeValue
                return controller
            }
        }
    }

    private var storedTabs: [UITab] = []

    open var viewControllers: [UIViewController]? {
        get { children.isEmpty ? nil : children }
        set { setViewControllers(newValue, animated: false) }
    }

    open var selectedViewController: UIViewController? {
        get { children.indices.contains(selectedIndex) ? children[selectedIndex] : children.first }
        set { selectedIndex = newValue.flatMap(children.firstIndex) ?? selectedIndex }
    }

    open func setViewControllers(_ viewControllers: [UIViewController]?, animated: Bool) {
        replaceChildren(by: viewControllers ?? [], showing: showSelected)
    }

    open func setTabBarHidden(_ hidden: Bool, animated: Bool) { isTabBarHidden = hidden }
    open func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem) {}
    open override func loadView() { view = ContainerView(bar: tabBar) }

    override func willAppear() { showSelected() }

    private func showSelected() {
        tabBar.items = children.map(\.tabBarItem)
        tabBar.selectedItem = selectedViewController?.tabBarItem
        if stage != .hidden { (view as? ContainerView)?.show(selectedViewController) }
    }
}
