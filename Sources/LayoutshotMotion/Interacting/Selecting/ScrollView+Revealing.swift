import Foundation
import LayoutshotLayout

extension ScrollView {
    /// How much of the view's two ends is hidden by what stays there, in points.
    private typealias Cover = (start: CGFloat, end: CGFloat)

    /// A cell moves as the rows before it are measured. It is followed this many times.
    private static let revealingRounds: Int = 50

    /// The position nearest to `start` at which a cell is clear of the bars, of pinned headers and footers, and of frozen
    /// rows and columns. A scroller that pages rests on a page. Of a cell that is longer than the view, the start shows.
    func position(revealing id: ElementID, from start: ScrollPosition) throws -> ScrollPosition {
        var position: ScrollPosition = start
        var covers: [Axis: Cover] = [:]
        for _ in 0..<Self.revealingRounds {
            guard let cell = try placement.cell(section: id.section, item: id.item, viewport: prepare(at: position))
            else { break }
            var next: ScrollPosition = position
            for each in try maximumCrossOffset(at: position) > 0 ? [axis, axis.cross] : [axis] {
                let stuck: [ScreenElement] = try elements(stuckAlong: each, at: position)
                let isStuck: Bool = stuck.contains { $0.id == id }
                let cover: Cover = try widened(covers[each] ?? (0, 0), over: cell, by: stuck, along: each, at: position)
                covers[each] = cover
                next[along: each, in: self] =
                    try isStuck
                    ? start[along: each, in: self] : offset(revealing: cell, along: each, under: cover, from: start)
            }
            if let sideways = try sidewaysOffset(revealing: cell, from: start) { next[id.section] = sideways }
            next = try clamped(next)
            guard next != position else { break }
            position = next
        }
        return position
    }

    /// What stays where it is in the view when that scrolls on. It is found by trying, since a UIKit layout freezes a row
    /// by moving its frames.
    func elements(stuckAlong scrolled: Axis, at position: ScrollPosition) throws -> [ScreenElement] {
        var further: ScrollPosition = position
        further[along: scrolled, in: self] += 2
        let later = [ElementID: CGRect](try screen(at: further).elements.map { ($0.id, $0.viewFrame) }) { $1 }
        return try screen(at: position).elements.filter { element in
            later[element.id].map { abs($0.start(scrolled) - element.viewFrame.start(scrolled)) < 0.25 } ?? false
        }
    }

    /// `cover`, and whatever of `stuck` would lie over the cell.
    private func widened(
        _ cover: Cover, over cell: LayoutElement, by stuck: [ScreenElement], along scrolled: Axis,
        at position: ScrollPosition
    ) throws -> Cover {
        let collapsed: CGFloat = min(max(position.offset, 0), collapsingInset)
        let visible: CGRect = try viewport(at: position).visibleRect.shrunk(by: Insets(top: -collapsed))
        let lane: CGRect = cell.frame.moved(along: axis.cross, by: -(cell.sidewaysOffset ?? 0))
        var cover: Cover = cover
        for element in stuck where cell.isBehind(element.attributes) && element.attributes.role != .side {
            let frame: CGRect = element.frame
            guard frame.start(scrolled.cross) < lane.end(scrolled.cross),
                lane.start(scrolled.cross) < frame.end(scrolled.cross)
            else { continue }
            if frame.middle(scrolled) < visible.middle(scrolled) {
                cover.start = max(cover.start, frame.end(scrolled) - visible.start(scrolled))
            } else {
                cover.end = max(cover.end, visible.end(scrolled) - frame.start(scrolled))
            }
        }
        return cover
    }

    private func offset(
        revealing cell: LayoutElement, along scrolled: Axis, under cover: Cover, from start: ScrollPosition
    )
        throws -> CGFloat
    {
        let scroller = Scroller(scrollView: self, section: nil, position: start, isAcross: scrolled != axis)
        guard !scroller.isAcross || cell.sidewaysOffset == nil else { return scroller.offset }
        let length: CGFloat = scroller.isAcross ? visibleBreadth : visibleLength
        var furthest: CGFloat = max(0, cell.frame.start(scrolled) - cover.start)
        if furthest > 0, !scroller.isAcross { furthest += collapsingInset }
        let offset: CGFloat = min(max(scroller.offset, cell.frame.end(scrolled) + cover.end - length), furthest)
        guard offset != scroller.offset else { return offset }
        // The page at or beyond that offset, which a fling from just short of it would reach.
        let way: CGFloat = offset > scroller.offset ? 1 : -1
        return try scroller.pageOffset(releasedAt: offset - 2 * way * context.grid.pixel, velocity: 1_000 * way)
            ?? offset
    }

    /// Nil if the cell's section does not scroll, or need not.
    private func sidewaysOffset(revealing cell: LayoutElement, from start: ScrollPosition) throws -> CGFloat? {
        guard let shown = cell.sidewaysOffset, let row = try scroller(inSection: cell.id.section, at: shown) else {
            return nil
        }
        let old: CGFloat = start[cell.id.section]
        let furthest: CGFloat = cell.frame.start(axis.cross) - row.leadingEdge
        let offset: CGFloat = min(max(old, furthest + cell.frame.size[axis.cross] - row.viewportLength), furthest)
        guard abs(offset - old) > context.grid.pixel / 2 else { return nil }
        return row.behavior == .continuous
            ? offset : row.offset(showing: cell.id.item, at: cell.frame.start(axis.cross))
    }
}

extension ScrollPosition {
    fileprivate subscript(along axis: Axis, in scrollView: ScrollView) -> CGFloat {
        get { axis == scrollView.axis ? offset : crossOffset }
        set { if axis == scrollView.axis { offset = newValue } else { crossOffset = newValue } }
    }
}
