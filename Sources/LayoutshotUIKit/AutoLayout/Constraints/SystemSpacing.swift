import Foundation

/// The standard distance between two views.
@MainActor
enum SystemSpacing {
    static let betweenEdges: CGFloat = 8

    /// From an edge or a baseline of one view down to an edge or a baseline of another.
    ///
    /// Between baselines it is the lower text's line pitch plus 2, as Interface Builder records. No recording has a
    /// baseline and an edge, so there the text's own box is kept the standard distance away.
    static func between(
        _ upper: UIView?, _ upperAttribute: NSLayoutConstraint.Attribute, and lower: UIView?,
        _ lowerAttribute: NSLayoutConstraint.Attribute
    ) -> CGFloat {
        switch (font(of: upper, at: upperAttribute), font(of: lower, at: lowerAttribute)) {
        case (nil, nil): betweenEdges
        case (nil, let lower?): betweenEdges + lower.ascender.rounded()
        case (let upper?, nil): betweenEdges - upper.descender.rounded()
        case (_?, let lower?): (lower.lineHeight + lower.leading).rounded() + 2
        }
    }

    private static func font(of view: UIView?, at attribute: NSLayoutConstraint.Attribute) -> UIFont? {
        guard attribute == .firstBaseline || attribute == .lastBaseline else { return nil }
        return (view?.autoLayout.baselineView(isFirst: attribute == .firstBaseline) as? UILabel)?.font
    }
}
