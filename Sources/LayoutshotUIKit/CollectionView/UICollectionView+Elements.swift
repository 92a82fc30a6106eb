import Foundation
import LayoutshotLayout

/// What is on screen, as of the last layout pass.
extension UICollectionView {
    public var indexPathsForVisibleItems: [IndexPath] { indexPaths(of: .cell, kind: "cell") }
    public var visibleCells: [UICollectionViewCell] { indexPathsForVisibleItems.compactMap(cellForItem(at:)) }

    public func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? {
        let cell: UICollectionViewCell? = driver.shown.view(of: indexPath.cell, in: self) as? UICollectionViewCell
        cell?.isSelected = selection.contains(indexPath)
        cell?.isHighlighted = highlighted == indexPath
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
        driver.shown.view(of: ElementID(.supplementary, kind: elementKind, at: indexPath), in: self)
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

    private func indexPaths(of category: ElementID.Category, kind: String) -> [IndexPath] {
        driver.shown.elements.map(\.id).filter { $0.category == category && $0.kind == kind }.sorted().map(\.indexPath)
    }
}

/// The elements on screen, and a plain view for each one that has been asked for.
@MainActor
final class ShownElements {
    var elements: [ScreenElement] = [] {
        didSet {
            guard !views.isEmpty else { return }
            let staying = Set<ElementID>(elements.map(\.id))
            views = views.filter { staying.contains($0.key) }
        }
    }

    private var views: [ElementID: UICollectionReusableView] = [:]

    /// Nil once the view has left the screen.
    func id(of view: UICollectionReusableView) -> ElementID? { views.first { $0.value === view }?.key }

    func view(of id: ElementID, in collectionView: UICollectionView) -> UICollectionReusableView? {
        guard let element = elements.first(where: { $0.id == id }) else { return nil }
        let view: UICollectionReusableView =
            views[id] ?? (id.category == .cell ? UICollectionViewCell() : UICollectionReusableView())
        views[id] = view
        view.show(element, in: collectionView)
        return view
    }
}
