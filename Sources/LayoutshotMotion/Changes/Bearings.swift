import Foundation
import LayoutshotLayout
import LayoutshotScene

/// What a viewer is looking at, in terms that outlast a change of content, layout or size.
struct Bearings {
    /// A cell, and how far through the visible length a point on it lies.
    private struct Landmark {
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

    private let offset: CGFloat
    private let rows: [Row]
    private var landmark: Landmark?

    /// - Parameter followingCells: Whether to keep a cell in view, rather than the offset as it is.
    init(of moment: Moment, followingCells: Bool) throws {
        let stage: Stage = moment.stage
        offset = moment.position.offset
        rows = try moment.position.sectionOffsets.sorted { $0.key < $1.key }.map { section, offset in
            var page: Int?
            if let scroller = try stage.scrollView.scroller(inSection: section, at: offset),
                scroller.behavior != .continuous
            {
                page = scroller.page(nearestTo: offset)
                if page.map({ abs(scroller.offset(ofPage: $0) - offset) > 1 }) == true { page = nil }
            }
            return Row(section: stage.scene.id(ofSection: section), offset: offset, page: page)
        }
        if followingCells { landmark = try Self.findLandmark(in: moment) }
    }

    /// The position on `stage` that shows the same, as nearly as it can.
    func position(on stage: Stage) throws -> ScrollPosition {
        var position: ScrollPosition = ScrollPosition(offset: offset)
        for (section, row) in rows(on: stage) {
            let scroller: SectionScroller? = try row.page == nil ? nil : stage.scrollView.scroller(inSection: section)
            position[section] = row.page.flatMap { scroller?.offset(ofPage: $0) } ?? row.offset
        }
        if let landmark { try show(landmark, at: &position, in: stage.scrollView) }
        return try stage.scrollView.clamped(position)
    }

    /// How far the old offsets lie from `position` on `stage`.
    func lag(behind position: ScrollPosition, on stage: Stage) -> ScrollPosition {
        var lag: ScrollPosition = ScrollPosition(offset: offset - position.offset)
        for (section, row) in rows(on: stage) where position.sectionOffsets[section] != nil {
            lag[section] = row.offset - position[section]
        }
        return lag
    }

    private func rows(on stage: Stage) -> [(section: Int, row: Row)] {
        guard !rows.isEmpty else { return [] }
        let directory: Directory = Directory(stage.scene)
        return rows.compactMap { row in directory.index(ofSection: row.section).map { ($0, row) } }
    }

    private func show(_ landmark: Landmark, at position: inout ScrollPosition, in scrollView: ScrollView) throws {
        let (section, item): (Int, Int) = landmark.place
        // A layout need not place every item.
        guard
            let near = try? scrollView.position(
                showingSection: section, item: item, sectionOffsets: position.sectionOffsets),
            let cell = try scrollView.placement.cell(
                section: section, item: item, viewport: scrollView.prepare(at: near))
        else { return }
        let (axis, length): (Axis, CGFloat) = (scrollView.axis, scrollView.visibleLength)
        if landmark.isSelected, let sideways = cell.sidewaysOffset {
            let shown: CGFloat = cell.frame.middle(axis.cross) - sideways + near[section] - position[section]
            if !(0...scrollView.context.container.size[axis.cross]).contains(shown) {
                position[section] = near[section]
            }
        }
        if offset == 0, cell.frame.end(axis) <= length { return }
        position.offset =
            (landmark.isSelected ? cell.frame.middle(axis) : cell.frame.start(axis)) - landmark.share * length
    }

    /// A selected cell in view; or else, once the content has scrolled, the first one.
    private static func findLandmark(in moment: Moment) throws -> Landmark? {
        let (stage, offset): (Stage, CGFloat) = (moment.stage, moment.position.offset)
        let (axis, length): (Axis, CGFloat) = (stage.scrollView.axis, stage.scrollView.visibleLength)
        stage.selection = moment.selection
        let cells: [ScreenElement] = try stage.screen(at: moment.position).elements
            .filter { $0.id.category == .cell && $0.frame.end(axis) > offset && $0.frame.start(axis) < offset + length }
            .sorted { $0.id < $1.id }
        let selected: ScreenElement? = cells.first { stage.state(of: $0.attributes).isSelected }
        let first: ScreenElement? = cells.first { $0.frame.middle(axis) >= offset } ?? cells.first
        guard let cell = selected ?? (offset > 0 ? first : nil) else { return nil }
        let share: CGFloat = ((selected == nil ? cell.frame.start(axis) : cell.frame.middle(axis)) - offset) / length
        return Landmark(place: (cell.id.section, cell.id.item), isSelected: selected != nil, share: share)
    }
}
