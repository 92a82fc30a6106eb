import Foundation
import LayoutshotLayout

/// A layout that comes with a collection view of its own, whose counts and settings join the scene's.
package protocol HostedLayout: Layout {
    /// Called before each scene is laid out with this object. The first call runs the app's code.
    ///
    /// - Parameter scale: Pixels to a point in pictures.
    func attach(to scene: Scene, measurers: MeasurementCache, scale: CGFloat) throws -> LayoutAttachment
}

/// What a hosted layout brings to a scene.
package struct LayoutAttachment {
    /// The scene with the collection view's counts and settings.
    package let scene: Scene
    /// What sizes and draws the elements; nil for the scene's templates.
    package let cells: (any CellRenderer)?
    /// What lies around the collection view; nil when that fills the screen.
    package let page: (any HostedPage)?

    package init(scene: Scene, cells: (any CellRenderer)? = nil, page: (any HostedPage)? = nil) {
        self.scene = scene
        self.cells = cells
        self.page = page
    }
}

extension Scene {
    /// The scene as it is laid out with `layout`, which it made.
    func attaching(_ layout: any Layout, measurers: MeasurementCache, scale: CGFloat) throws -> LayoutAttachment {
        if let hosted = layout as? any HostedLayout {
            return try hosted.attach(to: self, measurers: measurers, scale: scale)
        }
        return LayoutAttachment(scene: try taking(itemCounts: (layout as? any CountingLayout)?.itemCounts))
    }

    /// What would lie behind these sections if `layout` arranged them.
    package func defaultBackground(under layout: CompositionalLayout) throws -> Color {
        try with { $0.layout = .compositional(layout) }.defaultBackground()
    }
}
