import Foundation

extension ScrollView {
    /// Each round measures as far as the last one's answer, so this is reached only by content that never settles.
    private static let settlingRounds: Int = 2_000

    /// The furthest offset, with everything above it measured. O(n) the first time if cells size themselves.
    package func maximumOffset(sectionOffsets: [Int: CGFloat] = [:]) throws -> CGFloat {
        // The built-in layouts can measure to the end at once; others are shown the end until it stops moving.
        let start: CGFloat = sectioned == nil ? 0 : CGRect.everything.maxX / 2
        return try settle(from: start) {
            try knownMaximumOffset(at: ScrollPosition(offset: $0, sectionOffsets: sectionOffsets))
        }
    }

    /// The furthest offset as UIKit would report it at `position`, where estimates stand for what is not yet measured.
    /// It is exact if it is not beyond `position`.
    package func knownMaximumOffset(at position: ScrollPosition) throws -> CGFloat {
        try prepare(at: position)
        let length: CGFloat = placement.contentSize[axis] + insets.sum(axis) - context.container.size[axis]
        return context.grid.round(max(0, length))
    }

    /// The furthest cross offset at `position`; 0 when the content fits across the main axis.
    package func maximumCrossOffset(at position: ScrollPosition) throws -> CGFloat {
        try prepare(at: position)
        return preparedMaximumCrossOffset
    }

    /// Whether the content is larger than the view itself across the main axis, and not just than what the bars leave.
    private var overflowsAcross: Bool { placement.contentSize[axis.cross] > context.container.size[axis.cross] + 1 }

    private var preparedMaximumCrossOffset: CGFloat {
        context.grid.round(max(0, placement.contentSize[axis.cross] - visibleBreadth))
    }

    /// `position` snapped to pixels and brought within what can be scrolled to. It measures no more than the result
    /// shows. Offsets of sections that do not scroll are dropped.
    package func clamped(_ position: ScrollPosition) throws -> ScrollPosition {
        let grid: PixelGrid = context.grid
        var result = ScrollPosition(offset: grid.round(max(position.offset, 0)))
        _ = try viewport(at: position)
        for (section, offset) in position.sectionOffsets.sorted(by: { $0.key < $1.key }) {
            guard let scroller = try scroller(inSection: section, at: max(offset, 0)) else { continue }
            result.sectionOffsets[section] = grid.round(min(max(offset, 0), scroller.maximumOffset))
        }
        result.crossOffset = min(grid.round(max(position.crossOffset, 0)), preparedMaximumCrossOffset)
        result.offset = min(result.offset, try knownMaximumOffset(at: result))
        return result
    }

    /// How a section scrolls sideways, measured as far as it shows at `offset`; by default, to its end.
    /// Nil if it is not an orthogonal section. Use the result before the next call on this object.
    package func scroller(inSection section: Int, at offset: CGFloat = CGRect.everything.maxX / 2) throws
        -> SectionScroller?
    {
        guard let sectioned, context.itemCounts.indices.contains(section) else { return nil }
        return try sectioned.scroller(
            inSection: section, viewport: viewport(at: ScrollPosition(sectionOffsets: [section: offset])))
    }

    /// The position that has an item just below any pinned header, with its row scrolled to it; clamped.
    ///
    /// Content that overflows both axes moves across as little as it can, which keeps the item clear of a frozen column.
    package func position(showingSection section: Int, item: Int, sectionOffsets: [Int: CGFloat] = [:]) throws
        -> ScrollPosition
    {
        try context.requireItem(section: section, item: item)
        var position = ScrollPosition(sectionOffsets: sectionOffsets)
        func cell() throws -> LayoutElement {
            guard let cell = try placement.cell(section: section, item: item, viewport: prepare(at: position)) else {
                throw LayoutshotError(
                    .noSuchItem, "the layout does not place item \(item) of section \(section)",
                    hint: "`frames --all` lists what it places", section: section)
            }
            try cell.validate(itemCounts: context.itemCounts)
            return cell
        }
        func scrollToRow() throws {
            position.offset = try settle(from: position.offset) { offset in
                position.offset = offset
                return context.grid.round(try cell().frame.start(axis))
            }
        }
        try scrollToRow()
        if try cell().sidewaysOffset != nil {
            position.sectionOffsets[section] = try settle(from: 0) { offset in
                position.sectionOffsets[section] = offset
                return try context.grid.round(sidewaysOffset(showing: cell(), at: offset))
            }
            try scrollToRow()
        } else if overflowsAcross, try !cell().isPinnedAcross {
            let frame: CGRect = try cell().frame
            position.crossOffset = min(frame.end(axis.cross) - visibleBreadth, frame.start(axis.cross))
        }
        position.offset -= try pinnedLength(at: position, inSection: section)
        if position.offset > 0 { position.offset += collapsingInset }
        return try clamped(position)
    }

    /// Where a fling that would end at `proposed` comes to rest, as the layout decides; clamped.
    /// Paging is left to the caller, who knows the gesture: see `placement.isPagingEnabled`.
    package func restingOffset(proposed: CGFloat, velocity: CGFloat, from position: ScrollPosition) throws -> CGFloat {
        let resting: CGFloat = try placement.restingOffset(
            proposed: proposed, velocity: velocity, viewport: prepare(at: position))
        return try clamped(ScrollPosition(offset: resting, sectionOffsets: position.sectionOffsets)).offset
    }

    /// A row that pages by group shows the cell's group; any other puts the cell at its leading edge.
    private func sidewaysOffset(showing cell: LayoutElement, at offset: CGFloat) throws -> CGFloat {
        guard let scroller = try scroller(inSection: cell.id.section, at: offset) else { return 0 }
        return scroller.offset(showing: cell.id.item, at: cell.frame.start(axis.cross))
    }

    /// How much of the view's leading end is covered by the section's and the layout's pinned headers.
    private func pinnedLength(at position: ScrollPosition, inSection section: Int) throws -> CGFloat {
        let viewport: Viewport = try prepare(at: position)
        return try placement.elements(in: viewport.bounds, viewport: viewport).reduce(0) { length, element in
            guard let pinning = element.pinning, pinning.forward > 0, element.role != .side,
                element.id.section == section || element.id.section == ElementID.wholeLayout
            else { return length }
            return max(length, element.frame.size[axis] + pinning.margins.sum(axis))
        }
    }

    /// Feeds `step` its own answer until that stops changing.
    private func settle(from start: CGFloat, _ step: (CGFloat) throws -> CGFloat) rethrows -> CGFloat {
        var value: CGFloat = start
        for _ in 0..<Self.settlingRounds {
            let next: CGFloat = try step(value)
            if next == value { break }
            value = next
        }
        return value
    }
}
