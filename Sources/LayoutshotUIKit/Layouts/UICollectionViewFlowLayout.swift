import Foundation
import LayoutshotLayout

/// Items in lines. A subclass gets the engine's frames from `super`, as new objects each time.
open class UICollectionViewFlowLayout: UICollectionViewLayout {
    public enum SectionInsetReference: Int, Sendable { case fromContentInset, fromSafeArea, fromLayoutMargins }

    public nonisolated static let automaticSize: CGSize = FlowLayout.automaticSize

    open var scrollDirection: UICollectionView.ScrollDirection = .vertical {
        didSet { changed(oldValue, scrollDirection) }
    }
    open var itemSize: CGSize = .init(width: 50, height: 50) { didSet { changed(oldValue, itemSize) } }
    open var estimatedItemSize: CGSize = .zero { didSet { changed(oldValue, estimatedItemSize) } }
    open var minimumLineSpacing: CGFloat = 10 { didSet { changed(oldValue, minimumLineSpacing) } }
    open var minimumInteritemSpacing: CGFloat = 10 { didSet { changed(oldValue, minimumInteritemSpacing) } }
    open var headerReferenceSize: CGSize = .zero { didSet { changed(oldValue, headerReferenceSize) } }
    open var footerReferenceSize: CGSize = .zero { didSet { changed(oldValue, footerReferenceSize) } }
    open var sectionInset: UIEdgeInsets = .zero { didSet { changed(oldValue, sectionInset) } }
    open var sectionInsetReference: SectionInsetReference = .fromContentInset {
        didSet { changed(oldValue, sectionInsetReference) }
    }
    open var sectionHeadersPinToVisibleBounds: Bool = false {
        didSet { changed(oldValue, sectionHeadersPinToVisibleBounds) }
    }
    open var sectionFootersPinToVisibleBounds: Bool = false {
        didSet { changed(oldValue, sectionFootersPinToVisibleBounds) }
    }

    /// The delegate's answers, which a change of bounds alone does not refresh.
    private var delegateMetrics: [FlowSection]?

    open override class var invalidationContextClass: AnyClass { UICollectionViewFlowLayoutInvalidationContext.self }

    open override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
        let flow: UICollectionViewFlowLayoutInvalidationContext? =
            context as? UICollectionViewFlowLayoutInvalidationContext
        if context.invalidateDataSourceCounts || flow?.invalidateFlowLayoutDelegateMetrics != false {
            delegateMetrics = nil
        }
        if delegateMetrics == nil || flow?.invalidateFlowLayoutAttributes != false { engineSlot.engine = nil }
        super.invalidateLayout(with: context)
    }

    open override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
        sectionHeadersPinToVisibleBounds || sectionFootersPinToVisibleBounds
            || newBounds.size != attachedView?.bounds.size
    }

    open override func invalidationContext(forBoundsChange newBounds: CGRect)
        -> UICollectionViewLayoutInvalidationContext
    {
        let context: UICollectionViewLayoutInvalidationContext = super.invalidationContext(forBoundsChange: newBounds)
        context.keepFlowMetrics(andAttributes: newBounds.size == attachedView?.bounds.size)
        return context
    }

    override var declaredAxis: Axis? { scrollDirection.lowered }
    override var isMeasuredByEngine: Bool { estimatedItemSize != .zero }

    override func engineLayout(in view: UICollectionView) throws -> (any Layout)? {
        var flow = FlowLayout(
            scrollDirection: scrollDirection.lowered, itemSize: itemSize, minimumLineSpacing: minimumLineSpacing,
            minimumInteritemSpacing: minimumInteritemSpacing, sectionInset: sectionInset.lowered)
        flow.estimatedItemSize = estimatedItemSize
        flow.sectionInsetReference = FlowLayout.SectionInsetReference.allCases[sectionInsetReference.rawValue]
        flow.headerReferenceSize = headerReferenceSize
        flow.footerReferenceSize = footerReferenceSize
        flow.sectionHeadersPinToVisibleBounds = sectionHeadersPinToVisibleBounds
        flow.sectionFootersPinToVisibleBounds = sectionFootersPinToVisibleBounds
        let sections: [FlowSection] =
            delegateMetrics ?? view.itemCounts.indices.map { askDelegate(of: view, section: $0) }
        delegateMetrics = sections
        flow.sectionProvider = { index, _ in sections.indices.contains(index) ? sections[index] : nil }
        return flow
    }

    private func askDelegate(of view: UICollectionView, section: Int) -> FlowSection {
        guard let delegate = view.delegate as? any UICollectionViewDelegateFlowLayout else { return FlowSection() }
        let ask: _OptionalFlowCalls = _OptionalFlowCalls(delegate: delegate)
        var sizes: [CGSize] = []
        while sizes.count < view.itemCounts[section],
            let size = ask(
                view, layout: self,
                sizeForItemAt: view.dataSourcePath(of: IndexPath(item: sizes.count, section: section)))
        {
            sizes.append(size)
        }
        var metrics = FlowSection(
            minimumLineSpacing: ask(view, layout: self, minimumLineSpacingForSectionAt: section),
            minimumInteritemSpacing: ask(view, layout: self, minimumInteritemSpacingForSectionAt: section),
            sectionInset: ask(view, layout: self, insetForSectionAt: section)?.lowered,
            headerReferenceSize: ask(view, layout: self, referenceSizeForHeaderInSection: section),
            footerReferenceSize: ask(view, layout: self, referenceSizeForFooterInSection: section))
        if !sizes.isEmpty { metrics.sizeForItem = { [sizes] in sizes[min($0, sizes.count - 1)] } }
        return metrics
    }

    /// Subclasses set properties in their initializers, where an override of `invalidateLayout` must not run yet.
    private func changed<Value: Equatable>(_ old: Value, _ new: Value) {
        guard old != new, attachedView != nil else { return }
        engineSlot.engine = nil
        invalidateLayout()
    }
}

extension UICollectionViewLayoutInvalidationContext {
    /// Tells a flow layout that its delegate need not be asked again.
    func keepFlowMetrics(andAttributes keepsAttributes: Bool) {
        guard let flow = self as? UICollectionViewFlowLayoutInvalidationContext else { return }
        flow.invalidateFlowLayoutDelegateMetrics = false
        flow.invalidateFlowLayoutAttributes = !keepsAttributes
    }
}
