import LayoutshotLayout

/// A layout that comes with a collection view of its own, whose settings join the scene's.
package protocol HostedLayout: CountingLayout {
    /// Called once, before layout, with the sections already cut to the layout's counts.
    func attach(to scene: Scene, measurers: MeasurementCache) throws -> LayoutAttachment
}

/// What a hosted layout brings to a scene.
package struct LayoutAttachment {
    /// The scene with the collection view's settings.
    package let scene: Scene
    /// What sizes and draws the elements; nil for the scene's templates.
    package let cells: (any CellRenderer)?

    package init(scene: Scene, cells: (any CellRenderer)? = nil) {
        self.scene = scene
        self.cells = cells
    }
}

/// Content that can show the scene that it comes from.
package protocol SceneContent: LayoutContent {
    var scene: Scene { get }
}

extension Scene {
    /// The scene as it is laid out with `layout`, which it made.
    func attaching(_ layout: any Layout, measurers: MeasurementCache) throws -> LayoutAttachment {
        let counted: Scene = try taking(itemCounts: (layout as? any CountingLayout)?.itemCounts)
        return try (layout as? any HostedLayout)?.attach(to: counted, measurers: measurers)
            ?? LayoutAttachment(scene: counted)
    }

    /// What would lie behind these sections if `layout` arranged them.
    package func defaultBackground(under layout: CompositionalLayout) throws -> Color {
        try with { $0.layout = .compositional(layout) }.defaultBackground()
    }
}
