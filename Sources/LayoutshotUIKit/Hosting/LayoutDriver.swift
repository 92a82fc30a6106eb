import Foundation
import LayoutshotLayout

/// Calls a collection view's layout when and as UIKit does.
@MainActor
final class LayoutDriver {
    unowned let view: UICollectionView
    private(set) lazy var shown: ShownElements = .init(view: view)

    /// What sizes the elements; nil when nothing does.
    var content: (any LayoutContent)?
    /// What the built-in layouts measure up to, in place of the bounds. It may be longer, or far past the end.
    var givenViewport: Viewport?
    /// Whether an invalidation's `contentOffsetAdjustment` moves the view.
    var appliesOffsetAdjustments: Bool = true
    var sizing: SizingProgress = .init()
    /// The batch that the layout is being told of.
    var update: PendingBatch?

    private(set) var isValid: Bool = false
    private var isPreparing: Bool = false
    /// UIKit does not ask again for a rectangle that it has, until the layout is invalidated.
    private var lastQuery: (rect: CGRect, container: Container, attributes: [UICollectionViewLayoutAttributes])?

    init(view: UICollectionView) { self.view = view }

    var layout: UICollectionViewLayout { view.collectionViewLayout }

    var context: LayoutContext {
        var traits: Traits = view.host.variant.traits
        traits.direction = view.effectiveUserInterfaceLayoutDirection == .rightToLeft ? .rightToLeft : .leftToRight
        let counted = RecountedContent(itemCounts: view.itemCounts, base: content)
        return LayoutContext(container: view.container, traits: traits, content: counted, log: view.host.log)
    }

    /// UIKit's `adjustedContentInset`. A compositional layout keeps out of the safe area across its axis by itself.
    var insets: Insets {
        let own: Insets? =
            layout is UICollectionViewCompositionalLayout
            ? layout.askEngine { engine, _ in engine.sectioned?.adjustedContentInset } : nil
        return own ?? view.adjustedContentInset.lowered
    }

    var viewport: Viewport {
        givenViewport ?? Viewport(bounds: layoutBounds, insets: view.adjustedContentInset.lowered)
    }

    // MARK: Invalidation

    /// Invalidates the layout through its own method, with a context of its own class.
    func invalidate(_ describe: (UICollectionViewLayoutInvalidationContext) -> Void) {
        let context: UICollectionViewLayoutInvalidationContext = layout.blankInvalidationContext()
        describe(context)
        invalidate(with: context)
    }

    func invalidate(with context: UICollectionViewLayoutInvalidationContext) {
        if context.invalidateDataSourceCounts {
            sizing = SizingProgress()
            layout.engineSlot.engine = nil
        }
        layout.invalidateForView(with: context)
        isValid = false
        lastQuery = nil
    }

    /// Where every invalidation ends.
    func note(_ context: UICollectionViewLayoutInvalidationContext) {
        isValid = false
        lastQuery = nil
        if view.host.runsCells, !isPreparing { view.backing.setNeedsLayout() }
        // A scroll is about to set the offset itself, and moving the view from within it would never end.
        guard appliesOffsetAdjustments, !context.isForScrolling, context.contentOffsetAdjustment != .zero else {
            return
        }
        view.contentOffset = view.bounds.moved(by: context.contentOffsetAdjustment).origin
    }

    func forgetAttributes() { lastQuery = nil }

    func boundsWillChange(to newBounds: CGRect) {
        let isScrolling: Bool = newBounds.size == view.bounds.size
        if !isScrolling { sizing = SizingProgress() }
        guard layout.shouldInvalidateLayout(forBoundsChange: newBounds) else { return }
        let context: UICollectionViewLayoutInvalidationContext = layout.invalidationContext(forBoundsChange: newBounds)
        // The new bounds are about to replace whatever offset an adjustment would make.
        context.isForScrolling = isScrolling
        context.contentOffsetAdjustment = .zero
        layout.invalidateForView(with: context)
    }

