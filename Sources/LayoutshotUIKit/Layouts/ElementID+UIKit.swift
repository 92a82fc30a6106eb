import Foundation
import LayoutshotLayout

/// UIKit's two built-in kinds go by the names that scene files and templates use.
enum ElementKind {
    static let builtIn: [String: String] = [
        "header": UICollectionView.elementKindSectionHeader, "footer": UICollectionView.elementKindSectionFooter,
    ]

    static func lowered(_ kind: String) -> String { builtIn.first { $0.value == kind }?.key ?? kind }
}

extension ElementID {
    /// An element of the whole layout has the item `Int.max` in UIKit.
    init(_ category: Category, kind: String, at indexPath: IndexPath) {
        let isGlobal: Bool = category != .cell && indexPath.item == .max
        self.init(
            category: category, kind: ElementKind.lowered(kind),
            section: isGlobal ? Self.wholeLayout : indexPath.section,
            item: isGlobal ? indexPath.section : indexPath.item)
    }

    var indexPath: IndexPath {
        section == Self.wholeLayout ? IndexPath(item: .max, section: item) : IndexPath(item: item, section: section)
    }
}

extension IndexPath {
    var cell: ElementID { .cell(section: section, item: item) }
}

extension ElementID.Category {
    var raised: UICollectionView.ElementCategory {
        self == .cell ? .cell : self == .supplementary ? .supplementaryView : .decorationView
    }
}

extension UICollectionView.ElementCategory {
    var lowered: ElementID.Category {
        self == .cell ? .cell : self == .supplementaryView ? .supplementary : .decoration
    }
}
