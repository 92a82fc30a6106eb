import Foundation
import LayoutshotDisplay

/// The settings of a navigation controller's bar. The scene draws it.
open class UINavigationBar: UIView {
    open var prefersLargeTitles: Bool = false
    open var isTranslucent: Bool = true
    open var barTintColor: UIColor?
    open var titleTextAttributes: [NSAttributedString.Key: Any]?
    open var largeTitleTextAttributes: [NSAttributedString.Key: Any]?
    open var scrollEdgeAppearance: UINavigationBarAppearance?
    open var compactAppearance: UINavigationBarAppearance?
    open var compactScrollEdgeAppearance: UINavigationBarAppearance?
    open var shadowImage: UIImage?
    open var backIndicatorImage: UIImage?
    open var backIndicatorTransitionMaskImage: UIImage?
    open var items: [UINavigationItem]?
    open var topItem: UINavigationItem? { items?.last }
    open var backItem: UINavigationItem? { items?.dropLast().last }
    open var barStyle: UIBarStyle = .default { didSet { warnOfBlack(barStyle) } }
    /// Nil until the app sets or changes `standardAppearance`.
    private(set) var customAppearance: UINavigationBarAppearance?

    open var standardAppearance: UINavigationBarAppearance {
        get {
            let appearance: UINavigationBarAppearance = customAppearance ?? UINavigationBarAppearance()
            customAppearance = appearance
            return appearance
        }
        set { customAppearance = newValue }
    }

    open func setItems(_ items: [UINavigationItem]?, animated: Bool) { self.items = items }

    open func setBackgroundImage(_ image: UIImage?, for barMetrics: UIBarMetrics) {
        // An empty image is the old way to ask for no background.
        guard let image else { return }
        guard image.size != .zero else { return standardAppearance.configureWithTransparentBackground() }
        standardAppearance.backgroundImage = image
    }

    /// As in UIKit, the proxy's settings arrive with the window, and give way to the bar's own.
    open override func willMove(toWindow newWindow: UIWindow?) {
        guard newWindow != nil, let proxy = host.appearanceProxy(for: UINavigationBar.self) else { return }
        prefersLargeTitles = prefersLargeTitles || proxy.prefersLargeTitles
        isTranslucent = isTranslucent && proxy.isTranslucent
        ownTint = ownTint ?? proxy.ownTint
        barTintColor = barTintColor ?? proxy.barTintColor
        titleTextAttributes = titleTextAttributes ?? proxy.titleTextAttributes
        largeTitleTextAttributes = largeTitleTextAttributes ?? proxy.largeTitleTextAttributes
        customAppearance = customAppearance ?? proxy.customAppearance
        scrollEdgeAppearance = scrollEdgeAppearance ?? proxy.scrollEdgeAppearance
        backIndicatorImage = backIndicatorImage ?? proxy.backIndicatorImage
    }

    override func paintContent(in context: PaintingContext) -> [Command] { warnIfLoose() }

    /// A subview with no safe area, for a view that is about to be drawn into the bar.
    func addHolder() -> UIView {
        let holder = UIView(frame: bounds)
        holder.safeArea = .zero
        addSubview(holder)
        return holder
    }
}

/// The settings of a tab controller's bar. The scene draws it.
open class UITabBar: UIView {
    open weak var delegate: (any UITabBarDelegate)?
    open var items: [UITabBarItem]?
    open var selectedItem: UITabBarItem?
    open var isTranslucent: Bool = true
    open var barTintColor: UIColor?
    open var unselectedItemTintColor: UIColor?
    open var scrollEdgeAppearance: UITabBarAppearance?
    open var barStyle: UIBarStyle = .default { didSet { warnOfBlack(barStyle) } }
    open lazy var standardAppearance: UITabBarAppearance = .init()

    open override func willMove(toWindow newWindow: UIWindow?) {
        guard newWindow != nil, let proxy = host.appearanceProxy(for: UITabBar.self) else { return }
        ownTint = ownTint ?? proxy.ownTint
        barTintColor = barTintColor ?? proxy.barTintColor
        unselectedItemTintColor = unselectedItemTintColor ?? proxy.unselectedItemTintColor
        if standardAppearance.color == nil { standardAppearance = proxy.standardAppearance }
    }

    override func paintContent(in context: PaintingContext) -> [Command] { warnIfLoose() }
}

extension UIView {
    fileprivate func warnOfBlack(_ style: UIBarStyle) {
        if style != .default {
            host.warnOfNoEffect("barStyle", hint: "give the bar an appearance with a backgroundColor")
        }
    }

    fileprivate func warnIfLoose() -> [Command] {
        if !(superview is ContainerView) {
            host.warnOfNoEffect(
                "\(debugName), a bar outside its controller,", hint: "only a controller's own bar is drawn")
        }
        return []
    }
}
