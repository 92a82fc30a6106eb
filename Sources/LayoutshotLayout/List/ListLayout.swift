import Foundation

/// A section that looks like a table: UIKit's `UICollectionLayoutListConfiguration`. Rows size themselves.
public struct ListLayout: Hashable, Sendable {
    /// The style of a list.
    public enum Appearance: String, CaseIterable, Hashable, Sendable {
        /// Rows from edge to edge, under headers that pin.
        case plain
        /// Blocks of rows from edge to edge, on a grey ground.
        case grouped
        /// Rounded blocks of rows inside the layout margins, on a grey ground.
        case insetGrouped
        /// Rows without a background inside the layout margins, on a grey ground.
        case sidebar
        /// A sidebar on the page's own colour, under headers from edge to edge.
        case sidebarPlain
    }

    /// Where a list's header comes from.
    public enum HeaderMode: String, CaseIterable, Hashable, Sendable {
        /// It has none.
        case none
        /// A supplementary view of kind `header`.
        case supplementary
        /// The section's first cell.
        case firstItemInSection
    }

    /// Where a list's footer comes from.
    public enum FooterMode: String, CaseIterable, Hashable, Sendable {
        /// It has none.
        case none
        /// A supplementary view of kind `footer`.
        case supplementary
    }

    /// The style.
    public var appearance: Appearance
    /// Whether decorations of kind `separator` lie between rows.
    public var showsSeparators: Bool
    /// Where the header comes from.
    public var headerMode: HeaderMode
    /// Where the footer comes from.
    public var footerMode: FooterMode
    /// Points above the header; nil for the appearance's own.
    public var headerTopPadding: CGFloat?

    /// The colour behind the rows. Layout knows no colours, so the scene wraps this as `backgroundColor`.
    package var background: OpaqueValue?
    /// An app's own rules for separators. With them every row has one, and whoever draws it decides whether it shows.
    package var separatorRules: OpaqueValue?
    /// What inset rows keep within, in place of the view's layout margins.
    package var layoutMargins: Insets?

    /// Creates a list. Unless `showsSeparators` says otherwise, all but the sidebars have separators.
    public init(
        _ appearance: Appearance = .plain, showsSeparators: Bool? = nil, headerMode: HeaderMode = .none,
        footerMode: FooterMode = .none, headerTopPadding: CGFloat? = nil
    ) {
        self.appearance = appearance
        self.showsSeparators = showsSeparators ?? !appearance.isSidebar
        self.headerMode = headerMode
        self.footerMode = footerMode
        self.headerTopPadding = headerTopPadding
    }
}

/// What the scene needs to draw a list's cell, header, footer, separator or `listBackground` decoration.
package struct ListDetails: Hashable, Sendable {
    package var metrics: ListMetrics
    package var background: OpaqueValue?
    package var separatorRules: OpaqueValue?
    /// Of a row's top corners, in points: 0 unless it is the first of an inset block, or in a sidebar.
    package var topRadius: CGFloat = 0
    /// Of a row's bottom corners, in points: 0 unless it is the last of an inset block, or in a sidebar.
    package var bottomRadius: CGFloat = 0
    /// Whether the cell stands in for the header.
    package var isHeaderCell: Bool = false
    /// Whether the section's first cell is its header, and this is another.
    package var followsHeaderCell: Bool = false

    package var appearance: ListLayout.Appearance { metrics.appearance }
}

/// A value that layout carries for an outer layer without knowing its type.
package struct OpaqueValue: Hashable, Sendable {
    package let value: any Hashable & Sendable

    package init(_ value: some Hashable & Sendable) {
        self.value = value
    }

    package static func == (left: OpaqueValue, right: OpaqueValue) -> Bool {
        AnyHashable(left.value) == AnyHashable(right.value)
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(value)
    }
}

extension ListLayout {
    /// The header and the footer that the modes ask for.
    package func boundaryItems(metrics: ListMetrics) -> [BoundaryItem] {
        let header: BoundaryItem = .header(height: .estimated(metrics.header.minimumHeight), pinned: appearance.isPlain)
        let footer: BoundaryItem = .footer(height: .estimated(metrics.footer.minimumHeight), pinned: appearance.isPlain)
        return (headerMode == .supplementary ? [header] : []) + (footerMode == .supplementary ? [footer] : [])
    }

    /// The list's own insets around its rows, given the view's layout margins.
    package func margins(layoutMargins: Insets) -> Insets {
        switch appearance {
        case .plain:
            return .zero
        case .sidebar:
            return layoutMargins.only(.horizontal) + Insets(bottom: ListMetrics.sidebarGap)
        case .sidebarPlain:
            let gap: CGFloat = ListMetrics.plainSidebarGap
            return Insets(top: headerMode == .firstItemInSection ? 0 : gap, bottom: gap)
        case .grouped, .insetGrouped:
            var margins: Insets = appearance.isInset ? layoutMargins.only(.horizontal) : .zero
            if headerMode == .none { margins.top = ListMetrics.gapWithoutHeader }
            if endsInGap { margins.bottom = ListMetrics.gapWithoutFooter }
            return margins
        }
    }

    /// How much narrower rows are than the header.
    func rowInsets(in container: Container) -> Insets {
        appearance == .sidebarPlain ? (layoutMargins ?? container.layoutMargins).only(.horizontal) : .zero
    }

    /// Whether there is a gap below its last row, which counts toward the gap above a list that follows.
    var endsInGap: Bool { appearance.isGrouped && footerMode == .none }
}
