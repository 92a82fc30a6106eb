import Foundation

extension ScrollView {
    /// The elements within one view's length of the view, as seen at `position`: those that a change may sweep in.
    package func surroundings(at position: ScrollPosition) throws -> Screen {
        var viewport: Viewport = try prepare(at: position)
        viewport.elementLimit = LayoutLimits.elementsInAll
        let bounds: CGRect = viewport.bounds
        return try screen(of: bounds.insetBy(dx: -bounds.width, dy: -bounds.height), viewport: viewport, culling: false)
    }
}
