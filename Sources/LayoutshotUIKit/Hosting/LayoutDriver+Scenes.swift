import Foundation
import LayoutshotLayout

extension LayoutDriver {
    /// UIKit's `adjustedContentInset`. A compositional layout keeps out of the safe area across its axis by itself.
    var insets: Insets {
        let own: Insets? =
            layout is UICollectionViewCompositionalLayout
            ? layout.askEngine { engine, _ in engine.sectioned?.adjustedContentInset } : nil
        return own ?? view.adjustedContentInset.lowered
    }

    func take(_ content: any LayoutContent) {
        self.content = content
        (view.dataSource as? CountedDataSource)?.counts = content.itemCounts
    }

    /// Lays a scene's content out at rest.
    func start() throws {
        invalidate { $0.isEverything = true }
        view.axis = layout.declaredAxis ?? view.axis
        move(to: view.restingOffset)
        chooseAxis()
        // Carousels set their insets in `prepare`, which moves the resting place.
        for _ in 0..<2 {
            move(to: CGPoint(x: 0 - insets.leading, y: 0 - insets.top))
            try settle()
        }
        let cross: Axis = view.axis.cross
        if view.contentSize[cross] > view.bounds.size[cross] + 1, !(layout is UICollectionViewCompositionalLayout) {
            view.host.warn(
                .uikitTwoAxes,
                "the content is larger than the view on both axes, and only the \(view.axis.rawValue) one scrolls here",
                hint: "set alwaysBounceHorizontal or alwaysBounceVertical to choose the axis")
        }
    }

    /// Wheels and cubes hand their cells an anchor point or a transform of their own, and look quite different without.
    func warnOfCellGeometry(in attributes: UICollectionViewLayoutAttributes) {
        guard content != nil, inspectedClasses.insert(ObjectIdentifier(type(of: attributes))).inserted else { return }
        for mirror in sequence(first: Mirror(reflecting: attributes), next: \.superclassMirror)
        where mirror.subjectType != UICollectionViewLayoutAttributes.self {
            for name in mirror.children.compactMap(\.label)
            where ["anchor", "transform", "parallax"].contains(where: { name.lowercased().contains($0) }) {
                view.host.warnOfNoEffect(
                    "\(mirror.subjectType).\(name)",
                    hint: "a cell's apply(_:) is not run; put it in the attributes' own center and transform")
            }
        }
    }

    /// Scrolls to where a scene wants the view, with everything before that measured.
    func show(_ viewport: Viewport) throws {
        // Between new counts and their update items, UIKit asks a layout for no attributes.
        guard update == nil || update?.announced != nil else { return prepareIfNeeded() }
        let axis: Axis = view.axis
        let length: CGFloat = view.bounds.size[view.axis]
        sceneViewport = nil
        try measure(upTo: viewport.bounds.end(axis) - length)
        sceneViewport = viewport
        prepareIfNeeded()
        if layout.isMeasuredByEngine { view.contentSize = layout.collectionViewContentSize }
        // The end is found by asking for an offset far beyond it, which no app's code should see.
        var offset: CGPoint = viewport.bounds.origin
        if offset[axis] > view.lastOffset(along: axis) + length { offset[axis] = view.lastOffset(along: axis) }
        move(to: offset)
        try settle()
    }

    /// Makes sure that a scene's query is answered at its own viewport.
    func catchUp(with viewport: Viewport) throws {
        guard content != nil else { return }
        if update?.announced == nil { update = nil }
        if !isValid || sceneViewport?.bounds != viewport.bounds
            || sceneViewport?.sectionOffsets != viewport.sectionOffsets
        {
            try show(viewport)
        }
    }
}
