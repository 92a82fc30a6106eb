import Foundation

extension FlowLayout: Layout {
    /// UIKit's z-index for a flow layout's headers and footers.
    private static let boundaryZIndex: Int = 10

    public func placement(in context: LayoutContext) throws -> any Placement {
        try context.validate()
        let axis = scrollDirection
        let container = context.container
        let insets: Insets = container.adjustedContentInset(scrolling: axis)
        let band = Band(start: 0, length: container.size[axis.cross] - insets.sum(axis.cross))
        let environment = LayoutEnvironment(
            containerSize: CGSize(along: axis, container.size[axis], across: band.length), traits: context.traits)
        let plans: [SectionPlan] = try context.itemCounts.indices.map { index in
            let section: FlowSection = try sectionProvider?(index, environment) ?? FlowSection()
            let own = SectionContext(layout: context, index: index, span: section.span ?? span)
            return try plan(section, from: SectionPlan(context: own, axis: axis, band: band, environment: environment))
        }
        if isPagingEnabled, snapsToCenter {
            SectionContext(layout: context, index: ElementID.wholeLayout, span: span)
                .warn(
                    .noEffect, "snapsToCenter has no effect while isPagingEnabled is on", hint: "choose one of them")
        }
        let placement = try StackedPlacement(plans, axis: axis, insets: insets, context: context)
        placement.isPagingEnabled = isPagingEnabled
        placement.snapsToCenter = snapsToCenter
        placement.effectsReach = plans.reduce(0) {
            max($0, $1.effects?.reach(along: axis, viewLength: container.size[axis]) ?? 0)
        }
        return placement
    }

    private func plan(_ section: FlowSection, from start: SectionPlan) throws -> SectionPlan {
        var plan: SectionPlan = start
        let context: SectionContext = plan.context
        plan.isFlow = true
        plan.insets = (section.sectionInset ?? sectionInset) + referenceInsets(in: context.layout.container)
        plan.rowSpacing = section.minimumLineSpacing ?? minimumLineSpacing
        plan.decorations = section.decorationItems ?? decorationItems
        plan.effects = section.effects ?? effects
        try plan.validate()
        let items: [BoundaryItem?] = [
            try boundaryItem("header", size: section.headerReferenceSize ?? headerReferenceSize, plan: plan),
            try boundaryItem("footer", size: section.footerReferenceSize ?? footerReferenceSize, plan: plan),
        ]
        plan.boundaries = try Boundaries(items.compactMap { $0 }, band: plan.band, axis: plan.axis, context: context)
        guard context.itemCount > 0 else { return plan }
        try plan.requireRoom(in: plan.band.length, along: plan.axis.cross)
        let lines = try FlowLines(
            sizes: FlowItemSizes(section, of: self, context: context), axis: plan.axis, room: plan.innerBand.length,
            spacing: section.minimumInteritemSpacing ?? minimumInteritemSpacing, context: context)
        plan.source = lines
        if try lines.isRowOfMixedWidths(), lines.spacing != plan.rowSpacing {
            plan.rowSpacing = lines.spacing
            context.noteUnverified("spacing a single row of mixed widths by minimumInteritemSpacing")
        }
        return plan
    }

    /// How much further in than the content inset the reference lies, across the scroll axis.
    private func referenceInsets(in container: Container) -> Insets {
        guard sectionInsetReference != .fromContentInset else { return .zero }
        let reference: Insets = container.insets(
            to: sectionInsetReference == .fromSafeArea ? .safeArea : .layoutMargins)
        return reference.combined(with: container.adjustedContentInset(scrolling: scrollDirection)) { max(0, $0 - $1) }
            .only(scrollDirection.cross)
    }

    private func boundaryItem(_ kind: String, size: CGSize, plan: SectionPlan) throws -> BoundaryItem? {
        try plan.context.check().notNegative(size, "\(kind)ReferenceSize")
        guard size[plan.axis] > 0, plan.band.length > 0 else { return nil }
        let full = CGSize(along: plan.axis, size[plan.axis], across: plan.band.length)
        let isHeader: Bool = kind == "header"
        let edges: (start: BoundaryItem.Alignment, end: BoundaryItem.Alignment) =
            plan.axis == .vertical ? (.top, .bottom) : (.leading, .trailing)
        return BoundaryItem(
            kind, width: .absolute(full.width), height: .absolute(full.height),
            alignment: isHeader ? edges.start : edges.end,
            pinToVisibleBounds: isHeader ? sectionHeadersPinToVisibleBounds : sectionFootersPinToVisibleBounds,
            zIndex: Self.boundaryZIndex)
    }
}
