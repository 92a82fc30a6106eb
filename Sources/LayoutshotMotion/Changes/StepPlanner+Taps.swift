import Foundation
import LayoutshotLayout
import LayoutshotScene

extension StepPlanner {
    /// The finger is down for the first half of the step.
    func tap(_ path: ItemPath) throws -> Track {
        let laidOut: LaidOutScene = state.laidOut
        let (section, item): (Int, Int) = try path.indexes(in: laidOut.scene)
        try laidOut.scrollView.context.requireItem(section: section, item: item)
        let cell: ElementIdentity = laidOut.scene.identity(section: section, item: item)
        let record: Record = laidOut.scene.sections[section].items[item]
        let point: CGPoint? = try touchPoint(section: section, item: item)
        let duration: Double = step.duration
        let highlights: Bool = try laidOut.observer?.touchDown(section: section, item: item) ?? true
        // Nil until the finger lifts. The layout is asked once, though the track is applied for every frame.
        var selects: Bool? = highlights ? nil : false
        return Track(duration: duration) { time, state in
            if let point, time < duration {
                state.touches.append(Touch(center: point, opacity: min(1, 2 * (1 - time / duration))))
            }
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

    /// The middle of what shows of the cell; nil when nothing does.
    private func touchPoint(section: Int, item: Int) throws -> CGPoint? {
        let screen: Screen = try state.laidOut.screen(at: state.position)
        if let cell = screen[.cell(section: section, item: item)] {
            let shown: CGRect = cell.screenFrame.intersection(CGRect(origin: .zero, size: screen.size))
            return CGPoint(x: shown.midX, y: shown.midY)
        }
        if isAlone {
            let name: String = "item \(item) of section '\(state.laidOut.scene.id(ofSection: section))'"
            warn(.offScreen, "\(name) is out of view when it is tapped", hint: "scroll to it first")
        }
        return nil
    }
}
