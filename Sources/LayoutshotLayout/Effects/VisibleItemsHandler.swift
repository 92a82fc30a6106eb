import Foundation

/// Changes the attributes of a section's visible cells and supplementary views, cells first, at one scroll position.
///
/// Frames are not shifted by scrolling, so a cell is `frame.minX - context.offset.x` from the view's leading edge.
/// It starts from the plain attributes every time, and must give the same answer for the same input.
public typealias VisibleItemsHandler =
    @Sendable (_ items: inout [LayoutElement], _ context: VisibleItemsContext) throws
    -> Void

/// Where a section is scrolled to when its ``VisibleItemsHandler`` runs.
public struct VisibleItemsContext: Hashable, Sendable {
    /// In points. For an orthogonal section: its own content offset, and along the layout's axis the position of its
    /// groups. For any other: the collection view's content offset.
    public let offset: CGPoint
    /// The container and the traits.
    public let environment: LayoutEnvironment
}
