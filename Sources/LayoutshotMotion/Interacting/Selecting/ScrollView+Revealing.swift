import Foundation
import LayoutshotLayout

extension ScrollView {
    /// A cell moves as the rows before it are measured. It is followed this many times.
    private static let revealingRounds: Int = 50

    /// The position nearest to `start` at which a cell is clear of the bars and of pinned headers and footers.
    /// A scroller that pages rests on a page. Of a cell that is longer than the view, the start shows.
    func position(revealing id: ElementID, from start: ScrollPosition) throws -> ScrollPosition {
        var position: ScrollPosition = start
        for _ in 0..<Self.revealingRounds {
            let viewport: Viewport = try prepare(at: position)
            guard let cell = try placement.cell(section: id.section, item: id.item, viewport: viewport) else { break }
            var next: ScrollPosition = position
            next.offset = try offset(revealing: cell, from: start, in: viewport)
            if let sideways = try sidewaysOffset(revealing: cell, from: start) { next[id.section] = sideways }
            next = try clamped(next)
            guard next != position else { break }
            position = next
        }
        return position
    }

    private func offset(revealing cell: LayoutElement, from start: ScrollPosition, in viewport: Viewport) throws
        -> CGFloat
    {
        var cover: (start: CGFloat, end: CGFloat) = (0, 0)
        for element in try placement.elements(in: viewport.bounds, viewport: viewport) {
            guard let pinning = element.pinning, element.role != .side, element.id != cell.id,
                [cell.id.section, ElementID.wholeLayout].contains(element.id.section)
            else { continue }
            let length: CGFloat = element.frame.size[axis] + pinning.margins.sum(axis)
            if pinning.forward > 0 { cover.start = max(cover.start, length) }
            if pinning.backward > 0 { cover.end = max(cover.end, length) }
        }
        let furthest: CGFloat = cell.frame.start(axis) - cover.start
        let offset: CGFloat = min(
            max(start.offset, cell.frame.end(axis) + cover.end - visibleLength),
            furthest > 0 ? furthest + collapsingInset : 0)
        guard offset != start.offset else { return offset }
        // The page at or beyond that offset, which a fling from just short of it would reach.
        let way: CGFloat = offset > start.offset ? 1 : -1
        return try Scroller(scrollView: self, section: nil, position: start).pageOffset(
            releasedAt: offset - 2 * way * context.grid.pixel, velocity: 1_000 * way) ?? offset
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
