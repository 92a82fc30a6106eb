import Foundation
import LayoutshotLayout

/// The room that a node is given along one axis, in points.
struct Room: Hashable {
    static let unlimited: Room = .init(atMost: .infinity)

    var length: CGFloat
    /// Whether the node is to be this long. Otherwise it hugs its content, up to this length.
    var isExact: Bool

    init(exactly length: CGFloat) {
        self.length = length
        isExact = true
    }
    init(atMost length: CGFloat) {
        self.length = length
        isExact = false
    }

    var exactLength: CGFloat? { isExact ? length : nil }

    func less(_ amount: CGFloat) -> Room {
        var smaller: Room = self
        smaller.length = max(0, length - amount)
        return smaller
    }
}

/// The room that a parent gives a node on both axes.
struct Offer: Hashable {
    var room: PerAxis<Room>
    /// What percentages refer to; nil where the parent's own length is still open.
    var parent: PerAxis<CGFloat?> = .init { _ in nil }
}

extension Template.Length {
    /// Nil for `fill`, and for a percentage of a length that is still open.
    func points(in parent: CGFloat?) -> CGFloat? {
        switch self {
        case .points(let points): points
        case .percent(let percent): parent.map { min($0 * percent / 100, LayoutLimits.length) }
        case .fill: nil
        }
    }
}

extension NodeStyle {
    /// The minimum wins over the maximum, as in CSS.
    func bounds(along axis: Axis, in parent: CGFloat?) -> ClosedRange<CGFloat> {
        let low: CGFloat = minimum[axis]?.points(in: parent) ?? (minimum[axis] == .fill ? parent ?? 0 : 0)
        let high: CGFloat = maximum[axis]?.points(in: parent) ?? (maximum[axis] == .fill ? parent : nil) ?? .infinity
        return low...max(low, high)
    }
}

extension ClosedRange {
    func clamp(_ value: Bound) -> Bound { Swift.min(Swift.max(value, lowerBound), upperBound) }
}
