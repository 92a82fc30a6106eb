import Foundation

extension CompositionalLayout: Layout {
    public func placement(in context: LayoutContext) throws -> any Placement {
        try context.validate()
        let whole = SectionContext(layout: context, index: ElementID.wholeLayout, span: span)
        try whole.check().finite(interSectionSpacing, "interSectionSpacing")
        var kinds = KindRegister(context: whole)
        for item in boundarySupplementaryItems { try kinds.add(item.elementKind, at: item.span) }
        let band: Band = band(to: contentInsetsReference, in: context.container)
        let environment: LayoutEnvironment = environment(across: band, in: context)
        let emptySlots = SlotBudget()
        var plans: [SectionPlan] = []
        for index in context.itemCounts.indices {
            let section = SectionContext(layout: context, index: index, span: span)
            plans.append(try plan(section, after: plans.last, environment: environment, emptySlots: emptySlots))
        }
        // Across the axis the layout keeps out of the safe area by itself, if its reference says so.
        let insets: Insets = context.container.contentInset + context.container.safeArea.only(scrollDirection)
        return try StackedPlacement(
            plans, axis: scrollDirection, spacing: interSectionSpacing,
            boundaries: Boundaries(boundarySupplementaryItems, band: band, axis: scrollDirection, context: whole),
            insets: insets, context: context)
    }

    /// The container across the scroll axis: the view less its content inset and `reference`.
    private func band(to reference: ContentInsetsReference, in container: Container) -> Band {
        let cross: Axis = scrollDirection.cross
        let content = Band(start: 0, length: container.size[cross] - container.contentInset.sum(cross))
        let insets: Insets = container.insets(to: reference == .automatic ? contentInsetsReference : reference)
        return content.shrunk(by: insets, along: cross)
    }

    private func environment(across band: Band, in context: LayoutContext) -> LayoutEnvironment {
        let size = CGSize(along: scrollDirection, context.container.size[scrollDirection], across: band.length)
        return LayoutEnvironment(containerSize: size, traits: context.traits)
    }

    private func plan(
        _ given: SectionContext, after previous: SectionPlan?, environment: LayoutEnvironment, emptySlots: SlotBudget
    ) throws
        -> SectionPlan
    {
        var context: SectionContext = given
        let container: Container = context.layout.container
        guard let section = try sectionProvider(context.index, environment) else {
            guard context.itemCount == 0 else { throw context.check().sectionWithoutLayout }
            return SectionPlan(
                context: context, axis: scrollDirection, band: band(to: .automatic, in: container),
                environment: environment)
        }
        context.span = section.span ?? span
        let band: Band = band(to: section.contentInsetsReference, in: container)
        var plan = SectionPlan(
            context: context, axis: scrollDirection, band: band,
            environment: self.environment(across: band, in: context.layout),
            insets: section.contentInsets, rowSpacing: section.interGroupSpacing,
            behavior: section.orthogonalScrollingBehavior,
            decorations: section.decorationItems, cellLift: section.decorationItems.isEmpty ? 0 : 1,
            effects: section.effects,
            handler: section.visibleItemsHandler, layout: section)
        try plan.validate()
        var boundaryItems: [BoundaryItem] = section.boundarySupplementaryItems
        var kinds = KindRegister(context: context)
        switch section.body {
        case .group(let group):
            let rows = try GroupRows(group, plan: plan, kinds: &kinds, emptySlots: emptySlots)
            if context.itemCount > 0 { plan.source = rows }
        case .list(let list):
            try list.complete(&plan, boundaryItems: &boundaryItems, followsGap: previous?.endsInListGap == true)
        }
        for item in boundaryItems { try kinds.add(item.elementKind, at: item.span) }
        var boundaryBand: Band = section.supplementariesFollowContentInsets ? plan.innerBand : band
        if section.supplementaryContentInsetsReference != .automatic {
            boundaryBand = self.band(to: section.supplementaryContentInsetsReference, in: container)
        }
        plan.boundaries = try Boundaries(boundaryItems, band: boundaryBand, axis: scrollDirection, context: context)
        noteUnverifiedRules(in: plan, boundaryItems: boundaryItems)
        return plan
    }

    private func noteUnverifiedRules(in plan: SectionPlan, boundaryItems: [BoundaryItem]) {
        let context: SectionContext = plan.context
        if plan.behavior == .paging, plan.insets.sum(plan.runAxis) != 0 {
            context.noteUnverified("the length of a page in a paging section with insets")
        }
        if plan.isOrthogonal, plan.source?.variation == .measured {
            context.noteUnverified("the size of an orthogonal section whose cells size themselves")
        }
        if boundaryItems.contains(where: \.pinToVisibleBounds),
            boundarySupplementaryItems.contains(where: \.pinToVisibleBounds)
        {
            context.noteUnverified("pinning a section's item under a pinned item of the whole layout")
        }
    }
}

extension ValueCheck {
    package var sectionWithoutLayout: LayoutshotError {
        failure(
            "it has items but no layout",
            hint: "give it a layout with a group or a list, or give the layout a 'section'")
    }
}
