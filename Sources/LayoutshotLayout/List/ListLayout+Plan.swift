import Foundation

extension ListLayout {
    /// Adds this list's rows, margins, header, footer and background to its section's plan.
    func complete(_ plan: inout SectionPlan, boundaryItems: inout [BoundaryItem], followsGap: Bool) throws {
        let context: SectionContext = plan.context
        guard plan.axis == .vertical, !plan.isOrthogonal else {
            throw context.check().failure(
                "a list can only scroll vertically",
                hint: "use a group in place of the list, or remove the sideways scrolling")
        }
        try context.check().notNegative(headerTopPadding ?? 0, "headerTopPadding")
        let metrics = ListMetrics(style, container: context.layout.container, traits: context.layout.traits)
        let details = ListDetails(metrics: metrics, background: background, separatorRules: separatorRules)
        addMargins(to: &plan)
        if followsGap, style.isGrouped, headerMode == .none { plan.insets.top -= ListMetrics.gapWithoutFooter }
        plan.endsInListGap = endsInGap && (context.itemCount > 0 || headerMode == .supplementary)
        for own in self.boundaryItems(metrics: metrics) {
            // As in UIKit, an item that the section has of the same kind takes the place of the list's.
            let place: Int = boundaryItems.firstIndex { $0.elementKind == own.elementKind } ?? boundaryItems.count
            if place == boundaryItems.count { boundaryItems.append(own) }
            boundaryItems[place].list = details
        }
        if !style.isPlain || background != nil {
            // The ground runs from edge to edge, under the safe area too.
            let container: Container = context.layout.container
            let outside: CGFloat = container.size.width - container.contentInset.sum(.horizontal) - plan.band.length
            let bleed = Insets(leading: -plan.band.start, trailing: plan.band.start - outside)
            var ground = DecorationItem("listBackground", contentInsets: bleed, zIndex: -1)
            ground.list = details
            plan.decorations.append(ground)
        }
        guard context.itemCount > 0 else { return }
        var rows: SectionPlan = plan
        rows.insets = plan.insets + rowInsets(in: context.layout.container)
        try rows.requireRoom(in: plan.band.length, along: .horizontal)
        plan.source = ListRows(self, details: details, width: plan.innerBand.length, context: context)
    }

    private func addMargins(to plan: inout SectionPlan) {
        plan.insets = plan.insets + margins(layoutMargins: layoutMargins ?? plan.context.layout.container.layoutMargins)
        if endsInGap, plan.context.index == plan.context.layout.itemCounts.count - 1 {
            plan.insets.bottom += ListMetrics.gapAtEnd - ListMetrics.gapWithoutFooter
        }
        if headerMode != .none {
            plan.marginBefore = headerTopPadding ?? (style.isPlain ? ListMetrics.plainHeaderPadding : 0)
        } else if headerTopPadding != nil {
            plan.context.warn(
                .noEffect, "headerTopPadding has no effect on a list without a header", hint: "set headerMode")
        }
    }
}
