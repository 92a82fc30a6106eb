extension ListLayout {
    /// The header and the footer that the modes ask for.
    package var boundaryItems: [BoundaryItem] {
        let isPinned: Bool = appearance == .plain
        let header: BoundaryItem = .header(height: .estimated(ListMetrics.headerHeight), pinned: isPinned)
        let footer: BoundaryItem = .footer(height: .estimated(ListMetrics.footerHeight), pinned: isPinned)
        return (headerMode == .supplementary ? [header] : []) + (footerMode == .supplementary ? [footer] : [])
    }

    /// The list's own insets around its rows, given the view's layout margins.
    package func margins(layoutMargins: Insets) -> Insets {
        guard appearance != .plain else { return .zero }
        var margins: Insets = appearance == .insetGrouped ? layoutMargins.only(.horizontal) : .zero
        if headerMode == .none { margins.top = ListMetrics.gapWithoutHeader }
        if endsInGap { margins.bottom = ListMetrics.gapWithoutFooter }
        return margins
    }

    /// Whether there is a gap below its last row, which counts toward the gap above a list that follows.
    var endsInGap: Bool { appearance != .plain && footerMode == .none }
}
