import UIKit

final class StretchAttributes: UICollectionViewLayoutAttributes {
    var stretch: CGFloat

    override init() {
        stretch = 0
        super.init()
    }

    override func copy(with zone: NSZone? = nil) -> Any {
        let copy: Any = super.copy(with: zone)
        (copy as? StretchAttributes)?.stretch = stretch
        return copy
    }

    override func isEqual(_ object: Any?) -> Bool {
        (object as? StretchAttributes)?.stretch == stretch && super.isEqual(object)
    }
}

/// The first header grows when the view is pulled down.
final class StretchyHeaderLayout: UICollectionViewFlowLayout {
    override class var layoutAttributesClass: AnyClass { StretchAttributes.self }

    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { true }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        guard let collectionView, let all = super.layoutAttributesForElements(in: rect) as? [StretchAttributes] else {
            return nil
        }
        let pull: CGFloat = max(0, -collectionView.contentOffset.y - collectionView.adjustedContentInset.top)
        for header in all
        where header.representedElementKind == UICollectionView.elementKindSectionHeader
            && header.indexPath.section == 0
        {
            header.stretch = pull
            header.frame = header.frame.inset(by: UIEdgeInsets(top: -pull, left: 0, bottom: 0, right: 0))
        }
        return all
    }
}

/// Headers that stick, as apps wrote them before UIKit could.
final class StickyHeaderLayout: UICollectionViewFlowLayout {
    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { true }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        let cells: [UICollectionViewLayoutAttributes] =
            super.layoutAttributesForElements(in: rect)?.filter { $0.representedElementCategory == .cell } ?? []
        let sections: NSMutableIndexSet = NSMutableIndexSet()
        for cell in cells { sections.add(cell.indexPath.section) }
        return cells
            + sections.compactMap {
                layoutAttributesForSupplementaryView(
                    ofKind: UICollectionView.elementKindSectionHeader, at: IndexPath(item: 0, section: $0))
            }
    }

    override func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        guard let collectionView,
            let header = super.layoutAttributesForSupplementaryView(ofKind: elementKind, at: indexPath),
            let last = layoutAttributesForItem(
                at: IndexPath(
                    item: collectionView.numberOfItems(inSection: indexPath.section) - 1, section: indexPath.section))
        else { return nil }
        let top: CGFloat = collectionView.contentOffset.y + collectionView.safeAreaInsets.top
        header.frame.origin.y = min(max(top, header.frame.minY), last.frame.maxY - header.frame.height)
        header.zIndex = 1024
        return header
    }
}
