import Foundation
import LayoutshotLayout
import LayoutshotScene

extension StepPlanner {
    /// Seconds before a key takes effect, so that the frame at which the step before ends shows that step's result.
    private static let keyDelay: Double = 1e-6
    /// A key passes over this many cells that a delegate refuses.
    private static let mostRefusals: Int = 1_000

    mutating func press(_ key: Timeline.ArrowKey, adds: Bool) throws -> [Track] {
        try requireSelecting(several: adds)
        let delay: Double = min(step.duration, Self.keyDelay)
        let duration: Double = step.duration - delay
        afterwards { planner in
            let changes: [Track] = try planner.moveSelection(key, adds: adds)
            guard !changes.isEmpty else { return try planner.revealSelection(duration: duration) }
            planner.afterwards { try $0.revealSelection(duration: duration) }
            return changes
        }
        return [Track(duration: delay) { _, _ in }]
    }

    /// Throws unless a user could select cells. A scene's `allowsMultipleSelection` is about taps alone.
    func requireSelecting(several: Bool) throws {
        let laidOut: LaidOutScene = state.laidOut
        guard laidOut.scrollView.context.itemCounts.contains(where: { $0 > 0 }) else {
            throw LayoutshotError(.impossibleGesture, "there is no cell to select", hint: "give a section some items")
        }
        guard let rule = try laidOut.gestureObserver?.selectionRule() else { return }
        guard !rule.allowsAny || several && laidOut.runsApp && !rule.allowsSeveral else { return }
        throw LayoutshotError(
            .impossibleGesture,
            "the collection view does not let a user select \(rule.allowsAny ? "several " : "")cells",
            hint: "set its \(rule.allowsAny ? "allowsMultipleSelection" : "allowsSelection"), or the one for editing")
    }

    /// - Returns: The animations of what an app does in answer.
    private mutating func moveSelection(_ key: Timeline.ArrowKey, adds: Bool) throws -> [Track] {
        let scene: Scene = state.laidOut.scene
        let selected: [ElementID] = state.selection.cells(in: scene)
        let start: ElementID? =
            state.selection.latestCell(in: scene) ?? (key == .up || key == .left ? selected.first : selected.last)
        guard let target = try cell(reachedBy: key, from: start) ?? start else { return [] }
        let cells: [ElementID] = (adds ? selected.filter { $0 != target } : []) + [target]
        if !state.laidOut.runsApp { state.selection.replace(with: cells, in: scene) }
        return try runApp { try ($0 as? any GestureObserver)?.select(cells) }
    }

    private func cell(reachedBy key: Timeline.ArrowKey, from start: ElementID?) throws -> ElementID? {
        let scrollView: ScrollView = state.laidOut.scrollView
        func isAllowed(_ cell: ElementID) throws -> Bool {
            try state.laidOut.gestureObserver?.shouldSelect(cell) ?? true
        }
        guard let start else { return try cellsToStartFrom().first(where: isAllowed) }
        // Cells are measured and carousels are seen as they would be with the start in view.
        let search = NeighborSearch(
            key, in: scrollView, at: try scrollView.position(revealing: start, from: state.position))
        var refused: Set<ElementID> = []
        while refused.count < Self.mostRefusals, let next = try search.neighbor(of: start, skipping: refused) {
            if try isAllowed(next) { return next }
            refused.insert(next)
        }
        return nil
    }

    /// The cells whose middles no bar covers, then any on the screen, and then the content's first.
    private func cellsToStartFrom() throws -> [ElementID] {
        let scrollView: ScrollView = state.laidOut.scrollView
        let screen: Screen = try state.laidOut.screen(at: state.position)
        let clear: CGRect = CGRect(origin: .zero, size: screen.size).shrunk(
            by: screen.direction == .rightToLeft ? screen.insets.mirrored : screen.insets)
        let cells: [ScreenElement] = screen.elements.filter(\.attributes.isSelectable).sorted { $0.id < $1.id }
        let first: Int = scrollView.context.itemCounts.firstIndex { $0 > 0 } ?? 0
        return (cells.filter { clear.contains($0.viewCenter) } + cells.filter { !clear.contains($0.viewCenter) })
            .map(\.id) + (cells.isEmpty ? [.cell(section: first, item: 0)] : [])
    }

    private mutating func revealSelection(duration: Double) throws -> [Track] {
        let pause = Track(duration: duration) { _, _ in }
        guard let cell = state.selection.latestCell(in: state.laidOut.scene) else { return [pause] }
        let target: ScrollPosition = try state.laidOut.scrollView.position(revealing: cell, from: state.position)
        let moving: [Int?] = [nil, cell.section].filter { target[$0] != state.position[$0] }
        return try [pause] + moving.map { try glide(claim(section: $0), to: target[$0], duration: duration) }
            + glideAcross(to: target.crossOffset, duration: duration)
    }
}
