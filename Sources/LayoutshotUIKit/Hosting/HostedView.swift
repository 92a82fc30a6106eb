import Foundation
import LayoutshotLayout
import LayoutshotScene

/// An app's layout in a collection view, for one variant of a scene.
struct HostedView: HostedLayout {
    /// Nil unless the app gave the view a data source.
    let itemCounts: [Int]?

    private let host: Host
    private let view: UICollectionView

    init(_ variant: SceneLayout.Variant, make: @MainActor (UICollectionView) throws -> UICollectionViewLayout) throws {
        let host = Host(variant)
        self.host = host
        (view, itemCounts) = try host.run {
            let container: Container = variant.container
            let view = UICollectionView(
                frame: CGRect(origin: .zero, size: container.size), collectionViewLayout: UICollectionViewLayout())
            view.safeArea = container.safeArea
            view.margins = container.layoutMargins
            view.contentInset = UIEdgeInsets(container.contentInset)
            // Carousels find their middle by converting from the superview.
            view.superview = view.keep(UIView(frame: view.frame))
            view.superview?.safeArea = container.safeArea
            view.collectionViewLayout = try make(view)
            Self.warnOfSettings(in: view)
            return (view, view.dataSource == nil ? nil : view.itemCounts)
        }
    }

    func attach(to scene: Scene, measurers: MeasurementCache) throws -> LayoutAttachment {
        try host.run { [original = scene] in
            var scene: Scene = original
            if view.dataSource == nil { view.setItemCounts(scene.sections.map(\.items.count)) }
            if view.allowsMultipleSelection { scene.allowsMultipleSelection = true }
            for (place, path) in view.selection.enumerated() where scene.sections.indices.contains(path.section) {
                let items: Items = scene.sections[path.section].items
                let cell = ElementIdentity(
                    section: scene.id(ofSection: path.section), item: items.id(at: path.item))
                scene.selection.tap(cell, record: items[path.item], allowsMultiple: place > 0)
            }
            if scene.background == nil { scene.background = try background(of: scene).map { Fill($0) } }
            return LayoutAttachment(scene: scene)
        }
    }

    /// Called again, with other counts, when a timeline updates the content.
    func placement(in context: LayoutContext) throws -> any Placement {
        host.send(to: context.log)
        let content = Confined<any LayoutContent>(value: context.content)
        return try host.run {
            if view.driver.content == nil {
                try start(with: content.value)
            } else {
                view.driver.beginUpdate { view.driver.take(content.value) }
            }
            return DrivenPlacement(view: view)
        }
    }

    @MainActor
    private func start(with content: any LayoutContent) throws {
        if view.dataSource == nil { view.setItemCounts(content.itemCounts) }
        let scene: Scene? = (content as? any SceneContent)?.scene
        if let scene { takeSelection(from: scene) }
        view.driver.take(content)
        try view.driver.start()
        // Some layouts register their decorations in `prepare`.
        if let scene { warnOfDecorations(missingFrom: scene) }
    }

    @MainActor
    private func background(of scene: Scene) throws -> Color? {
        if let color = view.backgroundColor { return color.lowered }
        guard view.collectionViewLayout is UICollectionViewCompositionalLayout,
            let composed = try view.collectionViewLayout.engineLayout(in: view) as? CompositionalLayout
        else { return nil }
        return try scene.defaultBackground(under: composed)
    }

    @MainActor
    private func takeSelection(from scene: Scene) {
        view.allowsMultipleSelection = scene.allowsMultipleSelection
        guard view.selection.isEmpty else { return }
        for (index, section) in scene.sections.enumerated()
        where section.items.distinctRecords.contains(where: \.isSelected) {
            view.selection += (0..<section.items.count).filter { section.items[$0].isSelected }.map {
                IndexPath(item: $0, section: index)
            }
        }
    }

    @MainActor
    private func warnOfDecorations(missingFrom scene: Scene) {
        for kind in view.collectionViewLayout.registeredDecorations.sorted() where scene.templates[kind] == nil {
            host.warnOfNoEffect(
                "the view that is registered for '\(kind)'", hint: "a template named '\(kind)' would draw it")
        }
    }

    @MainActor
    private static func warnOfSettings(in view: UICollectionView) {
        let layout: UICollectionViewLayout = view.collectionViewLayout
        if view.expected.delegate && view.delegate == nil || view.expected.dataSource && view.dataSource == nil {
            view.host.warn(
                .uikitReleased,
                "the collection view's delegate or data source is gone, since the view holds it weakly",
                hint: "write view.delegate = view.keep(MyDelegate())")
        }
        if view.contentOffset != .zero { view.driver.warnOfScrolling() }
        guard view.host.variant.traits.direction == .rightToLeft else {
            guard view.semanticContentAttribute == .forceRightToLeft else { return }
            return view.host.warnOfNoEffect("forceRightToLeft", hint: "set the scene's direction")
        }
        if !layout.isMirroredInRightToLeft || view.effectiveUserInterfaceLayoutDirection == .leftToRight {
            // The scene swapped the sides for a mirror that this layout does not get.
            view.safeArea = view.safeArea.mirrored
        } else if layout is UICollectionViewFlowLayout, !layout.isStockLayout,
            !layout.flipsHorizontallyInOppositeLayoutDirection
        {
            view.host.warn(
                .uikitFlowDirection,
                "right to left, \(type(of: layout)) gets left-to-right frames from super and is then mirrored, which a phone may not do",
                hint: "return true from flipsHorizontallyInOppositeLayoutDirection, and UIKit does the same")
        }
    }
}
