import Foundation

/// A gap in points. A number literal is a fixed gap.
public enum Spacing: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
    /// Exactly this wide.
    case fixed(CGFloat)
    /// At least this wide. A group shares its spare room equally among its flexible gaps.
    case flexible(CGFloat)

    public init(integerLiteral value: Int) {
        self = .fixed(CGFloat(value))
    }

    public init(floatLiteral value: Double) {
        self = .fixed(CGFloat(value))
    }

    package var minimum: CGFloat {
        switch self {
        case .fixed(let length), .flexible(let length): length
        }
    }

    package var isFlexible: Bool { if case .flexible = self { true } else { false } }

    /// The gap once each flexible gap has been given `share` of the spare room.
    func length(sharing share: CGFloat) -> CGFloat { minimum + (isFlexible ? share : 0) }
}

/// Gaps outside an item or group, which use up room in its parent.
public struct EdgeSpacing: Hashable, Sendable {
    /// Above it.
    public var top: Spacing
    /// Before it.
    public var leading: Spacing
    /// Below it.
    public var bottom: Spacing
    /// After it.
    public var trailing: Spacing

    /// Creates gaps edge by edge.
    public init(top: Spacing = 0, leading: Spacing = 0, bottom: Spacing = 0, trailing: Spacing = 0) {
        self.top = top
        self.leading = leading
        self.bottom = bottom
        self.trailing = trailing
    }

    func start(_ axis: Axis) -> Spacing { axis == .horizontal ? leading : top }
    func end(_ axis: Axis) -> Spacing { axis == .horizontal ? trailing : bottom }
    func minimum(_ axis: Axis) -> CGFloat { start(axis).minimum + end(axis).minimum }
    func flexibleCount(_ axis: Axis) -> Int { (start(axis).isFlexible ? 1 : 0) + (end(axis).isFlexible ? 1 : 0) }

    /// Where something `length` long starts when it is alone in `room`.
    func position(of length: CGFloat, in room: CGFloat, along axis: Axis) -> CGFloat {
        let spare: CGFloat = room - length - minimum(axis)
        return start(axis).length(sharing: spare / CGFloat(max(1, flexibleCount(axis))))
    }
}
