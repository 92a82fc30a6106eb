import Foundation
import LayoutshotLayout
import LayoutshotScene

extension DiagnosticRule {
    static let uikitNoSize: Self = .init("uikit-no-size")
}

/// The window of one run of an app's screen, once that has appeared and settled.
@MainActor
final class AppScreen {
    let window: UIWindow
    /// The one that offsets and timelines move; nil when there is none, and in a scene of one view.
    private(set) var collectionView: UICollectionView?
    /// The view of a scene that shows nothing else.
    private(set) var loneView: UIView?
    /// The scene's own bars, which stand unless the app's controllers have some.
    private let sceneChrome: Chrome?
    private let host: Host = .current

    init(_ root: HostedScreen.Root, scene: Scene) throws {
        window = UIWindow(on: host)
        sceneChrome = scene.chrome
        switch root {
        case .controller(let make):
            show(try make(), in: scene)
        case .collectionView(let make):
            let controller = UIViewController()
            let view: UICollectionView = try make()
            view.translatesAutoresizingMaskIntoConstraints = true
            view.frame = controller.view.bounds
            view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
            controller.view.addSubview(view)
            show(controller, in: scene)
        case .view(let make):
            try show(try make())
        }
        warnOfSettings(in: scene)
    }

    /// The app's bars, with the scene's choice of status bar and home indicator.
    var chrome: Chrome? {
        guard loneView == nil else { return nil }
        guard var own = window.rootViewController?.chrome else { return sceneChrome }
        own.statusBar = own.statusBar && sceneChrome?.statusBar != false
        own.homeIndicator = own.homeIndicator && sceneChrome?.homeIndicator != false
        own.backing = sceneChrome?.backing ?? own.backing
        own.foreground = sceneChrome?.foreground ?? own.foreground
        return own
    }

    /// Lays the window out and runs what the app has put off, with the bars in the safe area.
    func settle(in scene: Scene) {
        fitSafeArea(to: scene)
        window.layoutIfNeeded()
        host.drainQueue { window.layoutIfNeeded() }
        fitSafeArea(to: scene)
        window.layoutIfNeeded()
    }

    /// Goes on to a later scene of a timeline, in which the window may have another size and the app another screen.
    func follow(_ scene: Scene) {
        resizeWindow(for: scene)
        settle(in: scene)
        guard Self.mainCollectionView(in: window) !== collectionView else { return }
        chooseCollectionView(in: scene)
        collectionView?.sceneDriver?.shownPosition = ScrollPosition()
    }

    private func resizeWindow(for scene: Scene) {
        let size: CGSize = scene.device.size(in: scene.orientation)
        guard size != window.bounds.size else { return }
        SizeTransition.run(in: window, to: size, traits: UITraitCollection(scene.variant.traits)) {
            window.changeTraits(if: true) {
                fitSafeArea(to: scene)
                window.frame.size = size
            }
        }
    }

    private func show(_ controller: UIViewController, in scene: Scene) {
        // Titles and bar settings are made in `viewDidLoad`, and decide the safe area of the first layout.
        window.rootViewController = controller
        settle(in: scene)
        chooseCollectionView(in: scene)
    }

    private func chooseCollectionView(in scene: Scene) {
        collectionView = Self.mainCollectionView(in: window)
        guard let collectionView, collectionView.sceneDriver == nil else { return }
        if collectionView.backgroundColor === UICollectionView.defaultBackground {
            collectionView.backgroundColor =
                scene.background == nil ? collectionView.listBackground ?? .systemBackground : nil
        }
        SceneDriver(view: collectionView, appOwnsContent: true)
    }

    private func show(_ view: UIView) throws {
        loneView = view
        window.safeArea = .zero
        view.translatesAutoresizingMaskIntoConstraints = true
        view.frame = CGRect(x: 0, y: 0, width: window.bounds.width, height: view.frame.height)
        window.addSubview(view)
        host.drainQueue()
        let wanted: CGSize = view.systemLayoutSizeFitting(
            view.bounds.size.width > 0 && view is UICollectionReusableView
                ? view.bounds.size : CGSize(width: window.bounds.width, height: 0),
            withHorizontalFittingPriority: .required, verticalFittingPriority: .fittingSizeLevel)
        let height: CGFloat = wanted.height > 0 ? wanted.height : view.sizeThatFits(view.bounds.size).height
        guard height > 0, height <= LayoutLimits.length else {
            throw LayoutshotError(
                .uikitNoSize, "\(view.debugName) asks for a height of \(height.text)",
                hint:
                    "constrain its content to its top and bottom, or make it with a frame of the height that it should have"
            )
        }
        view.frame.size.height = height
        window.layoutIfNeeded()
        host.drainQueue { window.layoutIfNeeded() }
    }

    private func fitSafeArea(to scene: Scene) {
        host.variant = scene.with { $0.chrome = chrome }.variant
        // The scene swaps the sides for a layout that it mirrors; a window's are physical.
        let area: Insets = host.variant.container.safeArea
        window.safeArea = scene.direction == .rightToLeft ? area.mirrored : area
    }

    /// The one that covers most of the window. Those inside cells belong to their cells.
    private static func mainCollectionView(in window: UIWindow) -> UICollectionView? {
        func candidates(in view: UIView) -> [UICollectionView] {
            guard !view.isHidden, view.alpha > 0 else { return [] }
            return (view as? UICollectionView).map { [$0] } ?? view.subviews.flatMap(candidates)
        }
        func area(of view: UIView) -> CGFloat {
            let seen: CGRect = view.convert(view.bounds, to: window).intersection(window.bounds)
            return seen.isNull ? 0 : seen.width * seen.height
        }
        return candidates(in: window).filter { area(of: $0) > 0 }.max { area(of: $0) < area(of: $1) }
    }

    private func warnOfSettings(in scene: Scene) {
        let settings: [(isSet: Bool, name: String)] = [
            (!scene.sections.isEmpty, "sections"), (!scene.templates.isEmpty, "templates"),
            (scene.contentInset != .zero, "contentInset"), (scene.layoutMargins != nil, "layoutMargins"),
            (scene.allowsMultipleSelection, "allowsMultipleSelection"), (scene.tintColor != nil, "tintColor"),
            (loneView != nil && scene.chrome != nil, "chrome"),
        ]
        for setting in settings where setting.isSet {
            host.warnOfNoEffect(
                "the scene's \(setting.name)", hint: "this scene shows the app's own views, which decide that")
        }
        if let root = window.rootViewController, root.preferredStatusBarStyle != .default, chrome?.statusBar == true {
            host.warnOfNoEffect(
                "\(type(of: root)).preferredStatusBarStyle", hint: "the status bar takes whichever colour can be read")
        }
        for case let view as UICollectionView in window.viewsInTree {
            view.warnOfReleasedObjects()
            if view.bounds.isEmpty, !view.isHidden, view.itemCounts.contains(where: { $0 > 0 }), collectionView == nil {
                host.warn(
                    .uikitNoSize, "\(view.debugName) has items but no size, so none is shown",
                    hint: "give it a frame or constraints")
            }
        }
    }
}
