import Foundation
import LayoutshotLayout
import LayoutshotScene

extension LintContext {
    /// How far the view is scrolled to learn what moves with it, in points: a pixel at least, at any scale.
    var nudge: CGFloat { max(2, 2 * pixel) }

    /// What is in view at `position`, with everything in it measured.
    func sample(at position: ScrollPosition) throws -> Sample {
        let viewport: Viewport = try view.prepare(at: position)
        // Users' layouts count rows from the rectangle, so they are asked for no more than UIKit would ask.
        var rect: CGRect = viewport.bounds
        if isBuiltIn {
            rect = rect.shrunk(
                by: Insets(along: axis.cross, start: -rect.size[axis.cross], end: -rect.size[axis.cross]))
        }
        if isBuiltIn { rect = rect.shrunk(by: Insets(along: axis, start: -100, end: -100)) }
        var sample: Sample = try sample(of: viewport.bounds, asking: rect, position: position, viewport: viewport)
        if !isBuiltIn { sample.moving = try movingElements(in: sample) }
        return sample
    }

    /// Where the layout puts what is in view at `position`.
    func frames(at position: ScrollPosition) throws -> [ElementID: CGRect] {
        let viewport: Viewport = try view.prepare(at: position)
        return Dictionary(
            try view.placement.elements(in: viewport.bounds, viewport: viewport).map { ($0.id, $0.frame) }
        ) { first, _ in first }
    }

    /// The first two groups or lines of a built-in section, with nothing measured.
    func firstRows(of outline: LayoutGuide) throws -> Sample {
        var rect: CGRect = outline.innerFrame.shrunk(by: outline.insets.only(axis))
        let rows: CGFloat = outline.facts?.rowSize.map { $0[axis] + max(0, outline.spacing) + 1 } ?? 100
        rect.size[axis] = min(rect.size[axis], rows, viewSize[axis])
        rect.origin[axis.cross] = unreached.bounds.start(axis.cross)
        rect.size[axis.cross] = viewSize[axis.cross]
        let position = ScrollPosition(offset: max(0, outline.frame.start(axis)))
        return try sample(of: rect, asking: rect, position: position, viewport: unreached)
    }

    /// The part of the content that scrolling can bring into view, with the scroll view's own `contentInset`.
    func reachableRect(in sample: Sample) -> CGRect {
        let inset: Insets = view.context.container.contentInset
        let length: CGFloat = max(sample.contentSize[axis], viewSize[axis] - view.insets.sum(axis)) + inset.sum(axis)
        // A built-in layout that is too wide is a mistake, unless a pinned column shows that it is meant to scroll.
        let fitsAcross: Bool = isBuiltIn && !sample.elements.contains { $0.isPinnedAcross && $0.id.category == .cell }
        let breadth: CGFloat = fitsAcross ? 0 : sample.contentSize[axis.cross] + view.insets.sum(axis.cross)
        return CGRect(
            origin: CGPoint(along: axis, -inset.start(axis), across: -view.insets.start(axis.cross)),
            size: CGSize(along: axis, length, across: max(breadth, viewSize[axis.cross])))
    }

    private func sample(of bounds: CGRect, asking rect: CGRect, position: ScrollPosition, viewport: Viewport) throws
        -> Sample
    {
        let found: [LayoutElement] = try view.placement.elements(in: rect, viewport: viewport)
        var sample = Sample(position: position, viewport: viewport, contentSize: view.placement.contentSize)
        for element in found where element.id.category != .decoration && !element.isHidden && element.alpha > 0 {
            if !isBuiltIn { try element.validate(itemCounts: view.context.itemCounts) }
            let reach: CGRect = element.reach(scrolling: axis)
            if reach.overlaps(bounds) {
                sample.elements.append(element)
            } else if reach.start(axis) < rect.end(axis), reach.end(axis) > rect.start(axis) {
                sample.strays.append(element)
            }
        }
        sample.elements.sort { $0.id < $1.id }
        // A cell that sticks out of its group may be in view when the group is not.
        let boxes: CGRect = sample.elements.reduce(bounds) {
            $1.id.category == .cell ? $0.union($1.box(scrolling: axis)) : $0
        }
        let near: CGRect = boxes.intersection(bounds.insetBy(dx: -4 * viewSize.width, dy: -4 * viewSize.height))
        sample.groups =
            try view.sectioned?.guides(in: near.isNull ? bounds : near, viewport: viewport).filter { $0.depth > 0 }
            ?? []
        return sample
    }

    private func movingElements(in sample: Sample) throws -> Set<ElementID> {
        var position: ScrollPosition = sample.position
        position.offset += nudge
        let later: [ElementID: CGRect] = try frames(at: position)
        return Set(sample.elements.filter { later[$0.id, default: $0.frame] != $0.frame }.map(\.id))
    }
}
