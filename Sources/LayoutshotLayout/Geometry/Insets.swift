import Foundation

/// Distances in points from the four edges of a rectangle. A number literal sets all four.
///
/// Layouts work left to right, so `leading` is the left edge of a frame; the finished picture is mirrored as a whole.
public struct Insets: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
    /// From the top edge.
    public var top: CGFloat
    /// From the edge where reading starts.
    public var leading: CGFloat
    /// From the bottom edge.
    public var bottom: CGFloat
    /// From the edge where reading ends.
    public var trailing: CGFloat

    /// No insets.
    public static let zero: Insets = .init()

    /// Creates insets edge by edge.
    public init(top: CGFloat = 0, leading: CGFloat = 0, bottom: CGFloat = 0, trailing: CGFloat = 0) {
        self.top = top
        self.leading = leading
        self.bottom = bottom
        self.trailing = trailing
    }

    /// Creates insets that are equal on opposite edges.
    public init(horizontal: CGFloat, vertical: CGFloat) {
        self.init(top: vertical, leading: horizontal, bottom: vertical, trailing: horizontal)
    }

    /// Creates insets that are equal on all edges.
    public init(all length: CGFloat) {
        self.init(horizontal: length, vertical: length)
    }

    public init(integerLiteral value: Int) {
        self.init(all: CGFloat(value))
    }

    public init(floatLiteral value: Double) {
        self.init(all: CGFloat(value))
    }

    package init(along axis: Axis, start: CGFloat, end: CGFloat) {
        self = axis == .horizontal ? Insets(leading: start, trailing: end) : Insets(top: start, bottom: end)
    }

    package func start(_ axis: Axis) -> CGFloat { axis == .horizontal ? leading : top }
    package func end(_ axis: Axis) -> CGFloat { axis == .horizontal ? trailing : bottom }
    package func sum(_ axis: Axis) -> CGFloat { start(axis) + end(axis) }

    /// These insets on `axis`, and none on the other.
    package func only(_ axis: Axis) -> Insets { Insets(along: axis, start: start(axis), end: end(axis)) }

    /// Leading and trailing swapped.
    package var mirrored: Insets { Insets(top: top, leading: trailing, bottom: bottom, trailing: leading) }

    package func combined(with other: Insets, by combine: (CGFloat, CGFloat) -> CGFloat) -> Insets {
        Insets(
            top: combine(top, other.top), leading: combine(leading, other.leading),
            bottom: combine(bottom, other.bottom), trailing: combine(trailing, other.trailing))
    }

    package static func + (left: Insets, right: Insets) -> Insets { left.combined(with: right, by: +) }
}
