import Foundation

/// A list's lengths in points, from frames recorded on iOS 26 and, less surely, earlier.
///
/// The layout, the ready-made templates and UIKit's list cells all read them here.
package struct ListMetrics: Hashable, Sendable {
    /// The heights of a standard row, header or footer. A view of the user's own may be lower.
    package struct Part: Hashable, Sendable {
        package let minimumHeight: CGFloat
        /// Above the text.
        package let top: CGFloat
        /// Below the text.
        package let bottom: CGFloat
        /// Where text lies in spare height: 0 at the top, and 1 at the bottom.
        package var textPosition: CGFloat = 0.5
    }

    /// Above a grouped section that has no header.
    static let gapWithoutHeader: CGFloat = 35
    /// Below a grouped section that has no footer.
    static let gapWithoutFooter: CGFloat = 17.5
    /// In place of `gapWithoutFooter`, below the layout's last section.
    static let gapAtEnd: CGFloat = 20
    static let plainHeaderPadding: CGFloat = 22
    /// Below a `sidebar` section.
    static let sidebarGap: CGFloat = 10
    /// Above and below the rows of a `sidebarPlain` section.
    static let plainSidebarGap: CGFloat = 8

    package let appearance: ListStyle
    /// Whether the system is iOS 26 or later.
    package let isRecent: Bool
    /// From a row's sides to its content.
    package let sideMargin: CGFloat

    package init(_ appearance: ListStyle, systemVersion: Int, sideMargin: CGFloat = 16) {
        self.appearance = appearance
        isRecent = systemVersion >= 26
        self.sideMargin = sideMargin
    }

    /// The metrics in a view. Rows that reach its edges keep within its layout margins too.
    package init(_ appearance: ListStyle, container: Container, traits: Traits) {
        let system: Insets = Container.systemMargins(width: container.size.width, systemVersion: traits.systemVersion)
        let inherited: CGFloat = appearance.isInset ? 0 : container.layoutMargins.leading
        self.init(appearance, systemVersion: traits.systemVersion, sideMargin: max(system.leading, inherited))
    }

    package var row: Part {
        isRecent ? Part(minimumHeight: 52, top: 15, bottom: 15) : Part(minimumHeight: 44, top: 11, bottom: 11)
    }

    package var header: Part {
        if appearance.isSidebar { return Part(minimumHeight: row.minimumHeight, top: 8, bottom: 8) }
        if isRecent { return Part(minimumHeight: 44.5, top: 10, bottom: 10, textPosition: 1) }
        if appearance == .plain { return Part(minimumHeight: 28 + 1 / 3, top: 4, bottom: 4) }
        return Part(minimumHeight: 38, top: 17, bottom: 6, textPosition: 1)
    }

    package var footer: Part {
        Part(minimumHeight: isRecent ? 35 : 33 + 2 / 3, top: 8, bottom: isRecent ? 8 : 6, textPosition: 0)
    }

    /// Above and below a row's picture. It is less than around text, so an icon of 30 leaves the row at its height.
    package var pictureMargin: CGFloat { (row.minimumHeight - 30) / 2 }
    /// Between a row's text and the secondary text under it.
    package var subtitleGap: CGFloat { isRecent ? 0 : 3 }
    /// Of an inset block's outer corners, and of a sidebar's selection.
    package var cornerRadius: CGFloat { isRecent ? 26 : 10 }
    package var separatorInsets: Insets { Insets(leading: sideMargin, trailing: isRecent ? sideMargin : 0) }

    package func separatorHeight(scale: CGFloat) -> CGFloat { isRecent ? 1 : 1 / scale }
}
