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
            return Template.box.background(appearance == .plain ? .systemBackground : .secondarySystemGroupedBackground)
                .cornerRadius(corners).clip(corners != 0)
                .selected { $0.background(.systemGray4) }.highlighted { $0.background(.systemGray4) }
        case .header, .footer:
            // Those of a plain list pin, and must hide the rows that pass under them.
            return appearance == .plain ? Template.box.background(ground) : nil
        default:
            return nil
        }
    }
}

extension ListLayout.Appearance {
    /// The colour behind the rows.
    package var ground: Color { self == .plain ? .systemBackground : .systemGroupedBackground }
}

extension ListLayout {
    /// The colour behind the rows; nil for the appearance's own.
    public var backgroundColor: Color? {
        get { background?.value as? Color }
        set { background = newValue.map(OpaqueValue.init) }
    }
}
