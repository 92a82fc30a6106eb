import Foundation

/// What the fractions of a group's children are taken of along its axis.
extension GroupNode.Line {
    /// Fixed spacing comes off before fractions are taken; flexible spacing does not.
    func length(_ length: CGFloat, lessGapsBetween count: Int) -> CGFloat {
        spacing.isFlexible ? length : max(0, length - CGFloat(max(0, count - 1)) * spacing.minimum)
    }

    /// For `subitems`, where the number of gaps depends on how many fit, and that on the fractions.
    func lengthForFractions(in inner: CGSize, grid: PixelGrid) -> CGFloat {
        guard !spacing.isFlexible, spacing.minimum != 0 else { return inner[axis] }
        // A child whose other side follows this axis is counted as if there were no spacing.
        let followsAxis: Bool = children.contains { $0[axis.cross].referenceAxis == axis }
        guard followsAxis || children.contains(where: { $0[axis].referenceAxis == axis }) else { return inner[axis] }
        return length(
            inner[axis], lessGapsBetween: fittingCount(in: inner, gap: followsAxis ? 0 : spacing.minimum, grid: grid))
    }

    /// The most children that fit when their fractions are taken of what their gaps leave.
    private func fittingCount(in inner: CGSize, gap: CGFloat, grid: PixelGrid) -> Int {
        var fractions: CGFloat = 0
        var points: CGFloat = 0
        for count in 0..<LayoutLimits.slots {
            let child: GroupNode = children[count % children.count]
            if child[axis].referenceAxis == axis {
                fractions += child[axis].value
            } else {
                points += child[axis].length(in: inner, grid: grid)
            }
            points += child.edgeSpacing.minimum(axis)
            let left: CGFloat = inner[axis] - CGFloat(count) * gap
            if left <= 0 || points + fractions * left > left + PixelGrid.hair { return count }
        }
        return LayoutLimits.slots
    }
}
