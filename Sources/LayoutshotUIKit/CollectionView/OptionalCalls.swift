import Foundation

/// Not for apps to name. Each call gives nil when the delegate does not implement the method.
@preconcurrency @MainActor
public struct _OptionalFlowCalls {
    let delegate: any UICollectionViewDelegateFlowLayout

    public func callAsFunction(
        _ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt indexPath: IndexPath
    ) -> CGSize? {
        view.answer { delegate.collectionView(view, layout: layout, sizeForItemAt: indexPath) }
    }

    public func callAsFunction(_ view: UICollectionView, layout: UICollectionViewLayout, insetForSectionAt section: Int)
        -> UIEdgeInsets?
    {
        view.answer { delegate.collectionView(view, layout: layout, insetForSectionAt: section) }
    }

    public func callAsFunction(
        _ view: UICollectionView, layout: UICollectionViewLayout, minimumLineSpacingForSectionAt section: Int
    ) -> CGFloat? {
        view.answer { delegate.collectionView(view, layout: layout, minimumLineSpacingForSectionAt: section) }
    }

    public func callAsFunction(
        _ view: UICollectionView, layout: UICollectionViewLayout, minimumInteritemSpacingForSectionAt section: Int
    ) -> CGFloat? {
        view.answer { delegate.collectionView(view, layout: layout, minimumInteritemSpacingForSectionAt: section) }
    }

    public func callAsFunction(
        _ view: UICollectionView, layout: UICollectionViewLayout, referenceSizeForHeaderInSection section: Int
    ) -> CGSize? {
        view.answer { delegate.collectionView(view, layout: layout, referenceSizeForHeaderInSection: section) }
    }

    public func callAsFunction(
        _ view: UICollectionView, layout: UICollectionViewLayout, referenceSizeForFooterInSection section: Int
    ) -> CGSize? {
        view.answer { delegate.collectionView(view, layout: layout, referenceSizeForFooterInSection: section) }
    }
}

/// Not for apps to name. The call gives nil when the data source does not implement the method.
@preconcurrency @MainActor
public struct _OptionalSectionCount {
    let dataSource: any UICollectionViewDataSource

    public func callAsFunction(in view: UICollectionView) -> Int? {
        view.answer { dataSource.numberOfSections(in: view) }
    }
}

// Objective-C's optional call goes on as a chain, as in `delegate.collectionView?(…).height`. Ours ends in an optional.
extension Optional where Wrapped == CGSize {
    public var width: CGFloat? { self?.width }
    public var height: CGFloat? { self?.height }
}

extension Optional where Wrapped == UIEdgeInsets {
    public var top: CGFloat? { self?.top }
    public var left: CGFloat? { self?.left }
    public var bottom: CGFloat? { self?.bottom }
    public var right: CGFloat? { self?.right }
}
