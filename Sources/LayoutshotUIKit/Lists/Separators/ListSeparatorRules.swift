import Foundation
import LayoutshotLayout

/// A list's separator configuration and handler, which the layout carries to the views that draw separators.
///
/// It is only ever read inside `Host.run`.
final class ListSeparatorRules: NSObject, @unchecked Sendable {
    struct Line {
        /// From the row's edges.
        var insets: Insets = .init(all: automatic)
        var color: UIColor = .separator
        /// Whether it lies along the row's top edge.
        var isAbove: Bool = false
    }

    /// An inset that follows the cell.
    static let automatic: CGFloat = .greatestFiniteMagnitude

    private let configuration: UIListSeparatorConfiguration
    private let handler: UICollectionLayoutListConfiguration.ItemSeparatorHandler?

    /// Nil for a list with the standard separators.
    init?(_ list: UICollectionLayoutListConfiguration) {
        let standard = UIListSeparatorConfiguration(listAppearance: list.appearance)
        guard list.itemSeparatorHandler != nil || list.separatorConfiguration != standard else { return nil }
        configuration = list.separatorConfiguration
        handler = list.itemSeparatorHandler
    }

    /// The line under a row, unless it or the next row hides it, and the line above a first row that asks for one.
    func lines(ofRowAt path: IndexPath, isLast: Bool, in appearance: ListStyle) -> [Line] {
        let own: UIListSeparatorConfiguration = configuration(at: path)
        let next: UIListSeparatorConfiguration? =
            isLast ? nil : configuration(at: IndexPath(item: path.item + 1, section: path.section))
        var lines: [Line] = []
        if path.item == 0, own.topSeparatorVisibility == .visible {
            lines.append(Line(insets: own.topSeparatorInsets.lowered, color: own.color, isAbove: true))
        }
        let isHidden: Bool =
            switch (own.bottomSeparatorVisibility, next?.topSeparatorVisibility) {
            case (.visible, _), (_, .visible): false
            case (.hidden, _), (_, .hidden): true
            default: isLast && appearance != .plain
            }
        guard !isHidden else { return lines }
        let insets: Insets = own.bottomSeparatorInsets.lowered.combined(
            with: next?.topSeparatorInsets.lowered ?? Line().insets
        ) { $0 == Self.automatic ? $1 : $0 }
        return lines + [Line(insets: insets, color: own.color)]
    }

    private func configuration(at path: IndexPath) -> UIListSeparatorConfiguration {
        handler?(path, configuration) ?? configuration
    }
}
