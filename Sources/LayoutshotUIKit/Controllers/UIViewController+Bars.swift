import Foundation
import LayoutshotCells
import LayoutshotDisplay
import LayoutshotScene

/// Turns the bars of an app's controllers into the scene's, which draw them.
extension UIViewController {
    /// The bars of the navigation and tab controllers that show at or below this one; nil when there is none.
    var chrome: Chrome? {
        let shown: [UIViewController] = Array(sequence(first: self, next: \.childFillingScreen))
        let navigation: [UINavigationController] = shown.compactMap { $0 as? UINavigationController }
        let tabs: UITabBarController? = shown.lazy.compactMap { $0 as? UITabBarController }.first
        warnOfUndrawnBars(besides: shown)
        guard !navigation.isEmpty || tabs != nil, let content = shown.last else { return nil }
        var chrome = Chrome(
            statusBar: !content.prefersStatusBarHidden, homeIndicator: !content.prefersHomeIndicatorAutoHidden)
        navigation.last { !$0.isNavigationBarHidden }?.describeBar(in: &chrome)
        if !navigation.contains(where: \.hidesTabBar) { tabs?.describeBar(in: &chrome) }
        return chrome
    }

    /// The child whose view shows and covers this controller's own.
    private var childFillingScreen: UIViewController? {
        if let navigation = self as? UINavigationController { return navigation.topViewController }
        if let tabs = self as? UITabBarController { return tabs.selectedViewController }
        guard let own = viewIfLoaded else { return nil }
        return children.last { child in
            guard let view = child.viewIfLoaded, !view.isHidden, view.isDescendant(of: own) else { return false }
            return view.convert(view.bounds, to: own).insetBy(dx: -1, dy: -1).contains(own.bounds)
        }
    }

    private func warnOfUndrawnBars(besides shown: [UIViewController]) {
        // Before the first layout it is not yet known which child fills the screen.
        guard stage == .visible else { return }
        for child in children {
            let hasBar: Bool =
                child is UITabBarController || (child as? UINavigationController)?.isNavigationBarHidden == false
            if hasBar, child.stage == .visible, !shown.contains(child) {
                Host.current.warnOfNoEffect(
                    "the bar of a \(type(of: child)) that does not fill the screen",
                    hint: "show that controller in a scene of its own")
            }
            child.warnOfUndrawnBars(besides: shown)
        }
    }
}

extension UINavigationController {
    fileprivate var hidesTabBar: Bool { viewControllers.dropFirst().contains(where: \.hidesBottomBarWhenPushed) }

    fileprivate func describeBar(in chrome: inout Chrome) {
        let item: UINavigationItem = topViewController?.navigationItem ?? UINavigationItem()
        let bar: UINavigationBar = navigationBar
        let mode: UINavigationItem.LargeTitleDisplayMode? = viewControllers.map(\.navigationItem.largeTitleDisplayMode)
            .last { $0 != .automatic }
        chrome.title = item.title ?? ""
        if bar.prefersLargeTitles, mode != .never { chrome.largeTitle = item.title ?? "" }

        var content = NavigationContent()
        let standard: UINavigationBarAppearance? = item.standardAppearance ?? bar.customAppearance
        let resting: UINavigationBarAppearance? = item.scrollEdgeAppearance ?? bar.scrollEdgeAppearance
        content.restingColor = resting?.color.map(bar.resolve)
        content.scrolledColor = (standard?.color ?? bar.barTintColor).map(bar.resolve)
        content.titleStyle = style(
            of: resting?.titleTextAttributes, standard?.titleTextAttributes, bar.titleTextAttributes)
        content.largeTitleStyle = style(
            of: resting?.largeTitleTextAttributes, standard?.largeTitleTextAttributes, bar.largeTitleTextAttributes)
        content.leading = backButton(from: item) + (item.leftBarButtonItems ?? []).compactMap(button)
        content.trailing = (item.rightBarButtonItems ?? []).compactMap(button)
        content.titleView = item.titleView.flatMap { picture(of: $0, fillsWidth: true) }
        content.searchText = item.searchController?.restingText
        content.hidesSearchWhenScrolling = item.hidesSearchBarWhenScrolling
        chrome.navigation = content
        warnOfIgnoredSettings(of: item, appearances: [standard, resting].compactMap(\.self))
    }

    private func backButton(from item: UINavigationItem) -> [BarButton] {
        let isReplaced: Bool = item.leftBarButtonItems?.isEmpty == false && !item.leftItemsSupplementBackButton
        guard let previous = viewControllers.dropLast().last?.navigationItem, !item.hidesBackButton, !isReplaced else {
            return []
        }
        var title: String = previous.backBarButtonItem?.title ?? previous.backButtonTitle ?? previous.title ?? "Back"
        // UIKit falls back on "Back" when a title does not fit. The length at which it does is an estimate.
        if previous.backButtonDisplayMode == .generic || title.count > 14 { title = "Back" }
        let tint: RGBA? = navigationBar.inheritedTint.map(navigationBar.resolve)
        return [BarButton(.back(previous.backButtonDisplayMode == .minimal ? "" : title), tint: tint)]
    }

    private func button(_ item: UIBarButtonItem) -> BarButton? {
        let content: BarButton.Content? =
            switch item.look {
            case _ where item.isHidden: nil
            case .title(let title): .title(title)
            case .image(let image): .picture(BarPicture(image, pointSize: 17, in: navigationBar))
            case .view(let view): picture(of: view, fillsWidth: false).map(BarButton.Content.picture)
            case .fixedSpace(let width): .space(width)
            case .flexibleSpace: .space(0)
            }
        guard let content else { return nil }
        var button = BarButton(
            content, tint: (item.tintColor ?? navigationBar.inheritedTint).map(navigationBar.resolve))
        button.isProminent = item.isProminent
        button.isEnabled = item.isEnabled
        return button
    }

