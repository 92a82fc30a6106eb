import Foundation

/// One section's lengths, as far as it has been measured. Positions along the layout's axis count from its start.
final class SectionGeometry {
    let plan: SectionPlan
    private(set) var run: RowRun?
    private(set) var boundaries: Boundaries.Arrangement = .init()
    /// Rows and insets, without headers and footers.
    private(set) var contentLength: CGFloat = 0
    /// The content offset of an orthogonal section's own scroll view.
    private(set) var sidewaysOffset: CGFloat = 0
    /// Whether it takes no room and shows nothing.
    let isCollapsed: Bool
    let sizesItself: Bool

    private var state: (limit: CGFloat, offset: CGFloat)?

    init(_ plan: SectionPlan) throws {
        try plan.validate()
        self.plan = plan
        run = try plan.source.map {
            try RowRun(source: $0, axis: plan.runAxis, spacing: plan.rowSpacing, itemCount: plan.context.itemCount)
        }
        if run?.rowCount == 0 { run = nil }
        isCollapsed = run == nil && plan.boundaries == nil && !plan.isFlow
        sizesItself = plan.source?.variation == .measured || plan.boundaries?.sizeThemselves == true
        try measure(through: -.infinity, offset: 0)
    }

    /// Where the content, insets included, starts.
    var contentStart: CGFloat { plan.marginBefore + boundaries.before }
    var extent: CGFloat { isCollapsed ? 0 : max(0, contentStart + contentLength + boundaries.after) }

    /// The corner of the first row.
    var runOrigin: CGPoint {
        CGPoint(along: plan.axis, contentStart + plan.insets.start(plan.axis), across: plan.innerBand.start)
    }

    /// How wide the section makes the content. UIKit counts the widest group alone, and so cuts off what insets push
    /// along; a section with pinned columns is ours, and keeps its margins on both sides.
    var breadth: CGFloat {
        guard !plan.isOrthogonal, !plan.isFlow, let run else { return 0 }
        guard plan.pinnedColumns > 0 else { return run.thickness }
        let container: Container = plan.context.layout.container
        let room: CGFloat = container.size[plan.axis.cross] - container.contentInset.sum(plan.axis.cross)
        return run.thickness + room - plan.innerBand.length
    }

    /// How far anything may stick out of the section along the layout's axis.
    var overhang: CGFloat {
        let axis: Axis = plan.axis
        func outset(_ insets: Insets) -> CGFloat { abs(insets.start(axis)) + abs(insets.end(axis)) }
        var most: CGFloat = (run?.overhang[axis] ?? 0) + outset(plan.insets) + max(0, -plan.rowSpacing)
        most += plan.decorations.reduce(0) { max($0, outset($1.contentInsets)) }
        for element in boundaries.elements {
            let frame: CGRect = element.reach(scrolling: axis).moved(along: axis, by: contentStart)
            most = max(most, -frame.start(axis), frame.end(axis) - extent)
        }
        return most
    }

    /// Measures what starts before `limit`, and in an orthogonal section no further than it shows at `offset`.
    func measure(through limit: CGFloat, offset: CGFloat) throws {
        let limit: CGFloat = sizesItself && limit > 0 ? limit : -.infinity
        if let state, state == (limit, offset) { return }
        state = nil
        let headerEnd: CGFloat = plan.marginBefore + (try plan.boundaries?.headerLength(isReached: limit > 0) ?? 0)
        let runLimit: CGFloat = limit - headerEnd - plan.insets.start(plan.axis)
        if plan.isOrthogonal {
            try measureSideways(isReached: runLimit > 0, offset: offset)
        } else {
            try run?.measure(through: runLimit)
        }
        contentLength = plan.insets.sum(plan.axis) + ((plan.isOrthogonal ? run?.thickness : run?.length) ?? 0)
        if let items = plan.boundaries {
            boundaries = try items.arrange(
                around: contentLength, isReached: limit > 0, isEndReached: headerEnd + contentLength < limit)
        }
        state = (limit, offset)
    }

    private func measureSideways(isReached: Bool, offset: CGFloat) throws {
        // Centring needs the first group's size before it can say what is in view.
        try run?.measure(through: isReached ? PixelGrid.hair : 0)
        sidewaysOffset = restingContentOffset + offset
        guard isReached else { return }
        let container: Container = plan.context.layout.container
        let viewEnd: CGFloat = container.size[plan.runAxis] - container.contentInset.start(plan.runAxis)
        try run?.measure(through: max(PixelGrid.hair, viewEnd + sidewaysOffset - plan.innerBand.start))
        sidewaysOffset = restingContentOffset + offset
    }

    private var restingContentOffset: CGFloat {
        guard plan.behavior == .groupPagingCentered, let run else { return 0 }
        return plan.context.grid.round(plan.innerBand.start + run.middle(ofRow: 0) - plan.band.middle)
    }

    /// Nil unless the section is orthogonal.
    var scroller: SectionScroller? {
        guard plan.isOrthogonal else { return nil }
        let run: RowRun? = run
        let grid: PixelGrid = plan.context.grid
        let isCentered: Bool = plan.behavior == .groupPagingCentered
        func offset(ofGroup index: Int) -> CGFloat {
            guard let run else { return 0 }
            return grid.round(isCentered ? run.middle(ofRow: index) - run.middle(ofRow: 0) : run.start(ofRow: index))
        }
        let groupCount: Int = run?.rowCount ?? 0
        let travel: CGFloat = isCentered ? offset(ofGroup: groupCount - 1) : (run?.length ?? 0) - plan.innerBand.length
        return SectionScroller(
            behavior: plan.behavior, maximumOffset: grid.round(max(0, travel)),
            viewportLength: max(1, plan.innerBand.length), groupCount: groupCount, offsetOfGroup: offset(ofGroup:),
            groupOfItem: { run?.rowIndex(ofItem: $0) ?? 0 }, leadingEdge: plan.innerBand.start,
            estimatedPageLength: estimatedPageLength)
    }

    /// UIKit fixes the length of a `groupPaging` page before any cell has sized itself.
    private var estimatedPageLength: CGFloat? {
        guard plan.behavior == .groupPaging, case .group(let group) = plan.layout?.body,
            group[plan.runAxis]?.isEstimated == true, let pattern = run?.pattern
        else { return nil }
        let length: CGFloat = pattern.length + plan.rowSpacing
        return length >= plan.context.grid.pixel ? length : nil
    }
}