    func change(from old: UICollectionViewLayout) {
        let isOnScreen: Bool = !shown.elements.isEmpty
        layout.attachedView = view
        // The counts come later, and an override of `invalidateLayout` may ask for them.
        guard view.dataSource != nil else {
            old.attachedView = nil
            isValid = false
            lastQuery = nil
            return
        }
        if isOnScreen {
            old.prepareForTransition(to: layout)
            layout.prepareForTransition(from: old)
        }
        invalidate { $0.isEverything = true }
        if isOnScreen {
            prepareIfNeeded()
            for each in [old, layout] { each.finalizeLayoutTransition() }
        }
        old.attachedView = nil
    }

    // MARK: Passes

    /// Invalidations that `prepare` itself causes, as by setting `itemSize`, do not call for another.
    func prepareIfNeeded() {
        guard !isValid, !isPreparing else { return }
        isPreparing = true
        defer { isPreparing = false }
        layout.prepare()
        view.contentSize = layout.collectionViewContentSize
        isValid = true
        lastQuery = nil
    }

    /// One pass at the view's own offset: it ends with what is on screen.
    func layOut() throws {
        guard !isPreparing, update == nil, view.bounds.width > 0, view.bounds.height > 0 else { return }
        chooseAxis()
        view.keepAtRest()
        try settle()
        shown.elements = try ScrollView(layout: DrivenPlacement(view: view), context: context).screen(in: viewport)
            .elements
    }

    /// The layout's attributes for `rect`, widened as UIKit widens it to multiples of the view's size.
    func attributes(around rect: CGRect) -> [UICollectionViewLayoutAttributes] {
        prepareIfNeeded()
        // A view with no size shows nothing, and has no multiples to widen to.
        guard view.bounds.width > 0, view.bounds.height > 0 else { return [] }
        // Sections scroll sideways without invalidating anything.
        if layout is UICollectionViewCompositionalLayout { return layout.layoutAttributesForElements(in: rect) ?? [] }
        let wide: CGRect = widened(rect)
        if let lastQuery, lastQuery.rect == wide, lastQuery.container == view.container { return lastQuery.attributes }
        let attributes: [UICollectionViewLayoutAttributes] = layout.layoutAttributesForElements(in: wide) ?? []
        lastQuery = (wide, view.container, attributes)
        return attributes
    }

    /// Finds the scroll axis. The insets depend on it, so a layout that was prepared for the other one starts again.
    func chooseAxis() {
        if layout.isStockLayout || shown.elements.isEmpty { view.axis = layout.declaredAxis ?? view.axis }
        prepareIfNeeded()
        let insets: UIEdgeInsets = view.adjustedContentInset
        view.axis = likelyAxis
        if view.adjustedContentInset != insets { invalidate { $0.isEverything = true } }
    }

    /// The axis that the content overflows on, since a custom layout does not say.
    private var likelyAxis: Axis {
        if let axis = layout.declaredAxis, layout.isStockLayout || layout is UICollectionViewCompositionalLayout {
            return axis
        }
        let overflowing: [Axis] = Axis.allCases.filter(view.overflows)
        if overflowing.count == 1 { return overflowing[0] }
        return layout.declaredAxis
            ?? (view.alwaysBounceHorizontal && !view.alwaysBounceVertical ? .horizontal : .vertical)
    }

    private func widened(_ rect: CGRect) -> CGRect {
        var wide: CGRect = rect.intersection(CGRect(origin: .zero, size: view.contentSize).union(view.bounds))
        guard !wide.isNull else { return view.bounds }
        for axis in Axis.allCases {
            let page: CGFloat = view.bounds.size[axis]
            let start: CGFloat = (wide.start(axis) / page).rounded(.down) * page
            wide.size[axis] = (wide.end(axis) / page).rounded(.up) * page - start
            wide.origin[axis] = start
        }
        return wide
    }
}
