import Foundation

/// Some of a rectangle's edges. None or both of the two on an axis mean its centre.
public struct RectEdges: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }

    /// The top edge.
    public static let top: RectEdges = .init(rawValue: 1)
    /// The edge where reading starts.
    public static let leading: RectEdges = .init(rawValue: 2)
    /// The bottom edge.
    public static let bottom: RectEdges = .init(rawValue: 4)
    /// The edge where reading ends.
    public static let trailing: RectEdges = .init(rawValue: 8)

    /// How far along `axis` they point: 0, a half or 1.
    package func fraction(_ axis: Axis) -> CGFloat {
        let atStart: Bool = contains(axis == .horizontal ? .leading : .top)
        let atEnd: Bool = contains(axis == .horizontal ? .trailing : .bottom)
        return atStart == atEnd ? 0.5 : atStart ? 0 : 1
    }
}

/// A point on a rectangle, with an offset from it.
public struct LayoutAnchor: Hashable, Sendable {
    /// The edges that pick the point.
    public var edges: RectEdges
    /// In points, or in fractions of the badge's size.
    public var offset: CGPoint
    /// Whether `offset` is in fractions of the badge's size.
    public var isFractional: Bool

    /// Creates an anchor with an offset in points.
    public init(_ edges: RectEdges, absoluteOffset: CGPoint = .zero) {
        self.edges = edges
        offset = absoluteOffset
        isFractional = false
    }

    /// Creates an anchor with an offset in fractions of the badge's size.
    public init(_ edges: RectEdges, fractionalOffset: CGPoint) {
        self.edges = edges
        offset = fractionalOffset
        isFractional = true
    }

    func distance(_ axis: Axis, badge: CGSize) -> CGFloat { offset[axis] * (isFractional ? badge[axis] : 1) }
}
