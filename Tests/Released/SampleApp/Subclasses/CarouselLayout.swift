import CoreGraphics
import QuartzCore
import UIKit

/// A line of cards that shrink and turn away from the centre, and come to rest in it.
final class CarouselLayout: UICollectionViewFlowLayout {
    override init() {
        super.init()
        scrollDirection = .horizontal
        minimumLineSpacing = 20
    }

    required init?(coder: NSCoder) { super.init(coder: coder) }

    override func prepare() {
        super.prepare()
        guard let collectionView else { return }
        itemSize = CGSize(width: 200, height: collectionView.bounds.height - 100)
        let side: CGFloat = (collectionView.bounds.width - itemSize.width) / 2
        collectionView.contentInset = UIEdgeInsets(top: 0, left: side, bottom: 0, right: side)
        collectionView.decelerationRate = .fast
    }

    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { true }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        super.layoutAttributesForElements(in: rect)?.map(turned)
    }

    override func targetContentOffset(
        forProposedContentOffset proposed: CGPoint, withScrollingVelocity velocity: CGPoint
    ) -> CGPoint {
        guard let collectionView else { return proposed }
        let target: CGRect = CGRect(origin: proposed, size: collectionView.bounds.size)
        let gaps: [CGFloat] = super.layoutAttributesForElements(in: target)?.map { $0.center.x - target.midX } ?? []
        return CGPoint(x: proposed.x + (gaps.min { abs($0) < abs($1) } ?? 0), y: proposed.y)
    }

    private func turned(_ attributes: UICollectionViewLayoutAttributes) -> UICollectionViewLayoutAttributes {
        let steps: CGFloat =
            (attributes.center.x - (collectionView?.bounds.midX ?? 0)) / (itemSize.width + minimumLineSpacing)
        let amount: CGFloat = max(-1, min(steps, 1))
        var transform: CATransform3D = CATransform3DIdentity
        transform.m34 = -1 / 500
        transform = CATransform3DRotate(transform, amount * .pi / 6, 0, 1, 0)
        attributes.transform3D = CATransform3DScale(transform, 1 - abs(amount) / 5, 1 - abs(amount) / 5, 1)
        attributes.zIndex = -Int(abs(steps) * 10)
        attributes.alpha = 1 - abs(amount) / 2
        return attributes
    }
}
