import Foundation

/// How far an element may leave its frame, along the scroll axis, to stay in view.
public struct Pinning: Hashable, Sendable {
    /// The most that it moves toward the end of the content, as a header does, in points.
    public var forward: CGFloat
    /// The most that it moves toward the start, as a footer does, in points.
    public var backward: CGFloat
    /// Room around the frame that stays in view with it.
    package var margins: Insets = .zero
    /// Whether its z-index rises while it is in view. UIKit does that in a compositional layout, but not in a flow one.
    var lifts: Bool = true
    /// Whether it moves with its whole section, whose edges `margins` then reach to.
    package var holdsSection: Bool = false

    /// Creates a rule. A header is pushed off once it has gone `forward` points.
    public init(forward: CGFloat = 0, backward: CGFloat = 0) {
        self.forward = min(forward, CGRect.everything.maxX)
        self.backward = min(backward, CGRect.everything.maxX)
    }

    /// How far `frame` moves to stay inside `visible`.
    package func shift(of frame: CGRect, into visible: CGRect, along axis: Axis) -> CGFloat {
        let early: CGFloat = visible.start(axis) + margins.start(axis) - frame.start(axis)
        if early > 0, forward > 0 { return min(early, forward) }
        let late: CGFloat = frame.end(axis) + margins.end(axis) - visible.end(axis)
        return late > 0 ? -min(late, backward) : 0
    }
}
