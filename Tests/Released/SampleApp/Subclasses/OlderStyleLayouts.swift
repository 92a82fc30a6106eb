import UIKit

/// Two columns that are worked out once, and again only when `invalidateLayout()` has emptied the cache.
@IBDesignable
public class CachedColumnsLayout: UICollectionViewLayout {
    @IBInspectable public var rowHeight: CGFloat = 100

    private var boxes: NSMutableArray = NSMutableArray()
    private var count: NSNumber = 0

    public override var collectionViewContentSize: CGSize {
        CGSize(width: collectionView!.bounds.width, height: ceil(CGFloat(truncating: count) / 2) * rowHeight)
    }

    public override func invalidateLayout() {
        super.invalidateLayout()
        count = NSNumber(value: collectionView?.numberOfItems(inSection: 0) ?? 0)
        boxes.removeAllObjects()
    }

    public override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
        !newBounds.size.equalTo(collectionView!.bounds.size)
    }

    public override func prepare() {
        guard boxes.count == 0 else { return }
        let width: CGFloat = CGRectGetWidth(collectionView!.bounds) / 2
        for item in 0..<count.intValue {
            let frame: CGRect = CGRectMake(CGFloat(item % 2) * width, CGFloat(item / 2) * rowHeight, width, rowHeight)
            boxes.add(NSValue(cgRect: CGRectIntegral(frame)))
        }
    }

    public override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        let attributes: UICollectionViewLayoutAttributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
        attributes.frame = (boxes[(indexPath as NSIndexPath).item] as! NSValue).cgRectValue
        return attributes
    }

    public override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        (0..<boxes.count).compactMap { layoutAttributesForItem(at: IndexPath(row: $0, section: 0)) }
    }
}

/// Cards that fade with their distance from the middle, which is found through the superview.
final class FadingCardsLayout: UICollectionViewFlowLayout {
    final class Attributes: UICollectionViewLayoutAttributes {
        var anchorPoint: CGPoint = CGPoint(x: 0.5, y: 1)
    }

    override class var layoutAttributesClass: AnyClass { Attributes.self }

    override func prepare() {
        super.prepare()
        guard let view = collectionView else { return }
        let delegate: UICollectionViewDelegateFlowLayout? = view.delegate as? UICollectionViewDelegateFlowLayout
        let width: CGFloat = delegate?.collectionView?(view, layout: self, sizeForItemAt: [0, 0]).width ?? 100
        let screen: UIWindowScene? = UIApplication.shared.connectedScenes.first as? UIWindowScene
        (scrollDirection, minimumLineSpacing) = (.horizontal, 0)
        itemSize = CGSize(width: width, height: screen?.windows.first?.bounds.height ?? 0)
        view.contentInset.left = (view.bounds.width - width) / 2
    }

    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { true }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        guard let view = collectionView, let parent = view.superview,
            let given = super.layoutAttributesForElements(in: rect),
            let copies = NSArray(array: given, copyItems: true) as? [Attributes]
        else { return nil }
        let middle: CGFloat = parent.convert(view.center, to: view).x
        for each in copies { each.alpha = max(0, 1 - abs(each.center.x - middle) / 400) }
        return copies
    }
}

/// Tiles in the shortest of two columns, on a backdrop, in the C spellings that a port from Objective-C keeps.
final class PortedTilesLayout: UICollectionViewLayout {
    final class Backdrop: UICollectionReusableView {
        override class var layerClass: AnyClass { CAGradientLayer.self }

        override func didMoveToWindow() { layer.contentsScale = UIScreen.main.scale }
        override func tintColorDidChange() { backgroundColor = tintColor }
        override func updateConstraints() { super.updateConstraints() }
    }

    var heights: [CGFloat] = [100, UITableView.automaticDimension, 30]
    private(set) var journal: [String] = []
    private var tiles: [UICollectionViewLayoutAttributes] = []
    private var bottoms: [CGFloat] = []

    override var collectionViewContentSize: CGSize { CGSizeMake(collectionView!.bounds.width, bottoms.max() ?? 0) }

    override func prepare() {
        let view: UICollectionView = collectionView!
        let width: CGFloat = view.bounds.width / 2
        let isFlipped: Bool =
            UIView.userInterfaceLayoutDirection(for: view.semanticContentAttribute, relativeTo: .rightToLeft)
            == .rightToLeft
        let flip: CGAffineTransform = CGAffineTransformScale(CGAffineTransformMakeTranslation(2 * width, 0), -1, 1)
        (tiles, bottoms, journal) = ([], [0, 0], [])
        for item in 0..<view.numberOfItems(inSection: 0) {
            var (column, top): (Int, CGFloat) = (NSIntegerMax, CGFLOAT_MAX)
            for (index, bottom) in bottoms.enumerated() where bottom < top { (column, top) = (index, bottom) }
            let height: CGFloat = heights[item] == UITableView.automaticDimension ? 44.5 : heights[item]
            let frame: CGRect = CGRectStandardize(CGRectMake(CGFloat(column) * width, top + height, width, -height))
            let tile: UICollectionViewLayoutAttributes = UICollectionViewLayoutAttributes(forCellWith: [0, item])
            tile.frame = isFlipped ? CGRectApplyAffineTransform(frame, CGAffineTransformInvert(flip)) : frame
            bottoms[column] = CGRectGetMaxY(frame)
            tiles.append(tile)
            journal.append(NSCoder.string(for: tile.frame))
        }
    }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? { tiles }
}
