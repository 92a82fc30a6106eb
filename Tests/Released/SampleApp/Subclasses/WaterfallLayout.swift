import UIKit

@MainActor
protocol WaterfallLayoutDelegate: AnyObject {
    func collectionView(_ collectionView: UICollectionView, heightForItemAt indexPath: IndexPath) -> CGFloat
}

/// Columns of equal width. Each item goes below the shortest.
class WaterfallLayout: UICollectionViewLayout {
    weak var delegate: WaterfallLayoutDelegate?
    @IBInspectable var spacing: CGFloat = 10
    var columns: Int = UIDevice.current.userInterfaceIdiom == .pad ? 4 : 2 { didSet { invalidateLayout() } }

    private var cache: [UICollectionViewLayoutAttributes] = []
    private var contentHeight: CGFloat = 0

    private var contentWidth: CGFloat {
        guard let collectionView else { return 0 }
        return collectionView.bounds.inset(by: collectionView.adjustedContentInset).width
    }

    override var collectionViewContentSize: CGSize { CGSize(width: contentWidth, height: contentHeight) }

    override func prepare() {
        super.prepare()
        cache = []
        guard let collectionView, collectionView.numberOfSections > 0 else { return }
        let width: CGFloat = (contentWidth - CGFloat(columns - 1) * spacing) / CGFloat(columns)
        var bottoms: [CGFloat] = Array(repeating: 0, count: columns)
        for item in 0..<collectionView.numberOfItems(inSection: 0) {
            let indexPath: IndexPath = IndexPath(item: item, section: 0)
            let column: Int = bottoms.firstIndex(of: bottoms.min() ?? 0) ?? 0
            let height: CGFloat = delegate?.collectionView(collectionView, heightForItemAt: indexPath) ?? width
            let attributes: UICollectionViewLayoutAttributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
            attributes.frame = CGRect(
                x: CGFloat(column) * (width + spacing), y: bottoms[column], width: width, height: height)
            bottoms[column] += height + spacing
            cache.append(attributes)
        }
        contentHeight = (bottoms.max() ?? 0) - spacing
    }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        cache.filter { $0.frame.intersects(rect) }
    }

    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        cache[indexPath.item]
    }

    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
        !newBounds.size.equalTo(collectionView?.bounds.size ?? .zero)
    }
}

final class PhotoHeights: WaterfallLayoutDelegate {
    func collectionView(_ collectionView: UICollectionView, heightForItemAt indexPath: IndexPath) -> CGFloat {
        [100, 200, 50][indexPath.row % 3]
    }
}
