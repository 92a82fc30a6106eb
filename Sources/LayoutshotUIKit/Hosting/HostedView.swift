import Foundation
import LayoutshotLayout
import LayoutshotScene

/// An app's layout in a collection view, for one variant of a scene.
final class HostedView: HostedLayout {
    typealias Factory = @MainActor (UICollectionView) throws -> UICollectionViewLayout

    private let host: Host
    private let make: Factory
    /// Nil until the app's code has run.
    private var view: UICollectionView?
    /// The view that the app was given and did not use. It keeps what the app asked it to.
    private var offeredView: UICollectionView?
    /// The names of the scene's templates.
    private var templates: Set<String> = []

    init(_ variant: SceneLayout.Variant, make: @escaping Factory) {
        host = Host(variant)
        self.make = make
    }

    func attach(to scene: Scene, measurers: MeasurementCache, scale: CGFloat) throws -> LayoutAttachment {
        host.measurers = measurers
        host.locale = scene.locale
        guard view == nil else { return LayoutAttachment(scene: scene) }
        templates = Set(scene.templates.keys)
        let hosted = Confined<HostedView>(value: self)
        return LayoutAttachment(scene: try host.run { try hosted.value.makeView(for: scene) })
    }

    /// Called again, with other counts, when a timeline updates the content.
    func placement(in context: LayoutContext) throws -> any Placement {
        host.send(to: context.log)
        let content = Confined<any LayoutContent>(value: context.content)
        return try host.run { [view, templates] in
            guard let view, let driver = view.sceneDriver else { preconditionFailure("the layout is not attached") }
            let placement: any Placement = try driver.placement(for: content.value)
            // Some layouts register their decorations in `prepare`.
            Self.warnOfDecorations(in: view, missingFrom: templates)
            return placement
        }
    }

    /// Runs the app's code, and returns the scene with the view's counts and settings.
    @MainActor
    private func makeView(for original: Scene) throws -> Scene {
        let offered = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewLayout())
        place(offered)
        let layout: UICollectionViewLayout = try make(offered)
        // The app may have made a view of its own class for the layout.
        let view: UICollectionView = layout.attachedView ?? offered
        if view !== offered {
            place(view)
            offeredView = offered
            view.delegate = view.delegate ?? offered.delegate
            view.dataSource = view.dataSource ?? offered.dataSource
        }
        view.collectionViewLayout = layout
        self.view = view
        SceneDriver(view: view, appOwnsContent: false)
        Self.warnOfSettings(in: view)

        var scene: Scene = try original.taking(itemCounts: view.dataSource == nil ? nil : view.itemCounts)
        if view.dataSource == nil { view.setItemCounts(scene.sections.map(\.items.count)) }
        view.shareSelection(with: &scene)
        if scene.background == nil { scene.background = try Self.background(of: view, in: scene).map { Fill($0) } }
        return scene
    }

    @MainActor
    private func place(_ view: UICollectionView) {
        let container: Container = host.variant.container
        view.frame = CGRect(origin: .zero, size: container.size)
        view.safeArea = container.safeArea
        view.margins = container.layoutMargins
        if view.contentInset == .zero { view.contentInset = UIEdgeInsets(container.contentInset) }
        // Carousels find their middle by converting from the superview.
        view.superview = view.keep(UIWindow(on: host))
        view.superview?.safeArea = container.safeArea
    }

    @MainActor
    private static func background(of view: UICollectionView, in scene: Scene) throws -> Color? {
        if let color = view.backgroundColor { return color.lowered }
        guard view.collectionViewLayout is UICollectionViewCompositionalLayout,
            let composed = try view.collectionViewLayout.engineLayout(in: view) as? CompositionalLayout
        else { return nil }
        return try scene.defaultBackground(under: composed)
    }

    @MainActor
    private static func warnOfDecorations(in view: UICollectionView, missingFrom templates: Set<String>) {
        for kind in view.collectionViewLayout.decorationSources.keys.sorted() where !templates.contains(kind) {
            view.host.warnOfNoEffect(
                "the view that is registered for '\(kind)'", hint: "a template named '\(kind)' would draw it")
        }
    }

    @MainActor
    private static func warnOfSettings(in view: UICollectionView) {
        let layout: UICollectionViewLayout = view.collectionViewLayout
        view.warnOfReleasedObjects()
        if view.contentOffset != .zero { view.sceneDriver?.warnOfScrolling() }
        guard view.host.variant.traits.direction == .rightToLeft else {
            guard view.semanticContentAttribute == .forceRightToLeft else { return }
            return view.host.warnOfNoEffect("forceRightToLeft", hint: "set the scene's direction")
        }
        if !layout.isMirroredInRightToLeft || view.effectiveUserInterfaceLayoutDirection == .leftToRight {
            // The scene swapped the sides for a mirror that this layout does not get.
            view.safeArea = view.safeArea.mirrored
        }
    }
}
