import Foundation
import LayoutshotLayout

/// Finds the cell that an arrow key leads to, from the layout's frames alone.
struct NeighborSearch {
    /// A cell's frame, turned so that the key points toward rising values of `along`.
    private struct Box {
        let id: ElementID
        let along: ClosedRange<CGFloat>
        let across: ClosedRange<CGFloat>
    }

    private let scrollView: ScrollView
    private let position: ScrollPosition
    private let axis: Axis
    /// Whether the key points toward the content's end.
    private let isForward: Bool

    init(_ key: Timeline.ArrowKey, in scrollView: ScrollView, at position: ScrollPosition) {
        self.scrollView = scrollView
        self.position = position
        axis = key == .up || key == .down ? .vertical : .horizontal
        isForward = axis == .vertical ? key == .down : (key == .right) != (scrollView.direction == .rightToLeft)
    }

    /// Nil at the edge.
    func neighbor(of id: ElementID, skipping refused: Set<ElementID>) throws -> ElementID? {
        let scrolls: Bool = try axis == scrollView.axis || scrollView.maximumCrossOffset(at: position) > 0
        // Cells that a layout has frozen by moving their frames belong before those which they cover.
        let frozen: [ElementID] = try (scrolls ? scrollView.elements(stuckAlong: axis, at: position) : [])
            .filter { $0.attributes.isSelectable && $0.attributes.pinning == nil && !$0.attributes.isPinnedAcross }.map(
                \.id)
        let loose: ElementID? = try search(from: id, skipping: refused.union(frozen))
        return try loose ?? (frozen.isEmpty ? nil : search(from: id, skipping: refused))
    }

    /// It starts around the cell and doubles its reach, so it costs what lies between the two.
    private func search(from id: ElementID, skipping refused: Set<ElementID>) throws -> ElementID? {
        var viewport: Viewport = try scrollView.prepare(at: position)
        viewport.elementLimit = LayoutLimits.elementsInAll
        guard let cell = try scrollView.placement.cell(section: id.section, item: id.item, viewport: viewport) else {
            return nil
        }
        let frame: CGRect = scrolledFrame(of: cell)
        let view: CGSize = viewport.bounds.size
        var extent: CGRect = CGRect(origin: .zero, size: scrollView.placement.contentSize).union(viewport.bounds)
        if axis != scrollView.axis, let offset = cell.sidewaysOffset {
            extent.origin[axis] -= offset
            extent.size[axis] += try scrollView.scroller(inSection: id.section, at: offset)?.maximumOffset ?? 0
        }
        var reach: CGFloat = view[axis]
        while true {
            var rect: CGRect = frame.insetBy(dx: -view.width, dy: -view.height)
            rect.origin[axis] = frame.start(axis) - (isForward ? 0 : reach)
            rect.size[axis] = frame.size[axis] + reach
            let others: [Box] = try scrollView.placement.elements(in: rect, viewport: viewport)
                .filter { $0.isSelectable && $0.id != id && !refused.contains($0.id) }.map(box)
            if let found = nearest(to: box(of: cell), among: others) { return found.id }
            guard isForward ? rect.end(axis) < extent.end(axis) : rect.start(axis) > extent.start(axis) else {
                return nil
            }
            reach *= 2
        }
    }

    private func nearest(to start: Box, among others: [Box]) -> Box? {
        let ahead: [Box] = others.filter { Self.isAhead($0, of: start) }
        var choices: [Box] = ahead.filter { Self.meet($0.across, start.across) }
        if axis == scrollView.axis {
            // The next row comes first, even if it is too short to reach this column.
            let rowEnd: CGFloat = ahead.map(\.along.upperBound).min() ?? 0
            let row: [Box] = ahead.filter { $0.along.lowerBound < rowEnd - PixelGrid.hair }
            choices = choices.filter { $0.along.lowerBound < rowEnd - PixelGrid.hair }
            if choices.isEmpty { choices = row }
        } else if choices.isEmpty {
            // A row ends here, unless the cells are scattered: those of other rows are for the other two keys.
            let column: [Box] = others.filter { Self.meet($0.along, start.along) }
            choices = ahead.filter { box in
                box.id.section == start.id.section && !column.contains { Self.meet($0.across, box.across) }
            }
        }
        return choices.min { Self.rank($0, from: start) < Self.rank($1, from: start) }
    }

    /// Past the start's far edge; or where the two overlap, as in a pile, further that way than sideways.
    private static func isAhead(_ box: Box, of start: Box) -> Bool {
        if box.along.lowerBound >= start.along.upperBound - PixelGrid.hair { return true }
        let advance: CGFloat = middle(box.along) - middle(start.along)
        return meet(box.across, start.across) && advance > PixelGrid.hair
            && advance >= abs(middle(box.across) - middle(start.across))
    }

    /// The gap between the two and then the distance between their middles, to half a point; then the order of items.
    private static func rank(_ box: Box, from start: Box) -> (CGFloat, CGFloat, ElementID) {
        let sideways: CGFloat = max(
            0, box.across.lowerBound - start.across.upperBound, start.across.lowerBound - box.across.upperBound)
        let gap: CGFloat = box.along.lowerBound - start.along.upperBound + sideways
        return ((2 * gap).rounded(), (2 * abs(middle(box.across) - middle(start.across))).rounded(), box.id)
    }

    private static func middle(_ range: ClosedRange<CGFloat>) -> CGFloat { (range.lowerBound + range.upperBound) / 2 }

    /// Frames are rounded to pixels, so neighbours may share less than a point without being in line.
    private static func meet(_ first: ClosedRange<CGFloat>, _ second: ClosedRange<CGFloat>) -> Bool {
        min(first.upperBound, second.upperBound) - max(first.lowerBound, second.lowerBound) > 0.5
    }

    private func scrolledFrame(of cell: LayoutElement) -> CGRect {
        cell.frame.standardized.moved(along: scrollView.axis.cross, by: -(cell.sidewaysOffset ?? 0))
    }

    private func box(of cell: LayoutElement) -> Box {
        let frame: CGRect = scrolledFrame(of: cell)
        return Box(
            id: cell.id,
            along: isForward ? frame.start(axis)...frame.end(axis) : -frame.end(axis)...(-frame.start(axis)),
            across: frame.start(axis.cross)...frame.end(axis.cross))
    }
}

extension LayoutElement {
    /// Whether it is a cell that can be seen.
    var isSelectable: Bool {
        id.category == .cell && !isHidden && alpha > 0 && frame.hasFiniteParts && frame.width > 0 && frame.height > 0
    }
}
