import Foundation
import LayoutshotLayout
import LayoutshotScene

extension StepPlanner {
    mutating func reorder(from source: ItemPath, to path: ItemPath) throws -> [Track] {
        let laidOut: LaidOutScene = state.laidOut
        let cell: ScreenElement = try touchedCell(source).cell
        let (section, item): (Int, Int) = try path.indexes(in: laidOut.scene)
        let destination: ElementID = .cell(section: section, item: item)
        do {
            try Movement.check(destination, for: cell.id, in: laidOut)
        } catch let error as LayoutshotError {
            throw error.placed(at: path.span)
        }
        try laidOut.gestureObserver?.beginMovement(of: cell.id, at: cell.attributes.center)
        let drag = try ReorderDrag(cell, to: destination, step: step, in: state, scenes: scenes)
        afterwards { planner in
            if drag.movement.place != destination {
                planner.warn(
                    .noEffect,
                    "the cell is dropped at \(planner.name(of: drag.movement.place)), where the layout or the delegate has it",
                    hint: "it was dragged to \(planner.name(of: destination))")
            }
            return try planner.runApp { try ($0 as? any GestureObserver)?.endMovement() }
        }
        let start: Double = startTime
        let span: SourceSpan? = step.span
        let track = Track(duration: step.duration) { time, state in
            do {
                try drag.apply(at: time, to: &state, startTime: start)
            } catch let error as LayoutshotError {
                throw error.placed(at: span)
            }
        }
        return [track]
    }
}
