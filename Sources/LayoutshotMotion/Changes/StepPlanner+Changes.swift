import Foundation
import LayoutshotLayout
import LayoutshotScene

extension StepPlanner {
    /// As in UIKit, an update keeps the offset unless the content has become too short for it.
    mutating func change(to revision: Revision) throws -> Track {
        let anchor = try ScrollAnchor(of: state, followingCells: false)
        let before: ElementIndex = try indexElements()
        carrySelection(through: revision)
        state.laidOut = try scenes.layOut(updated: revision.scene)
        return try transition(from: before, anchor: anchor, renames: revision.renames, told: [state.laidOut]) {
            .update(revision.items())
        }
    }

    mutating func setLayout(_ change: (inout Scene) throws -> Void) throws -> Track {
        let anchor = try ScrollAnchor(of: state, followingCells: true)
        let before: ElementIndex = try indexElements()
        let laidOut: LaidOutScene = try scenes.layOut(state.laidOut.scene.with(change))
        state.laidOut = laidOut
        return try transition(from: before, anchor: anchor, renames: [:], told: [before.laidOut, laidOut]) {
            .transition(from: before.laidOut.scrollView.placement, to: laidOut.scrollView.placement)
        }
    }

    /// - Parameter told: The scenes whose placements learn of the change. The first gives the final attributes.
    private mutating func transition(
        from before: ElementIndex, anchor: ScrollAnchor, renames: [ElementIdentity: ElementIdentity],
        told: [LaidOutScene],
        change: () -> LayoutChange
    ) throws -> Track {
        state.position = try anchor.position(on: state.laidOut)
        for laidOut in told { try laidOut.notify(.willChange(change())) }
        let after: ElementIndex = try indexElements()
        let planner = TransitionPlanner(
            before: before, after: after, renames: renames, step: step, outgoing: told[0].scrollView.placement)
        let transition = Transition(
            sceneBefore: before.laidOut, screenBefore: before.screen, selectionBefore: before.selection,
            motions: try planner.plan(),
            plannedPosition: after.screen.position, lag: anchor.lag(behind: state.position, on: state.laidOut))
        for laidOut in told { try laidOut.notify(.didChange) }
        let duration: Double = step.duration
        let curve: Curve = step.curve
        return Track(duration: duration) { time, state in
            if time < duration {
                state.activeChange = .transition(transition, progress: curve.progress(at: time, of: duration))
            }
        }
    }

    private func indexElements() throws -> ElementIndex {
        try ElementIndex(
            of: state.laidOut, at: state.position, selection: state.selection, isStateful: scenes.hasStatefulLayout)
    }

    /// A cell that changes its section gets a new identity, and would leave its selection behind.
    private mutating func carrySelection(through revision: Revision) {
        let before = Directory(state.laidOut.scene)
        let after = Directory(revision.scene)
        let selection: Selection = state.selection
        let moves: [(old: ElementIdentity, from: (section: Int, item: Int), new: ElementIdentity)] = revision.renames
            .compactMap { old, new in before.place(of: old).map { (old, $0, new) } }
        for (old, from, new) in moves.sorted(by: { $0.from < $1.from }) {
            guard let to = after.place(of: new) else { continue }
            let record: Record = after.scene.sections[to.section].items[to.item]
            let wasSelected: Bool = selection.state(
                of: old, record: before.scene.sections[from.section].items[from.item]
            ).isSelected
            if wasSelected != selection.state(of: new, record: record).isSelected {
                state.selection.tap(new, record: record, allowsMultiple: true)
            }
        }
    }
}
