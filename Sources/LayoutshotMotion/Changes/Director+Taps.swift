import Foundation
import LayoutshotLayout
import LayoutshotScene

extension Director {
    /// The finger is down for the first half of the step.
    func tap(_ path: ItemPath) throws -> Track {
        let stage: Stage = moment.stage
        let (section, item): (Int, Int) = try path.indexes(in: stage.scene)
        try stage.scrollView.context.requireItem(section: section, item: item)
        let cell: ElementIdentity = stage.scene.identity(section: section, item: item)
        let record: Record = stage.scene.sections[section].items[item]
        let (point, duration): (CGPoint?, Double) = (try touchPoint(section: section, item: item), step.duration)
        let highlights: Bool = try stage.observer?.touchDown(section: section, item: item) ?? true
        // Nil until the finger lifts. The layout is asked once, though the track is applied for every frame.
        var selects: Bool? = highlights ? nil : false
        return Track(duration: duration) { time, moment in
            if let point, time < duration {
                moment.touches.append(Touch(center: point, opacity: min(1, 2 * (1 - time / duration))))
            }
            guard time >= duration / 2 - Track.instant else {
                moment.selection.highlighted = highlights ? cell : nil
                return
            }
            let isLifting: Bool = selects == nil
            if isLifting { selects = try moment.stage.observer?.lift(section: section, item: item) ?? true }
            guard selects == true else { return }
            moment.selection.tap(cell, record: record, allowsMultiple: stage.scene.allowsMultipleSelection)
            let isSelected: Bool = moment.selection.state(of: cell, record: record).isSelected
            if isLifting { try moment.stage.notify(.tap(section: section, item: item, isSelected: isSelected)) }
        }
    }

    /// The middle of what shows of the cell; nil when nothing does.
    private func touchPoint(section: Int, item: Int) throws -> CGPoint? {
        let screen: Screen = try moment.stage.screen(at: moment.position)
        if let cell = screen[.cell(section: section, item: item)] {
            let shown: CGRect = cell.screenFrame.intersection(CGRect(origin: .zero, size: screen.size))
            return CGPoint(x: shown.midX, y: shown.midY)
        }
        if isAlone {
            let name: String = "item \(item) of section '\(moment.stage.scene.id(ofSection: section))'"
            warn("off-screen", "\(name) is out of view when it is tapped", hint: "scroll to it first")
        }
        return nil
    }
}
