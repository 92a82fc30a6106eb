import Foundation
import LayoutshotLayout
import LayoutshotScene

extension Director {
    /// As in UIKit, an update keeps the offset unless the content has become too short for it.
    mutating func change(to revision: Revision) throws -> Track {
        let bearings: Bearings = try Bearings(of: moment, followingCells: false)
        let before: Census = try takeCensus()
        carrySelection(through: revision)
        moment.stage = try crew.stage(forUpdated: revision.scene)
        return try transition(from: before, bearings: bearings, renames: revision.renames, told: [moment.stage]) {
            .update(revision.items())
        }
    }

    mutating func setLayout(_ change: (inout Scene) throws -> Void) throws -> Track {
        let bearings: Bearings = try Bearings(of: moment, followingCells: true)
        let before: Census = try takeCensus()
        let stage: Stage = try crew.stage(for: crew.scene(of: moment.stage).with(change))
        moment.stage = stage
        return try transition(from: before, bearings: bearings, renames: [:], told: [before.stage, stage]) {
            .transition(from: before.stage.scrollView.placement, to: stage.scrollView.placement)
        }
    }

    /// - Parameter told: The stages whose placements learn of the change. The first gives the final attributes.
    private mutating func transition(
        from before: Census, bearings: Bearings, renames: [ElementIdentity: ElementIdentity], told: [Stage],
        change: () -> LayoutChange
    ) throws -> Track {
        moment.position = try bearings.position(on: moment.stage)
        for stage in told { try stage.notify(.willChange(change())) }
        let after: Census = try takeCensus()
        let planner: JourneyPlanner = JourneyPlanner(
            before: before, after: after, renames: renames, step: step, outgoing: told[0].scrollView.placement)
        let transition: Transition = Transition(
            stageBefore: before.stage, screenBefore: before.screen, journeys: try planner.plan(),
            plannedPosition: after.screen.position, lag: bearings.lag(behind: moment.position, on: moment.stage))
        for stage in told { try stage.notify(.didChange) }
        let (duration, curve): (Double, Curve) = (step.duration, step.curve)
        return Track(duration: duration) { time, moment in
            if time < duration {
                moment.passage = .transition(transition, progress: curve.progress(at: time, of: duration))
            }
        }
    }

    private func takeCensus() throws -> Census {
        moment.stage.selection = moment.selection
        return try Census(of: moment.stage, at: moment.position, isStateful: crew.hasStatefulLayout)
    }

    /// A cell that changes its section gets a new identity, and would leave its selection behind.
    private mutating func carrySelection(through revision: Revision) {
        let (before, after): (Directory, Directory) = (Directory(moment.stage.scene), Directory(revision.scene))
        let selection: Selection = moment.selection
        let moves: [(old: ElementIdentity, from: (section: Int, item: Int), new: ElementIdentity)] = revision.renames
            .compactMap { old, new in before.place(of: old).map { (old, $0, new) } }
        for (old, from, new) in moves.sorted(by: { $0.from < $1.from }) {
            guard let to = after.place(of: new) else { continue }
            let record: Record = after.scene.sections[to.section].items[to.item]
            let wasSelected: Bool = selection.state(
                of: old, record: before.scene.sections[from.section].items[from.item]
            ).isSelected
            if wasSelected != selection.state(of: new, record: record).isSelected {
                moment.selection.tap(new, record: record, allowsMultiple: true)
            }
        }
    }
}
