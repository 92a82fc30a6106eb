import Foundation
import LayoutshotLayout

/// The class that custom layouts inherit from.
@preconcurrency @MainActor
open class UICollectionViewLayout: NSObject, @preconcurrency NSCoding {
    public nonisolated static let automaticDimension: CGFloat = UICollectionViewFlowLayout.automaticSize.height

    weak var attachedView: UICollectionView?
    /// What the built-in layouts answer with. It is empty in any other.
    let engineSlot: EngineSlot = .init()
    /// What has been registered, by kind.
    private(set) var decorationSources: [String: ViewSource] = [:]
    /// What the view is invalidating the layout for, on its way through `invalidateLayout()`.
    private var viewsInvalidation: UICollectionViewLayoutInvalidationContext?

    public override init() {}
    public required init?(coder: NSCoder) {}

    open var collectionView: UICollectionView? { attachedView }
    open class var layoutAttributesClass: AnyClass { UICollectionViewLayoutAttributes.self }
    open class var invalidationContextClass: AnyClass { UICollectionViewLayoutInvalidationContext.self }
    open var developmentLayoutDirection: UIUserInterfaceLayoutDirection { .leftToRight }
    open var flipsHorizontallyInOppositeLayoutDirection: Bool { false }

    open func awakeFromNib() {}
    open func prepareForInterfaceBuilder() {}
    open func encode(with coder: NSCoder) {}

    /// Where templates draw the scene, the one that is named as the kind draws the decoration instead.
    open func register(_ viewClass: AnyClass?, forDecorationViewOfKind kind: String) {
        decorationSources[kind] = viewClass.map(ViewSource.type)
    }
    open func register(_ nib: UINib?, forDecorationViewOfKind kind: String) {
        decorationSources[kind] = nib.map(ViewSource.nib)
    }

    // MARK: Frames

    open func prepare() {}
    open var collectionViewContentSize: CGSize { askEngine { engine, _ in engine.placement.contentSize } ?? .zero }

