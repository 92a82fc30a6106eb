import Foundation
import LayoutshotCells
import LayoutshotLayout

/// What is on screen, as of the last layout pass.
extension UICollectionView {
    public var indexPathsForVisibleItems: [IndexPath] { indexPaths(of: .cell, kind: "cell") }

    public var visibleCells: [UICollectionViewCell] {
        elementViews.hasBeenAskedForViews = true
        return indexPathsForVisibleItems.compactMap(cellForItem(at:))
    }

    public func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? {
        let cell: UICollectionViewCell? = driver.shown.view(of: indexPath.cell) as? UICollectionViewCell
        cell?.take(state(ofItemAt: indexPath))
        return cell
    }

    public func indexPath(for cell: UICollectionViewCell) -> IndexPath? { driver.shown.id(of: cell)?.indexPath }

    public func indexPathForItem(at point: CGPoint) -> IndexPath? {
        let cells: [ScreenElement] = driver.shown.elements.filter {
            $0.id.category == .cell && $0.screenFrame.moved(by: bounds.origin).contains(point)
        }
        return cells.max { $0.attributes.isBehind($1.attributes) }?.id.indexPath
    }

    public func indexPathsForVisibleSupplementaryElements(ofKind elementKind: String) -> [IndexPath] {
        indexPaths(of: .supplementary, kind: ElementKind.lowered(elementKind))
    }

    public func visibleSupplementaryViews(ofKind elementKind: String) -> [UICollectionReusableView] {
        indexPathsForVisibleSupplementaryElements(ofKind: elementKind).compactMap {
            supplementaryView(forElementKind: elementKind, at: $0)
        }
    }

    public func supplementaryView(forElementKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionReusableView?
    {
        driver.shown.view(of: ElementID(.supplementary, kind: elementKind, at: indexPath))
    }

    public func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        driver.prepareIfNeeded()
        return collectionViewLayout.layoutAttributesForItem(at: indexPath)
    }

    public func layoutAttributesForSupplementaryElement(
        ofKind kind: String, at indexPath: IndexPath
    ) -> UICollectionViewLayoutAttributes? {
        driver.prepareIfNeeded()
        return collectionViewLayout.layoutAttributesForSupplementaryView(ofKind: kind, at: indexPath)
    }

    func state(ofItemAt path: IndexPath) -> ElementState {
        ElementState(isSelected: selection.contains(path), isHighlighted: highlighted == path)
    }

    private func indexPaths(of category: ElementID.Category, kind: String) -> [IndexPath] {
        driver.shown.elements.map(\.id).filter { $0.category == category && $0.kind == kind }.sorted().map(\.indexPath)
    }
}
