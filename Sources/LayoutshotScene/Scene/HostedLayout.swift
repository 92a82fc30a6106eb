import LayoutshotLayout

/// A layout that comes with a collection view of its own, whose settings join the scene's.
package protocol HostedLayout: CountingLayout {
    /// Called once, before layout, with the sections already cut to the layout's counts.
    func adapt(_ scene: inout Scene) throws
}

/// Content that can show the scene that it comes from.
package protocol SceneContent: LayoutContent {
    var scene: Scene { get }
}

extension SceneItems: SceneContent {}

extension Scene {
    /// The scene as it is laid out with `layout`, which it made.
    func fitted(to layout: any Layout) throws -> Scene {
        var fitted: Scene = try taking(itemCounts: (layout as? any CountingLayout)?.itemCounts)
        try (layout as? any HostedLayout)?.adapt(&fitted)
        return fitted
    }

    /// What would lie behind these sections if `layout` arranged them.
    package func defaultBackground(under layout: CompositionalLayout) throws -> Color {
        try with { $0.layout = .compositional(layout) }.defaultBackground()
    }
}
