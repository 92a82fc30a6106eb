import Foundation

extension UIView.AutoresizingMask {
    /// What becomes of the frame `box` when the superview goes from one size to another.
    func resize(_ box: CGRect, from old: CGSize, to new: CGSize) -> CGRect {
        let across: [CGFloat] = Self.share(
            new.width - old.width, among: [box.minX, box.width, old.width - box.maxX],
            flexible: [.flexibleLeftMargin, .flexibleWidth, .flexibleRightMargin].map(contains))
        let down: [CGFloat] = Self.share(
            new.height - old.height, among: [box.minY, box.height, old.height - box.maxY],
            flexible: [.flexibleTopMargin, .flexibleHeight, .flexibleBottomMargin].map(contains))
        return CGRect(x: across[0], y: down[0], width: max(0, across[1]), height: max(0, down[1]))
    }

    /// The flexible lengths take `change` in proportion to their sizes, or equally when they have none.
    private static func share(_ change: CGFloat, among lengths: [CGFloat], flexible: [Bool]) -> [CGFloat] {
        var weights: [CGFloat] = zip(lengths, flexible).map { $1 ? abs($0) : 0 }
        if weights.allSatisfy({ $0 == 0 }) { weights = flexible.map { $0 ? 1 : 0 } }
        let total: CGFloat = weights.reduce(0, +)
        return total > 0 ? zip(lengths, weights).map { $0 + change * ($1 / total) } : lengths
    }
}
