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

    /// Creates a list.
    public init(
        _ appearance: Appearance = .plain, showsSeparators: Bool = true, headerMode: HeaderMode = .none,
        footerMode: FooterMode = .none, headerTopPadding: CGFloat? = nil
    ) {
        self.appearance = appearance
        self.showsSeparators = showsSeparators
        self.headerMode = headerMode
        self.footerMode = footerMode
        self.headerTopPadding = headerTopPadding
    }
}

/// What the scene needs to draw a list's cell, header, footer, separator or `listBackground` decoration.
package struct ListDetails: Hashable, Sendable {
    package var appearance: ListLayout.Appearance
    package var background: OpaqueValue?
    /// Of a row's top corners, in points: 0 unless it is the first of an inset block.
    package var topRadius: CGFloat = 0
    /// Of a row's bottom corners, in points: 0 unless it is the last of an inset block.
    package var bottomRadius: CGFloat = 0
    /// Whether the cell stands in for the header.
    package var isHeaderCell: Bool = false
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
