import Foundation
import LayoutshotLayout
import LayoutshotScene

/// What a viewer is looking at, in terms that outlast a change of content, layout or size.
struct ScrollAnchor {
    /// A cell, and how far through the visible length a point on it lies.
    private struct AnchorCell {
        let place: (section: Int, item: Int)
        /// The point is the centre of a selected cell, and the start of any other.
        let isSelected: Bool
        let share: CGFloat
    }

    private struct Row {
        let section: String
        let offset: CGFloat
        /// The page that it rests on, if it stops at pages.
        let page: Int?
    }

    /// How far the layout has moved the offset for the change, in points.
    var shift: CGFloat = 0
    private let offset: CGFloat
    private let crossOffset: CGFloat
    private let rows: [Row]
    private var anchorCell: AnchorCell?

    /// - Parameter followingCells: Whether to keep a cell in view, rather than the offset as it is.
    init(of state: TimelineState, followingCells: Bool) throws {
        let laidOut: LaidOutScene = state.laidOut
        offset = state.position.offset
        crossOffset = state.position.crossOffset
        rows = try state.position.sectionOffsets.sorted { $0.key < $1.key }.map { section, offset in
            var page: Int?
            if let scroller = try laidOut.scrollView.scroller(inSection: section, at: offset),
                scroller.behavior != .continuous
            {
                page = scroller.page(nearestTo: offset)
                if page.map({ abs(scroller.offset(ofPage: $0) - offset) > 1 }) == true { page = nil }
            }
            return Row(section: laidOut.scene.id(ofSection: section), offset: offset, page: page)
        }
        if followingCells { anchorCell = try Self.findAnchorCell(in: state) }
    }

    /// The position on `laidOut` that shows the same, as nearly as it can.
    func position(on laidOut: LaidOutScene) throws -> ScrollPosition {
        var position = ScrollPosition(offset: offset + shift, crossOffset: crossOffset)
        for (section, row) in rows(on: laidOut) {
            let scroller: SectionScroller? = try row.page == nil ? nil : laidOut.scrollView.scroller(inSection: section)
            position[section] = row.page.flatMap { scroller?.offset(ofPage: $0) } ?? row.offset
        }
        if let anchorCell { try show(anchorCell, at: &position, in: laidOut.scrollView) }
        return try laidOut.scrollView.clamped(position)
    }

    /// How far the old offsets lie from `position` on `laidOut`.
    func lag(behind position: ScrollPosition, on laidOut: LaidOutScene) -> ScrollPosition {
        var lag = ScrollPosition(offset: offset - position.offset, crossOffset: crossOffset - position.crossOffset)
        for (section, row) in rows(on: laidOut) where position.sectionOffsets[section] != nil {
            lag[section] = row.offset - position[section]
        }
        return lag
    }

    private func rows(on laidOut: LaidOutScene) -> [(section: Int, row: Row)] {
        guard !rows.isEmpty else { return [] }
        let directory = Directory(laidOut.scene)
        return rows.compactMap { row in directory.index(ofSection: row.section).map { ($0, row) } }
    }

    private func show(_ anchorCell: AnchorCell, at position: inout ScrollPosition, in scrollView: ScrollView) throws {
        let (section, item): (Int, Int) = anchorCell.place
        // A layout need not place every item.
        guard
            let near = try? scrollView.position(
                showingSection: section, item: item, sectionOffsets: position.sectionOffsets),
            let cell = try scrollView.placement.cell(
                section: section, item: item, viewport: scrollView.prepare(at: near))
        else { return }
        let axis: Axis = scrollView.axis
        let length: CGFloat = scrollView.visibleLength
        if anchorCell.isSelected, let sideways = cell.sidewaysOffset {
            let shown: CGFloat = cell.frame.middle(axis.cross) - sideways + near[section] - position[section]
            if !(0...scrollView.context.container.size[axis.cross]).contains(shown) {
                position[section] = near[section]
            }
        }
        if offset == 0, cell.frame.end(axis) <= length { return }
        position.offset =
            (anchorCell.isSelected ? cell.frame.middle(axis) : cell.frame.start(axis)) - anchorCell.share * length
    }

    /// A selected cell in view; or else, once the content has scrolled, the first one.
    private static func findAnchorCell(in state: TimelineState) throws -> AnchorCell? {
        let laidOut: LaidOutScene = state.laidOut
        let offset: CGFloat = state.position.offset
        let axis: Axis = laidOut.scrollView.axis
        let length: CGFloat = laidOut.scrollView.visibleLength
        let cells: [ScreenElement] = try laidOut.screen(at: state.position).elements
            .filter { $0.id.category == .cell && $0.frame.end(axis) > offset && $0.frame.start(axis) < offset + length }
            .sorted { $0.id < $1.id }
        let selected: ScreenElement? = cells.first { laidOut.state(of: $0.attributes, in: state.selection).isSelected }
        let first: ScreenElement? = cells.first { $0.frame.middle(axis) >= offset } ?? cells.first
        guard let cell = selected ?? (offset > 0 ? first : nil) else { return nil }
        let share: CGFloat = ((selected == nil ? cell.frame.start(axis) : cell.frame.middle(axis)) - offset) / length
        return AnchorCell(place: (cell.id.section, cell.id.item), isSelected: selected != nil, share: share)
    }
}
