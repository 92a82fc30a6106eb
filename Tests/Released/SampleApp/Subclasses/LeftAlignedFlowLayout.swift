import UIKit

/// Packs each line to the left, as tags are.
final class LeftAlignedFlowLayout: UICollectionViewFlowLayout {
    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        let all: [UICollectionViewLayoutAttributes]? = super.layoutAttributesForElements(in: rect)?.compactMap {
            $0.copy() as? UICollectionViewLayoutAttributes
        }
        var left: CGFloat = 0
        var bottom: CGFloat = -1
        for attributes in all ?? [] where attributes.representedElementKind == nil {
            if attributes.frame.minY >= bottom { left = inset(of: attributes.indexPath.section).left }
            attributes.frame.origin.x = left
            left += attributes.frame.width + spacing(in: attributes.indexPath.section)
            bottom = max(bottom, attributes.frame.maxY)
        }
        return all
    }

    private var delegate: UICollectionViewDelegateFlowLayout? {
        collectionView?.delegate as? UICollectionViewDelegateFlowLayout
    }

    private func inset(of section: Int) -> UIEdgeInsets {
        guard let collectionView else { return sectionInset }
        return delegate?.collectionView?(collectionView, layout: self, insetForSectionAt: section) ?? sectionInset
    }

    private func spacing(in section: Int) -> CGFloat {
        guard let collectionView, let delegate,
            let spacing = delegate.collectionView?(
                collectionView, layout: self, minimumInteritemSpacingForSectionAt: section)
        else { return minimumInteritemSpacing }
        return spacing
    }
}

/// Holds the view, as a view controller does, and implements only some of the optional methods.
final class TagController: NSObject, UICollectionViewDataSource, UICollectionViewDelegateFlowLayout {
    weak var collectionView: UICollectionView?
    var widths: [CGFloat] = [100, 60, 80, 120, 50]

    func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int { widths.count }

    func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell
    {
        collectionView.dequeueReusableCell(withReuseIdentifier: "tag", for: indexPath)
    }

    func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        sizeForItemAt indexPath: IndexPath
    ) -> CGSize {
        CGSize(width: widths[indexPath.item], height: 30)
    }

    func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        insetForSectionAt section: Int
    ) -> UIEdgeInsets {
        UIEdgeInsets(top: 5, left: 12, bottom: 5, right: 12)
    }
}
