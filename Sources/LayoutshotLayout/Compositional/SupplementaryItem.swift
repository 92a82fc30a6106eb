import Foundation

/// A badge or other view that is anchored to a cell or a group, and takes no room.
public struct SupplementaryItem: Hashable, Sendable {
    /// Its kind, which must be the only one of that name in the section.
    public var elementKind: String
    /// A fraction refers to the cell's inset frame, or for a group's badge to the group's parent.
    public var width: LayoutDimension
    /// A fraction refers to the same as the width's.
    public var height: LayoutDimension
    /// The point on the cell or group.
    public var containerAnchor: LayoutAnchor
    /// The point on the badge that lies on the container's; nil for the same edges, which puts it flush inside.
    public var itemAnchor: LayoutAnchor?
    /// Shrinks the frame after placement.
    public var contentInsets: Insets
    /// Higher is nearer the viewer.
    public var zIndex: Int
    /// The template that draws it; nil for the one named as its kind.
    public var template: String?

    package var span: SourceSpan?

    /// Creates a badge.
    public init(
        _ elementKind: String, width: LayoutDimension = .fractionalWidth(1),
        height: LayoutDimension = .fractionalHeight(1), containerAnchor: LayoutAnchor, itemAnchor: LayoutAnchor? = nil,
        contentInsets: Insets = .zero, zIndex: Int = 1, template: String? = nil
    ) {
        self.elementKind = elementKind
        self.width = width
        self.height = height
        self.containerAnchor = containerAnchor
        self.itemAnchor = itemAnchor
        self.contentInsets = contentInsets
        self.zIndex = zIndex
        self.template = template
    }

    /// Where a badge of `size` goes on `host`, before its own insets.
    func frame(size: CGSize, on host: CGRect) -> CGRect {
        let own: LayoutAnchor = itemAnchor ?? LayoutAnchor(containerAnchor.edges)
        var origin: CGPoint = .zero
        for axis in Axis.allCases {
            let point: CGFloat = host.start(axis) + containerAnchor.edges.fraction(axis) * host.size[axis]
            let offset: CGFloat = containerAnchor.distance(axis, badge: size) + own.distance(axis, badge: size)
            origin[axis] = point - own.edges.fraction(axis) * size[axis] + offset
        }
        return CGRect(origin: origin, size: size)
    }
}