    /// Lays a view out at the size that it asks for, inside the bar so that it has the bar's traits and tint.
    private func picture(of custom: UIView, fillsWidth: Bool) -> BarPicture? {
        let holder: UIView = navigationBar.addHolder()
        defer { holder.removeFromSuperview() }
        holder.addSubview(custom)
        var size: CGSize = custom.frame.size
        if size.width * size.height == 0 || !custom.translatesAutoresizingMaskIntoConstraints {
            size = custom.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize)
        }
        if fillsWidth, custom is UISearchBar { size = CGSize(width: view.bounds.width - 32, height: 44) }
        guard size.width > 0, size.height > 0 else { return nil }
        let translates: Bool = custom.translatesAutoresizingMaskIntoConstraints
        defer { custom.translatesAutoresizingMaskIntoConstraints = translates }
        custom.translatesAutoresizingMaskIntoConstraints = true
        custom.frame = CGRect(
            origin: .zero, size: CGSize(width: min(size.width, view.bounds.width), height: size.height))
        custom.layoutIfNeeded()
        let scale: CGFloat = traitCollection.displayScale
        return Host.current.attempt {
            let look: ElementLook = try ViewPainter.look(of: custom, size: custom.bounds.size, scale: scale)
            return BarPicture(look.drawing, size: custom.bounds.size, isTemplate: false)
        }
    }

    /// The first of `attributes` that says anything.
    private func style(of attributes: [NSAttributedString.Key: Any]?...) -> NavigationContent.TitleStyle {
        let chosen: [NSAttributedString.Key: Any] = attributes.compactMap(\.self).first { !$0.isEmpty } ?? [:]
        return NavigationContent.TitleStyle(
            color: (chosen[.foregroundColor] as? UIColor).map(navigationBar.resolve),
            font: (chosen[.font] as? UIFont)?.recipe.lowered)
    }

    private func warnOfIgnoredSettings(of item: UINavigationItem, appearances: [UINavigationBarAppearance]) {
        let traits: UITraitCollection = traitCollection
        let floatsSearch: Bool =
            traits.traits.systemVersion >= 26 && item.preferredSearchBarPlacement != .stacked && tabBarController == nil
        let settings: [(isSet: Bool, name: String, hint: String)] = [
            (
                item.prompt != nil || item.subtitle != nil, "a navigation item's prompt or subtitle",
                "only its title is drawn"
            ),
            (!isToolbarHidden, "a navigation controller's toolbar", "it is not drawn, and takes no room"),
            (appearances.contains { $0.backgroundImage != nil }, "a bar's backgroundImage", "set its backgroundColor"),
            (
                navigationBar.backIndicatorImage != nil && viewControllers.count > 1, "backIndicatorImage",
                "a chevron is drawn"
            ),
            (
                item.searchController != nil && floatsSearch, "iOS 26's placement of the search field",
                "it is drawn under the title"
            ),
        ]
        for setting in settings where setting.isSet { Host.current.warnOfNoEffect(setting.name, hint: setting.hint) }
    }
}

extension UITabBarController {
    fileprivate func describeBar(in chrome: inout Chrome) {
        guard !tabBar.isHidden, !isTabBarHidden else { return }
        var items: [UITabBarItem] = (viewControllers ?? []).map(\.tabBarItem)
        let traits: UITraitCollection = traitCollection
        let limit: Int = traits.horizontalSizeClass == .compact ? 5 : 8
        if items.count > limit { items = items.prefix(limit - 1) + [UITabBarItem(tabBarSystemItem: .more, tag: 0)] }
        if traits.userInterfaceIdiom == .pad {
            Host.current.warnOfNoEffect("an iPad's placement of tabs at the top", hint: "they are drawn at the bottom")
        }
        chrome.selectedTab = max(0, min(selectedIndex, items.count - 1))
        chrome.tintColor = tabBar.tintColor.color(in: tabBar.traitCollection)
        chrome.idleTabColor = tabBar.unselectedItemTintColor.map(tabBar.resolve)
        chrome.tabBarColor = (tabBar.standardAppearance.color ?? tabBar.barTintColor).map(tabBar.resolve)
        chrome.tabs = items.enumerated().map { index, item in
            var tab = Chrome.Tab(item.title ?? "")
            let image: UIImage? = index == selectedIndex ? item.selectedImage ?? item.image : item.image
            tab.picture = image.map { BarPicture($0, pointSize: 18, in: tabBar) }
            tab.badge = item.badgeValue
            return tab
        }
    }
}

extension BarPicture {
    /// Bars take every image as a template unless it says otherwise, and set symbols at their own size.
    @MainActor
    init(_ original: UIImage, pointSize: CGFloat, in bar: UIView) {
        let style = UIImage.SymbolConfiguration(pointSize: pointSize, weight: .medium, scale: .large)
        let image: UIImage = original.falling(backOn: style)
        let resolved: ResolvedImage = image.resolved(for: bar.traitCollection)
        let commands: [Command] = resolved.commands(
            in: CGRect(origin: .zero, size: resolved.size), tint: bar.resolve(.label))
        self.init(Drawing(commands), size: resolved.size, isTemplate: image.renderingMode != .alwaysOriginal)
    }
}
