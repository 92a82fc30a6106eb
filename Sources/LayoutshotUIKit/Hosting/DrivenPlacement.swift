import Foundation
import LayoutshotLayout

/// A collection view and its layout, as the engine's passes see them.
struct DrivenPlacement: SectionedPlacement, Layout {
    let view: UICollectionView
    let host: Host
    let scrollDirection: Axis
    let adjustedContentInset: Insets
    let isMirroredRightToLeft: Bool
    let effectsReach: CGFloat = 0
    let runsApp: Bool
    let viewSize: CGSize
    private let itemCounts: [Int]

    @MainActor
    init(view: UICollectionView) {
        self.view = view
        host = view.host
        runsApp = view.sceneDriver?.appOwnsContent ?? false
        viewSize = view.bounds.size
        itemCounts = view.itemCounts
        scrollDirection = view.axis
        adjustedContentInset = view.driver.insets
        isMirroredRightToLeft = view.mirrorsElements
    }

    var contentSize: CGSize { host.attempt { view.contentSize.clampedToZero } ?? .zero }
    var isPagingEnabled: Bool { host.attempt { view.isPagingEnabled } ?? false }

    func placement(in context: LayoutContext) -> any Placement { self }

    func prepare(for viewport: Viewport) throws {
        try host.run {
            try view.sceneDriver?.show(viewport)
            guard view.driver.insets != adjustedContentInset, view.sceneDriver?.appChanges == nil else { return }
            host.warnOfNoEffect(
                "changing contentInset after the first layout pass", hint: "set it in prepare() or before")
        }
    }

    func elements(in rect: CGRect, viewport: Viewport) throws -> [LayoutElement] {
        try host.run {
            let driver: LayoutDriver = view.driver
            try view.sceneDriver?.catchUp(with: viewport)
            let elements: [LayoutElement] =
                try driver.layout.isStockLayout
                ? driver.layout.askEngine { engine, _ in try engine.placement.elements(in: rect, viewport: viewport) }
                    ?? []
                : driver.attributes(around: driver.flipped(rect)).map(element(of:)).filter {
                    $0.reach(scrolling: scrollDirection).overlaps(rect)
                }
            if rect == viewport.bounds {
                let viewportTransform = ViewportTransform(
                    viewport: viewport, axis: scrollDirection,
                    direction: isMirroredRightToLeft ? .rightToLeft : .leftToRight)
                driver.shown.elements = elements.filter { !$0.isHidden }.map(viewportTransform.view)
            }
            // An app may add items while it is shown, which the scene learns of at its next step or frame.
            return runsApp ? elements.filter(isCounted) : elements.map(driver.shown.followingContentView)
        }
    }

    func cell(section: Int, item: Int, viewport: Viewport) throws -> LayoutElement? {
        let path = IndexPath(item: item, section: section)
        return try host.run { try view.layoutAttributesForItem(at: path).map(element(of:)) }
            ?? elements(in: .everything, viewport: viewport).first { $0.id == path.cell }
    }

    func restingOffset(proposed: CGFloat, velocity: CGFloat, viewport: Viewport) throws -> CGFloat {
        try restingOffset(along: scrollDirection, proposed: proposed, velocity: velocity, viewport: viewport)
    }

    func restingCrossOffset(proposed: CGFloat, velocity: CGFloat, viewport: Viewport) throws -> CGFloat {
        try restingOffset(along: scrollDirection.cross, proposed: proposed, velocity: velocity, viewport: viewport)
    }

    /// The layout has its say first, and then the delegate. UIKit's velocities are points a millisecond.
    private func restingOffset(along axis: Axis, proposed: CGFloat, velocity: CGFloat, viewport: Viewport) throws
        -> CGFloat
    {
        try host.run {
            let rest: CGFloat = -adjustedContentInset.start(axis)
            let driver: LayoutDriver = view.driver
            let speed: CGPoint = driver.flipped(velocity: CGPoint(along: axis, velocity / 1000, across: 0))
            var target: CGPoint = viewport.bounds.origin
            target[axis] = min(rest + max(proposed, 0), view.lastOffset(along: axis))
            target = view.collectionViewLayout.targetContentOffset(
                forProposedContentOffset: driver.flipped(offset: target), withScrollingVelocity: speed)
            view.sceneDriver?.willEndDragging(velocity: speed, target: &target)
            try ValueCheck().finite(target[axis], "the layout's targetContentOffset")
            return driver.flipped(offset: target)[axis] - rest
        }
    }

    func scroller(inSection section: Int, viewport: Viewport) throws -> SectionScroller? {
        try askEngine { try $0.scroller(inSection: section, viewport: viewport) }
    }

    func visibleItemsHandler(inSection section: Int, viewport: Viewport) throws -> (
        handler: VisibleItemsHandler, context: VisibleItemsContext
    )? {
        try askEngine { try $0.visibleItemsHandler(inSection: section, viewport: viewport) }
    }

    func guides(in rect: CGRect, viewport: Viewport) throws -> [LayoutGuide] {
        try askEngine { try $0.guides(in: rect, viewport: viewport) } ?? []
    }

    func guide(forSection section: Int, viewport: Viewport) throws -> LayoutGuide? {
        try askEngine { try $0.guide(forSection: section, viewport: viewport) }
    }

    private func isCounted(_ element: LayoutElement) -> Bool {
        let section: Int = element.id.section
        return section == ElementID.wholeLayout
            || section < itemCounts.count && element.contentItem.map { $0 < itemCounts[section] } != false
    }

    @MainActor
    private func element(of attributes: UICollectionViewLayoutAttributes) throws -> LayoutElement {
        view.sceneDriver?.warnOfCellGeometry(in: attributes)
        return try view.driver.element(of: attributes)
    }

    /// A subclass of the flow layout may put things anywhere, so the engine's outlines are not its own.
    private func askEngine<Value>(_ question: @Sendable (any SectionedPlacement) throws -> Value?) throws -> Value? {
        try host.run {
            let layout: UICollectionViewLayout = view.collectionViewLayout
            guard layout.isStockLayout || layout is UICollectionViewCompositionalLayout else { return nil }
            return layout.askEngine { engine, _ in try engine.sectioned.flatMap(question) }
        }
    }
}

extension CGSize {
    /// An empty layout often comes out at minus one spacing, which UIKit accepts.
    fileprivate var clampedToZero: CGSize { CGSize(width: max(width, 0), height: max(height, 0)) }
}
