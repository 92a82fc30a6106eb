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

    package var style: ListStyle
    /// The style. A sidebar gives the nearest of these, and setting one makes it an ordinary list.
    public var appearance: Appearance {
        get { style.isPlain ? .plain : style.isInset ? .insetGrouped : .grouped }
        set { style = ListStyle(newValue) }
    }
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

    /// Creates a list.
    public init(
        _ appearance: Appearance = .plain, showsSeparators: Bool = true, headerMode: HeaderMode = .none,
        footerMode: FooterMode = .none, headerTopPadding: CGFloat? = nil
    ) {
        self.init(
            style: ListStyle(appearance), showsSeparators: showsSeparators, headerMode: headerMode,
            footerMode: footerMode, headerTopPadding: headerTopPadding)
    }

    /// Rows without a background inside the layout margins, and without separators. They lie on a grey ground, or if
    /// `isPlain` on the page's own colour, under headers from edge to edge.
    public static func sidebar(
        isPlain: Bool = false, headerMode: HeaderMode = .none, footerMode: FooterMode = .none
    ) -> ListLayout {
        ListLayout(style: isPlain ? .sidebarPlain : .sidebar, headerMode: headerMode, footerMode: footerMode)
    }

    package init(
        style: ListStyle, showsSeparators: Bool? = nil, headerMode: HeaderMode = .none,
        footerMode: FooterMode = .none, headerTopPadding: CGFloat? = nil
    ) {
        self.style = style
        self.showsSeparators = showsSeparators ?? !style.isSidebar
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

    package var appearance: ListStyle { metrics.appearance }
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
        let header: BoundaryItem = .header(height: .estimated(metrics.header.minimumHeight), pinned: style.isPlain)
        let footer: BoundaryItem = .footer(height: .estimated(metrics.footer.minimumHeight), pinned: style.isPlain)
        return (headerMode == .supplementary ? [header] : []) + (footerMode == .supplementary ? [footer] : [])
    }

    /// The list's own insets around its rows, given the view's layout margins.
    package func margins(layoutMargins: Insets) -> Insets {
        switch style {
        case .plain:
            return .zero
        case .sidebar:
            return layoutMargins.only(.horizontal) + Insets(bottom: ListMetrics.sidebarGap)
        case .sidebarPlain:
            let gap: CGFloat = ListMetrics.plainSidebarGap
            return Insets(top: headerMode == .firstItemInSection ? 0 : gap, bottom: gap)
        case .grouped, .insetGrouped:
            var margins: Insets = style.isInset ? layoutMargins.only(.horizontal) : .zero
            if headerMode == .none { margins.top = ListMetrics.gapWithoutHeader }
            if endsInGap { margins.bottom = ListMetrics.gapWithoutFooter }
            return margins
        }
    }

    /// How much narrower rows are than the header.
    func rowInsets(in container: Container) -> Insets {
        style == .sidebarPlain ? (layoutMargins ?? container.layoutMargins).only(.horizontal) : .zero
    }

    /// Whether there is a gap below its last row, which counts toward the gap above a list that follows.
    var endsInGap: Bool { style.isGrouped && footerMode == .none }
}
