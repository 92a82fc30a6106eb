import LayoutshotLayout

extension ListDetails {
    /// The colour behind the rows.
    package var ground: Color { background?.value as? Color ?? appearance.ground }

    /// What a list puts behind an element's template; nil for nothing.
    func backing(for role: ElementRole) -> Template? {
        switch role {
        case .cell where !isHeaderCell:
            let corners = Template.Corners(
                topLeading: topRadius, topTrailing: topRadius, bottomLeading: bottomRadius, bottomTrailing: bottomRadius
            )
            return Template.box.background(appearance.rowColor)
                .cornerRadius(corners).clip(corners != 0)
                .selected { $0.background(ListMetrics.selectionColor) }.highlighted {
                    $0.background(ListMetrics.selectionColor)
                }
        case .header, .footer:
            // Those of a plain list pin, and must hide the rows that pass under them.
            return appearance.isPlain ? Template.box.background(ground) : nil
        default:
            return nil
        }
    }
}

extension ListStyle {
    /// The colour behind the rows.
    package var ground: Color { isPlain ? .systemBackground : .systemGroupedBackground }

    /// The background of a row that is not selected.
    package var rowColor: Color { isSidebar ? .clear : isPlain ? .systemBackground : .secondarySystemGroupedBackground }
}

extension ListMetrics {
    /// The background of a selected or highlighted row.
    package static let selectionColor: Color = .systemGray4
}

extension ListLayout {
    /// The colour behind the rows; nil for the appearance's own.
    public var backgroundColor: Color? {
        get { background?.value as? Color }
        set { background = newValue.map(OpaqueValue.init) }
    }
}
