import Foundation
import LayoutshotLayout

extension UICollectionView {
    /// Expands or collapses an item if a tap on its cell would, which then selects nothing.
    ///
    /// - Returns: Whether the cell has an outline disclosure in the style of a header.
    func toggleOutline(at indexPath: IndexPath) -> Bool {
        guard host.runsCells, let source = dataSource as? any OutlineSource,
            let cell = cellForItem(at: indexPath) as? UICollectionViewListCell, cell.togglesWhenTapped
        else { return false }
        source.toggleExpansion(at: indexPath)
        return true
    }
}

extension UICollectionViewCell {
    /// Nil unless its item is in a section snapshot.
    var outlinePlace: (level: Int, isExpanded: Bool)? {
        guard let id = applied?.element.id, id.category == .cell else { return nil }
        guard let view = superview as? UICollectionView else { return nil }
        return (view.dataSource as? any OutlineSource)?.outlinePlace(at: view.dataSourcePath(of: id.indexPath))
    }
}

extension UICollectionViewListCell {
    fileprivate var togglesWhenTapped: Bool {
        accessories.contains { accessory in
            let style: UICellAccessory.OutlineDisclosureOptions.Style? =
                (accessory.options as? UICellAccessory.OutlineDisclosureOptions)?.style
            return accessory.isDisplayed(in: configurationState)
                && (style == .header || style == .automatic && listStyle == .header)
        }
    }
}