    open func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        askEngine { try $0.elements(in: engineMirror?.flipped(rect) ?? rect, viewport: $1).map(raisedAttributes(of:)) }
    }

    open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        engineAttributes(of: indexPath.cell)
    }

    open func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        engineAttributes(of: ElementID(.supplementary, kind: elementKind, at: indexPath))
    }

    open func layoutAttributesForDecorationView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        engineAttributes(of: ElementID(.decoration, kind: elementKind, at: indexPath))
    }

    open func targetContentOffset(forProposedContentOffset proposedContentOffset: CGPoint) -> CGPoint {
        proposedContentOffset
    }

    open func targetContentOffset(
        forProposedContentOffset proposedContentOffset: CGPoint, withScrollingVelocity velocity: CGPoint
    ) -> CGPoint {
        proposedContentOffset
    }

    // MARK: Invalidation

    open func invalidateLayout() {
        let context: UICollectionViewLayoutInvalidationContext = viewsInvalidation ?? blankInvalidationContext()
        viewsInvalidation = nil
        invalidateLayout(with: context)
    }

    /// The view goes through `invalidateLayout()`, which is where many layouts empty their caches.
    func invalidateForView(with context: UICollectionViewLayoutInvalidationContext) {
        viewsInvalidation = context
        invalidateLayout()
        viewsInvalidation = nil
    }
    open func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
        attachedView?.sceneDriver?.appChanges?.noteAnimatableChange()
        attachedView?.driver.note(context)
    }
    open func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { false }

    open func invalidationContext(forBoundsChange newBounds: CGRect) -> UICollectionViewLayoutInvalidationContext {
        blankInvalidationContext()
    }

    open func shouldInvalidateLayout(
        forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
        withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
    ) -> Bool {
        attachedView?.standIn(false) ?? false
    }

    open func invalidationContext(
        forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
        withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
    ) -> UICollectionViewLayoutInvalidationContext {
        blankInvalidationContext()
    }

    // MARK: Updates

    open func prepare(forCollectionViewUpdates updateItems: [UICollectionViewUpdateItem]) {}
    open func finalizeCollectionViewUpdates() {}
    open func prepare(forAnimatedBoundsChange oldBounds: CGRect) {}
    open func finalizeAnimatedBoundsChange() {}
    open func prepareForTransition(to newLayout: UICollectionViewLayout) {}
    open func prepareForTransition(from oldLayout: UICollectionViewLayout) {}
    open func finalizeLayoutTransition() {}

    open func initialLayoutAttributesForAppearingItem(at itemIndexPath: IndexPath) -> UICollectionViewLayoutAttributes?
    {
        attachedView?.driver.usualInitialAttributes(.cell, kind: "cell", at: itemIndexPath)
    }

    open func finalLayoutAttributesForDisappearingItem(at itemIndexPath: IndexPath) -> UICollectionViewLayoutAttributes?
    {
        attachedView?.driver.usualFinalAttributes(.cell, kind: "cell", at: itemIndexPath)
    }

    open func initialLayoutAttributesForAppearingSupplementaryElement(ofKind kind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        attachedView?.driver.usualInitialAttributes(.supplementary, kind: kind, at: indexPath)
    }

    open func finalLayoutAttributesForDisappearingSupplementaryElement(ofKind kind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        attachedView?.driver.usualFinalAttributes(.supplementary, kind: kind, at: indexPath)
    }

    open func initialLayoutAttributesForAppearingDecorationElement(ofKind kind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        attachedView?.driver.usualInitialAttributes(.decoration, kind: kind, at: indexPath)
    }

    open func finalLayoutAttributesForDisappearingDecorationElement(ofKind kind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        attachedView?.driver.usualFinalAttributes(.decoration, kind: kind, at: indexPath)
    }

    // MARK: Never called, since views are matched by identity

    open func indexPathsToInsertForSupplementaryView(ofKind elementKind: String) -> [IndexPath] { [] }
    open func indexPathsToDeleteForSupplementaryView(ofKind elementKind: String) -> [IndexPath] { [] }
    open func indexPathsToInsertForDecorationView(ofKind elementKind: String) -> [IndexPath] { [] }
    open func indexPathsToDeleteForDecorationView(ofKind elementKind: String) -> [IndexPath] { [] }

    // MARK: Interactive movement

    open func targetIndexPath(forInteractivelyMovingItem previousIndexPath: IndexPath, withPosition position: CGPoint)
        -> IndexPath
    {
        attachedView?.gestures.movement?.proposal ?? attachedView?.indexPathForItem(at: position) ?? previousIndexPath
    }

    open func layoutAttributesForInteractivelyMovingItem(at indexPath: IndexPath, withTargetPosition position: CGPoint)
        -> UICollectionViewLayoutAttributes
    {
        let attributes: UICollectionViewLayoutAttributes =
            layoutAttributesForItem(at: indexPath)?.duplicateAttributes()
            ?? UICollectionViewLayoutAttributes(forCellWith: indexPath)
        attributes.center = position
        attributes.zIndex = .max
        return attributes
    }

    open func invalidationContext(
        forInteractivelyMovingItems targetIndexPaths: [IndexPath], withTargetPosition targetPosition: CGPoint,
        previousIndexPaths: [IndexPath], previousPosition: CGPoint
    ) -> UICollectionViewLayoutInvalidationContext {
        let context: UICollectionViewLayoutInvalidationContext = blankInvalidationContext()
        context.movement = (previousIndexPaths, targetIndexPaths, targetPosition)
        return context
    }

    open func invalidationContextForEndingInteractiveMovementOfItems(
        toFinalIndexPaths indexPaths: [IndexPath], previousIndexPaths: [IndexPath], movementCancelled: Bool
    ) -> UICollectionViewLayoutInvalidationContext {
        let context: UICollectionViewLayoutInvalidationContext = blankInvalidationContext()
        context.movement = (previousIndexPaths, indexPaths, .zero)
        return context
    }

    // MARK: What the built-in layouts override

    /// The engine's description of this layout; nil for a custom one.
    func engineLayout(in view: UICollectionView) throws -> (any Layout)? { nil }
    /// The axis that the layout says it scrolls along.
    var declaredAxis: Axis? { nil }
    /// Whether the engine measures its cells, so that the view need not offer preferred attributes.
    var isMeasuredByEngine: Bool { false }

    func blankInvalidationContext() -> UICollectionViewLayoutInvalidationContext {
        let wanted = Self.invalidationContextClass as? UICollectionViewLayoutInvalidationContext.Type
        return (wanted ?? UICollectionViewLayoutInvalidationContext.self).init(_blank: ())
    }
}
