import Foundation

/// How a line is drawn. Lengths are points.
package struct LineStyle: Hashable, Sendable {
    package enum Cap: Hashable, Sendable { case butt, round, square }
    package enum Join: Hashable, Sendable { case miter, round, bevel }

    package var width: CGFloat = 1
    package var cap: Cap = .butt
    package var join: Join = .miter
    /// How many widths a mitre may be long before it is bevelled.
    package var miterLimit: CGFloat = 10
    /// The lengths that are drawn and left out in turn; empty for a solid line.
    package var dashes: [CGFloat] = []
    /// How far into `dashes` the line starts.
    package var dashPhase: CGFloat = 0

    package init() {}

    /// A solid line with round caps and joins.
    package init(round width: CGFloat) {
        self.width = width
        cap = .round
        join = .round
    }

    /// How far ink may lie from the path.
    package var reach: CGFloat {
        abs(width) / 2 * max(cap == .square ? 2.0.squareRoot() : 1, join == .miter ? min(miterLimit, 100) : 1)
    }

    /// Empty where the dashes make no sense, or are too fine to see and too many to draw.
    package var drawableDashes: [CGFloat] {
        dashes.allSatisfy { $0 >= 0 && $0.isFinite } && dashes.reduce(0, +) >= 0.05 ? dashes : []
    }

    /// The phase brought within one round of the pattern, which takes two passes when the count is odd.
    package var drawableDashPhase: CGFloat {
        let period: CGFloat = 2 * drawableDashes.reduce(0, +)
        guard period > 0, dashPhase.isFinite else { return 0 }
        return (dashPhase.truncatingRemainder(dividingBy: period) + period).truncatingRemainder(dividingBy: period)
    }
}
