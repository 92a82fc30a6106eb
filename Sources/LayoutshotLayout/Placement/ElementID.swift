/// Names one element of a layout.
public struct ElementID: Hashable, Comparable, Sendable, CustomStringConvertible {
    /// UIKit's three categories of element.
    public enum Category: String, CaseIterable, Hashable, Sendable {
        case cell, supplementary, decoration
    }

    /// The section of an element that belongs to the whole layout.
    public static let wholeLayout: Int = -1

    /// Cell, supplementary view or decoration.
    public var category: Category
    /// `cell` for a cell, and otherwise the element kind.
    public var kind: String
    /// The section's index, or ``wholeLayout``.
    public var section: Int
    /// A cell's item index. Other elements are numbered from 0 for each kind and section.
    public var item: Int

    package init(category: Category, kind: String, section: Int, item: Int) {
        self.category = category
        self.kind = kind
        self.section = section
        self.item = item
    }

    /// The cell of an item.
    public static func cell(section: Int, item: Int) -> ElementID {
        ElementID(category: .cell, kind: "cell", section: section, item: item)
    }

    /// A header, footer, badge or other supplementary view.
    public static func supplementary(_ kind: String, section: Int, item: Int = 0) -> ElementID {
        ElementID(category: .supplementary, kind: kind, section: section, item: item)
    }

    /// A background or other decoration.
    public static func decoration(_ kind: String, section: Int, item: Int = 0) -> ElementID {
        ElementID(category: .decoration, kind: kind, section: section, item: item)
    }

    /// The kind, section and item, as in `badge 0.4`.
    public var description: String { "\(kind) \(section).\(item)" }

    /// By section, then category, kind and item.
    public static func < (left: ElementID, right: ElementID) -> Bool {
        if left.section != right.section { return left.section < right.section }
        if left.category != right.category { return left.category.rawValue < right.category.rawValue }
        return left.kind != right.kind ? left.kind < right.kind : left.item < right.item
    }

    func requireItem(among itemCounts: [Int]) throws {
        guard itemCounts.indices.contains(section) else {
            throw LayoutshotError(
                .noSuchItem, "there is no section \(section)",
                hint: "sections are counted from 0, and there are \(itemCounts.count)")
        }
        guard (0..<itemCounts[section]).contains(item) else {
            throw LayoutshotError(
                .noSuchItem, "section \(section) has no item \(item)",
                hint: "items are counted from 0, and it has \(itemCounts[section])")
        }
    }
}
