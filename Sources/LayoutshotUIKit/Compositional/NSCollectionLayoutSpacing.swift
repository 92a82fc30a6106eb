import Foundation
import LayoutshotLayout

/// A gap in points.
open class NSCollectionLayoutSpacing: _LayoutPart {
    let lowered: Spacing

    /// Not for apps: it lets the factories return `Self`.
    public required init(_spacing: Spacing) { lowered = _spacing }

    open class func fixed(_ spacing: CGFloat) -> Self { Self(_spacing: .fixed(spacing)) }
    open class func flexible(_ spacing: CGFloat) -> Self { Self(_spacing: .flexible(spacing)) }

    open var spacing: CGFloat { lowered.minimum }
    open var isFixed: Bool { !isFlexible }
    open var isFlexible: Bool { lowered.isFlexible }
    open var isFixedSpacing: Bool { isFixed }
    open var isFlexibleSpacing: Bool { isFlexible }

    override var contents: [AnyHashable?] { [lowered] }
}

/// Gaps outside an item.
open class NSCollectionLayoutEdgeSpacing: _LayoutPart {
    public let leading: NSCollectionLayoutSpacing?, top: NSCollectionLayoutSpacing?
    public let trailing: NSCollectionLayoutSpacing?, bottom: NSCollectionLayoutSpacing?

    public init(
        leading: NSCollectionLayoutSpacing?, top: NSCollectionLayoutSpacing?, trailing: NSCollectionLayoutSpacing?,
        bottom: NSCollectionLayoutSpacing?
    ) {
        self.leading = leading
        self.top = top
        self.trailing = trailing
        self.bottom = bottom
    }

    var lowered: EdgeSpacing {
        let gaps: [Spacing] = [top, leading, bottom, trailing].map { $0?.lowered ?? .fixed(0) }
        return EdgeSpacing(top: gaps[0], leading: gaps[1], bottom: gaps[2], trailing: gaps[3])
    }

    override var contents: [AnyHashable?] { [lowered] }
}

/// A point on a rectangle, with an offset from it.
open class NSCollectionLayoutAnchor: _LayoutPart {
    public let edges: NSDirectionalRectEdge
    let lowered: LayoutAnchor

    public init(edges: NSDirectionalRectEdge, absoluteOffset: CGPoint) {
        self.edges = edges
        lowered = LayoutAnchor(edges.lowered, absoluteOffset: absoluteOffset)
    }

    public init(edges: NSDirectionalRectEdge, fractionalOffset: CGPoint) {
        self.edges = edges
        lowered = LayoutAnchor(edges.lowered, fractionalOffset: fractionalOffset)
    }

    public convenience init(edges: NSDirectionalRectEdge) { self.init(edges: edges, absoluteOffset: .zero) }

    open var offset: CGPoint { lowered.offset }
    open var isAbsoluteOffset: Bool { !isFractionalOffset }
    open var isFractionalOffset: Bool { lowered.isFractional }

    override var contents: [AnyHashable?] { [lowered] }
}
