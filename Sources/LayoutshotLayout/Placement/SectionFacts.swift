import Foundation

/// What a built-in layout knows about a section that its frames do not show, and that no scrolling changes.
package struct SectionFacts: Hashable, Sendable {
    package let isFlow: Bool
    package let isOrthogonal: Bool
    /// Whether a cell or badge is estimated.
    package let sizesCells: Bool
    /// The cells of a full top group or line; nil when frames come from the items, and so need not repeat.
    package let cellsPerRow: Int?
    /// The room that such a group or line takes before anything is measured.
    package let rowSize: CGSize?
    /// Whether cells may lie over each other by design: effects, a pile, a wave or pins on a map.
    package private(set) var isLayered: Bool
    /// Where each badge and boundary item was written, by its kind.
    package private(set) var spans: [String: SourceSpan] = [:]

    /// O(size of the section's description).
    init(_ section: SectionGeometry) {
        let plan: SectionPlan = section.plan
        isFlow = plan.isFlow
        isOrthogonal = plan.isOrthogonal
        sizesCells = plan.source?.variation == .measured
        cellsPerRow = section.run?.pattern?.cellCount
        rowSize = section.run?.pattern?.size
        isLayered = plan.effects != nil || plan.handler != nil
        for item in plan.layout?.boundarySupplementaryItems ?? [] { spans[item.elementKind] = item.span }
        if case .group(let group) = plan.layout?.body { learn(from: group) }
    }

    private mutating func learn(from item: LayoutItem) {
        for badge in item.supplementaryItems { spans[badge.elementKind] = badge.span }
        switch item.arrangement {
        case .line(_, let subitems, _):
            for child in subitems.items { learn(from: child) }
        case .generated(let generator, _):
            isLayered = isLayered || generator is Pile || generator is Wave || generator is Scatter
        case .cell, .custom:
            break
        }
    }
}
