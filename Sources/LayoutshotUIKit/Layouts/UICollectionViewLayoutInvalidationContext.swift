import Foundation

/// Which parts of a layout are out of date.
@preconcurrency @MainActor
open class UICollectionViewLayoutInvalidationContext: NSObject {
    open var contentOffsetAdjustment: CGPoint = .zero
    open var contentSizeAdjustment: CGSize = .zero
    public private(set) var invalidatedItemIndexPaths: [IndexPath]?
    public private(set) var invalidatedSupplementaryIndexPaths: [String: [IndexPath]]?
    public private(set) var invalidatedDecorationIndexPaths: [String: [IndexPath]]?

    var isEverything: Bool = false
    var changesCounts: Bool = false
    /// Whether only the content offset has changed.
    var isForScrolling: Bool = false
    var movement: (previous: [IndexPath], targets: [IndexPath], point: CGPoint)?

    public override init() {}

    /// Not for apps. Subclasses inherit it, which lets `invalidationContextClass` be instantiated.
    public required convenience init(_blank: Void) { self.init() }

    open var invalidateEverything: Bool { isEverything }
    open var invalidateDataSourceCounts: Bool { isEverything || changesCounts }

    open var previousIndexPathsForInteractivelyMovingItems: [IndexPath]? { movement?.previous }
    open var targetIndexPathsForInteractivelyMovingItems: [IndexPath]? { movement?.targets }
    open var interactiveMovementTarget: CGPoint { movement?.point ?? .zero }

    open func invalidateItems(at indexPaths: [IndexPath]) {
        invalidatedItemIndexPaths = (invalidatedItemIndexPaths ?? []) + indexPaths
    }

    open func invalidateSupplementaryElements(ofKind elementKind: String, at indexPaths: [IndexPath]) {
        invalidatedSupplementaryIndexPaths = (invalidatedSupplementaryIndexPaths ?? [:])
            .merging([elementKind: indexPaths], uniquingKeysWith: +)
    }

    open func invalidateDecorationElements(ofKind elementKind: String, at indexPaths: [IndexPath]) {
        invalidatedDecorationIndexPaths = (invalidatedDecorationIndexPaths ?? [:])
            .merging([elementKind: indexPaths], uniquingKeysWith: +)
    }
}

/// Which parts of a flow layout are out of date.
open class UICollectionViewFlowLayoutInvalidationContext: UICollectionViewLayoutInvalidationContext {
    open var invalidateFlowLayoutDelegateMetrics: Bool = true
    open var invalidateFlowLayoutAttributes: Bool = true
}
