import UIKit

final class ChatInvalidationContext: UICollectionViewLayoutInvalidationContext {
    var measuredHeight: CGFloat?
}

/// Messages that size themselves. A new one slides in from the right, and a deleted one shrinks.
final class ChatLayout: UICollectionViewLayout {
    static let estimate: CGFloat = 40
    static let gap: CGFloat = 8

    private var heights: [CGFloat] = []
    private var frames: [CGRect] = []
    private var inserted: [IndexPath] = []
    private var deleted: [IndexPath] = []

    override class var invalidationContextClass: AnyClass { ChatInvalidationContext.self }

    override var collectionViewContentSize: CGSize {
        CGSize(width: collectionView?.frame.width ?? 0, height: frames.last?.maxY ?? 0)
    }

    override func prepare() {
        guard let collectionView else { return }
        if heights.isEmpty {
            heights = Array(
                repeating: Self.estimate,
                count: collectionView.dataSource?.collectionView(collectionView, numberOfItemsInSection: 0) ?? 0)
        }
        var top: CGFloat = 0
        frames = heights.map { height in
            defer { top += height + Self.gap }
            return CGRect(x: 0, y: top, width: collectionView.bounds.width, height: height)
        }
    }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        frames.indices.filter { frames[$0].intersects(rect) }.compactMap { layoutAttributesForItem(at: [0, $0]) }
    }

    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        let attributes: UICollectionViewLayoutAttributes = .init(forCellWith: indexPath)
        attributes.frame = frames[indexPath.item]
        return attributes
    }

    override func shouldInvalidateLayout(
        forPreferredLayoutAttributes preferred: UICollectionViewLayoutAttributes,
        withOriginalAttributes original: UICollectionViewLayoutAttributes
    ) -> Bool {
        preferred.size.height != original.size.height
    }

    override func invalidationContext(
        forPreferredLayoutAttributes preferred: UICollectionViewLayoutAttributes,
        withOriginalAttributes original: UICollectionViewLayoutAttributes
    ) -> UICollectionViewLayoutInvalidationContext {
        let context: UICollectionViewLayoutInvalidationContext = super.invalidationContext(
            forPreferredLayoutAttributes: preferred, withOriginalAttributes: original)
        (context as? ChatInvalidationContext)?.measuredHeight = preferred.size.height
        context.invalidateItems(at: [original.indexPath])
        context.contentSizeAdjustment.height = preferred.size.height - original.size.height
        if original.frame.minY < collectionView?.bounds.minY ?? 0 {
            context.contentOffsetAdjustment.y = context.contentSizeAdjustment.height
        }
        return context
    }

    override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
        if context.invalidateEverything { heights = [] }
        if let height = (context as? ChatInvalidationContext)?.measuredHeight,
            let path = context.invalidatedItemIndexPaths?.first
        {
            heights[path.item] = height
        }
        super.invalidateLayout(with: context)
    }

    override func prepare(forCollectionViewUpdates updateItems: [UICollectionViewUpdateItem]) {
        super.prepare(forCollectionViewUpdates: updateItems)
        deleted = updateItems.filter { $0.updateAction == .delete }.compactMap(\.indexPathBeforeUpdate)
        inserted = updateItems.filter { $0.updateAction == .insert }.compactMap(\.indexPathAfterUpdate)
        for path in deleted.sorted(by: >) { heights.remove(at: path.item) }
        for path in inserted.sorted() { heights.insert(Self.estimate, at: path.item) }
        prepare()
    }

    override func finalizeCollectionViewUpdates() { (inserted, deleted) = ([], []) }

    override func initialLayoutAttributesForAppearingItem(at itemIndexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        let attributes: UICollectionViewLayoutAttributes? = super.initialLayoutAttributesForAppearingItem(
            at: itemIndexPath)
        if inserted.contains(itemIndexPath) { attributes?.center.x += UIScreen.main.bounds.width }
        return attributes
    }

    override func finalLayoutAttributesForDisappearingItem(at itemIndexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        let attributes: UICollectionViewLayoutAttributes? = super.finalLayoutAttributesForDisappearingItem(
            at: itemIndexPath)
        if deleted.contains(itemIndexPath) { attributes?.transform = CGAffineTransform(scaleX: 0.5, y: 0.5) }
        return attributes
    }
}
