import Foundation

/// Gives a flow layout its sizes and spacings. Every method is optional.
@preconcurrency @MainActor
public protocol UICollectionViewDelegateFlowLayout: UICollectionViewDelegate {
    func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt indexPath: IndexPath)
        -> CGSize
    func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, insetForSectionAt section: Int)
        -> UIEdgeInsets
    func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, minimumLineSpacingForSectionAt section: Int
    ) -> CGFloat
    func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, minimumInteritemSpacingForSectionAt section: Int
    ) -> CGFloat
    func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, referenceSizeForHeaderInSection section: Int
    ) -> CGSize
    func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, referenceSizeForFooterInSection section: Int
    ) -> CGSize
}

extension UICollectionViewDelegateFlowLayout {
    /// Makes `delegate.collectionView?(…)` compile without Objective-C's optional methods.
    public var collectionView: _OptionalFlowCalls? { _OptionalFlowCalls(delegate: self) }

    public func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt indexPath: IndexPath
    ) -> CGSize {
        view.standIn((layout as? UICollectionViewFlowLayout)?.itemSize ?? .zero)
    }

    public func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, insetForSectionAt section: Int)
        -> UIEdgeInsets
    {
        view.standIn((layout as? UICollectionViewFlowLayout)?.sectionInset ?? .zero)
    }

    public func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, minimumLineSpacingForSectionAt section: Int
    ) -> CGFloat {
        view.standIn((layout as? UICollectionViewFlowLayout)?.minimumLineSpacing ?? 0)
    }

    public func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, minimumInteritemSpacingForSectionAt section: Int
    ) -> CGFloat {
        view.standIn((layout as? UICollectionViewFlowLayout)?.minimumInteritemSpacing ?? 0)
    }

    public func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, referenceSizeForHeaderInSection section: Int
    ) -> CGSize {
        view.standIn((layout as? UICollectionViewFlowLayout)?.headerReferenceSize ?? .zero)
    }

    public func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, referenceSizeForFooterInSection section: Int
    ) -> CGSize {
        view.standIn((layout as? UICollectionViewFlowLayout)?.footerReferenceSize ?? .zero)
    }
}
