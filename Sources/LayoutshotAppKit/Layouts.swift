import LayoutshotUIKit

// These two are classes of their own because AppKit's `super` answers with a list that is never nil.

/// Items in lines, by the rules of UIKit's flow layout.
open class NSCollectionViewFlowLayout: UICollectionViewFlowLayout {
    open override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes] {
        super.layoutAttributesForElements(in: rect) ?? []
    }
}

/// Sections of groups of items, by the rules of UIKit's compositional layout.
open class NSCollectionViewCompositionalLayout: UICollectionViewCompositionalLayout {
    open override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes] {
        super.layoutAttributesForElements(in: rect) ?? []
    }
}

extension NSCollectionViewFlowLayout: RenamedLayout {
    package nonisolated static var renamedClass: AnyClass { NSCollectionViewFlowLayout.self }
}

extension NSCollectionViewCompositionalLayout: RenamedLayout {
    package nonisolated static var renamedClass: AnyClass { NSCollectionViewCompositionalLayout.self }
}

extension UICollectionViewLayoutAttributes {
    public convenience init(forItemWith indexPath: IndexPath) { self.init(forCellWith: indexPath) }

    @_disfavoredOverload public var indexPath: IndexPath? {
        get { requiredIndexPath }
        set { requiredIndexPath = newValue ?? requiredIndexPath }
    }
}

extension UICollectionViewLayoutInvalidationContext {
    @_disfavoredOverload public func invalidateItems(at indexPaths: Set<IndexPath>) {
        invalidateItems(at: indexPaths.sorted())
    }

    @_disfavoredOverload public func invalidateSupplementaryElements(
        ofKind elementKind: String, at indexPaths: Set<IndexPath>
    ) {
        invalidateSupplementaryElements(ofKind: elementKind, at: indexPaths.sorted())
    }

    @_disfavoredOverload public func invalidateDecorationElements(
        ofKind elementKind: String, at indexPaths: Set<IndexPath>
    ) {
        invalidateDecorationElements(ofKind: elementKind, at: indexPaths.sorted())
    }
}
