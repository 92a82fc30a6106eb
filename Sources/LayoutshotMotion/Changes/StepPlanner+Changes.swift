import Foundation
import LayoutshotLayout
import LayoutshotScene

extension StepPlanner {
    /// As in UIKit, an update keeps the offset unless the content has become too short for it, or the layout moves it.
    mutating func change(to revision: Revision) throws -> Track {
        var anchor = try ScrollAnchor(of: state, followingCells: false)
        let before: ElementIndex = try indexElements()
        state.carrySelection(through: revision)
        let laidOut: LaidOutScene = try scenes.layOut(updated: revision.scene, keepsTemplates: revision.keepsTemplates)
        state.laidOut = laidOut
        try laidOut.notify(.willChange(.update(revision.items())))
        anchor.shift = laidOut.observer?.offsetShift ?? 0
        state.position = try anchor.position(on: laidOut)
        var planner = TransitionPlanner(
            before: before, after: try indexElements(), renames: revision.renames, step: step,
            outgoing: laidOut.scrollView.placement)
        planner.endsScrollAlong = laidOut.observer != nil
        let track: Track = try animate(
            planner, lag: anchor.lag(behind: state.position, on: laidOut), duration: step.duration, curve: step.curve)
        try laidOut.notify(.didChange)
        return track
    }

    mutating func setLayout(_ change: (inout Scene) throws -> Void) throws -> Track {
        let anchor = try ScrollAnchor(of: state, followingCells: true)
        let before: ElementIndex = try indexElements()
        let old: LaidOutScene = state.laidOut
        let new: LaidOutScene = try scenes.layOut(old.scene.with(change))
        state.laidOut = new
        state.position = try anchor.position(on: new)
        for laidOut in [old, new] {
            try laidOut.notify(.willChange(.transition(from: old.scrollView.placement, to: new.scrollView.placement)))
        }
        let planner = TransitionPlanner(
            before: before, after: try indexElements(), renames: [:], step: step, outgoing: old.scrollView.placement)
        let track: Track = try animate(
            planner, lag: anchor.lag(behind: state.position, on: new), duration: step.duration, curve: step.curve)
        for laidOut in [old, new] { try laidOut.notify(.didChange) }
        return track
    }

    /// - Parameter lag: How far the old offsets lie from the new ones.
    func animate(
        _ planner: TransitionPlanner, lag: ScrollPosition, frozen: FrozenElements? = nil, duration: Double, curve: Curve
    ) throws -> Track {
        let transition = Transition(
            sceneBefore: planner.before.laidOut, screenBefore: planner.before.screen,
            selectionBefore: planner.before.selection, frozenElements: frozen, motions: try planner.plan(),
            plannedPosition: planner.after.screen.position, lag: lag)
        return Track(duration: duration) { time, state in
            if time < duration {
                state.activeChange = .transition(transition, progress: curve.progress(at: time, of: duration))
            }
        }
    }

    func indexElements() throws -> ElementIndex {
        try ElementIndex(
            of: state.laidOut, at: state.position, selection: state.selection, isStateful: scenes.hasStatefulLayout)
    }
}

extension TimelineState {
    /// A cell that changes its section gets a new identity, and would leave its selection behind.
    mutating func carrySelection(through revision: Revision) {
        let before = Directory(laidOut.scene)
        let after = Directory(revision.scene)
        let selection: Selection = selection
        let moves: [(old: ElementIdentity, from: (section: Int, item: Int), new: ElementIdentity)] = revision.renames
            .compactMap { old, new in before.place(of: old).map { (old, $0, new) } }
        for (old, from, new) in moves.sorted(by: { $0.from < $1.from }) {
            guard let to = after.place(of: new) else { continue }
            let record: Record = after.scene.sections[to.section].items[to.item]
            let wasSelected: Bool = selection.state(
                of: old, record: before.scene.sections[from.section].items[from.item]
            ).isSelected
            if wasSelected != selection.state(of: new, record: record).isSelected {
                self.selection.tap(new, record: record, allowsMultiple: true)
            }
        }
    }
}
