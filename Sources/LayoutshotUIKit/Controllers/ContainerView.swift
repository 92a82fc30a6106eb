import Foundation

/// The view of a navigation or tab controller: one child's view, under a bar.
///
/// The scene draws the bar, and puts it in the window's safe area. The bar's view is there for its frame and its traits.
final class ContainerView: UIView {
    private let bar: UIView
    private weak var shown: UIViewController?

    init(bar: UIView) {
        self.bar = bar
        super.init(frame: UIScreen.main.bounds)
        autoresizingMask = [.flexibleWidth, .flexibleHeight]
        addSubview(bar)
    }

    required init?(coder: NSCoder) { nil }

    func show(_ child: UIViewController?) {
        guard child !== shown else { return }
        shown?.viewIfLoaded?.removeFromSuperview()
        shown = child
        guard let view = child?.view else { return }
        view.frame = bounds
        insertSubview(view, at: 0)
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        let insets: UIEdgeInsets = safeAreaInsets
        var covered: UIEdgeInsets = .zero
        if let navigationBar = bar as? UINavigationBar {
            let top: CGFloat = min(insets.top, host.variant.device.safeArea(in: host.variant.orientation).top)
            bar.frame = CGRect(x: 0, y: top, width: bounds.width, height: insets.top - top)
            if keepsClear(of: .top, isTranslucent: navigationBar.isTranslucent) { covered.top = insets.top }
        } else if let tabBar = bar as? UITabBar {
            bar.frame = CGRect(x: 0, y: bounds.height - insets.bottom, width: bounds.width, height: insets.bottom)
            if keepsClear(of: .bottom, isTranslucent: tabBar.isTranslucent) { covered.bottom = insets.bottom }
        }
        shown?.viewIfLoaded?.frame = bounds.inset(by: covered)
    }

    private func keepsClear(of edge: UIRectEdge, isTranslucent: Bool) -> Bool {
        guard let shown, !bar.isHidden else { return false }
        return !shown.edgesForExtendedLayout.contains(edge) || !isTranslucent && !shown.extendedLayoutIncludesOpaqueBars
    }
}
