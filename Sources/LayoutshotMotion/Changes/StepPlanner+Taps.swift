import Foundation
import LayoutshotLayout
import LayoutshotScene

extension StepPlanner {
    /// The finger is down for the first half of the step. What an app does when it lifts may take longer than the second.
    mutating func tap(_ path: ItemPath) throws -> Track {
        let laidOut: LaidOutScene = state.laidOut
        let (section, item): (Int, Int) = try path.indexes(in: laidOut.scene)
        try laidOut.scrollView.context.requireItem(section: section, item: item)
        let cell: ElementIdentity = laidOut.scene.identity(section: section, item: item)
        let record: Record = laidOut.scene.sections[section].items[item]
        let point: CGPoint? = try touchPoint(section: section, item: item)
        let duration: Double = step.duration
        let highlights: Bool = try laidOut.observer?.touchDown(section: section, item: item) ?? true
        guard !laidOut.runsApp else {
            afterwards { planner in
                let marker = Track(duration: duration / 2) { time, state in
                    state.touches += Self.touches(at: point, after: time + duration / 2, of: duration)
                }
                return try [marker] + planner.runApp { if highlights { _ = try $0.lift(section: section, item: item) } }
            }
            return Track(duration: duration / 2) { time, state in
                if time < duration / 2 { state.touches += Self.touches(at: point, after: time, of: duration) }
                state.selection.highlighted = highlights ? cell : nil
            }
        }
        // Nil until the finger lifts. The layout is asked once, though the track is applied for every frame.
        var selects: Bool? = highlights ? nil : false
        return Track(duration: duration) { time, state in
            state.touches += Self.touches(at: point, after: time, of: duration)
            guard time >= duration / 2 - Track.instant else {
                state.selection.highlighted = highlights ? cell : nil
                return
            }
            let isLifting: Bool = selects == nil
            if isLifting { selects = try state.laidOut.observer?.lift(section: section, item: item) ?? true }
            guard selects == true else { return }
            state.selection.tap(cell, record: record, allowsMultiple: laidOut.scene.allowsMultipleSelection)
            let isSelected: Bool = state.selection.state(of: cell, record: record).isSelected
            if isLifting { try state.laidOut.notify(.tap(section: section, item: item, isSelected: isSelected)) }
        }
    }

    private static func touches(at point: CGPoint?, after time: Double, of duration: Double) -> [Touch] {
        guard let point, time < duration else { return [] }
        return [Touch(center: point, opacity: min(1, 2 * (1 - time / duration)))]
    }

    /// The middle of what shows of the cell; nil when nothing does.
    private func touchPoint(section: Int, item: Int) throws -> CGPoint? {
        let screen: Screen = try state.laidOut.screen(at: state.position)
        let scrollView: ScrollView = state.laidOut.scrollView
        let id: ElementID = .cell(section: section, item: item)
        if isAlone, screen[id].flatMap({ scrollView.reachablePoint(on: $0, of: screen) }) == nil {
            warn(.offScreen, "\(whyUnreachable(id, on: screen)) when it is tapped", hint: "scroll to it first")
        }
        let shown: CGRect? = screen[id]?.screenFrame.intersection(scrollView.viewFrame(on: screen))
        return shown.map { CGPoint(x: $0.midX, y: $0.midY) }
    }
}
