import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

extension StepPlanner {
    mutating func rubberBand(from start: CGPoint, to wanted: CGPoint, adds: Bool) throws -> [Track] {
        try ValueCheck().finite(start, "the band's start")
        try ValueCheck().finite(wanted, "the band's end")
        try requireSelecting(several: true)
        let laidOut: LaidOutScene = state.laidOut
        let screen: Screen = try laidOut.screen(at: state.position)
        let end: CGPoint = try end(ofBandFrom: start, to: wanted, in: laidOut.scrollView.viewFrame(on: screen))
        let cells: [ScreenElement] = screen.elements.filter(\.attributes.isSelectable).sorted { $0.id < $1.id }
        let kept: [ElementID] = adds ? state.selection.cells(in: laidOut.scene) : []
        let step: Timeline.Step = step
        // The delegate is asked about a cell once, and told only of changes, though the track runs for every frame.
        var answers: [ElementID: Bool] = Dictionary(uniqueKeysWithValues: kept.map { ($0, false) })
        var told: [ElementID]?
        if laidOut.runsApp { afterwards { try $0.runApp { _ in } } }
        let track = Track(duration: step.duration) { time, state in
            guard time > 0 || step.duration == 0 else { return }
            let corner: CGPoint = start.mixed(with: end, step.curve.progress(at: time, of: step.duration))
            let band = CGRect(around: [start, corner])
            if time < step.duration {
                state.gesture = .rubberBand(band)
                state.touches.append(Touch(center: corner, opacity: 1))
            }
            // An app that has changed its items in answer has left the band's cells behind.
            guard state.laidOut === laidOut else { return }
            let touched: [ElementID] = try cells.filter { $0.touches(band) }.map(\.id).filter { cell in
                if answers[cell] == nil { answers[cell] = try laidOut.gestureObserver?.shouldSelect(cell) ?? true }
                return answers[cell] == true
            }
            state.selection.replace(with: kept + touched, in: laidOut.scene)
            if told != touched { try laidOut.gestureObserver?.select(kept + touched) }
            told = touched
        }
        return [track]
    }

    private func end(ofBandFrom start: CGPoint, to wanted: CGPoint, in view: CGRect) throws -> CGPoint {
        func nearest(to point: CGPoint) -> CGPoint {
            CGPoint(x: min(max(point.x, view.minX), view.maxX), y: min(max(point.y, view.minY), view.maxY))
        }
        func text(_ point: CGPoint) -> String { "[\(point.x.text), \(point.y.text)]" }
        let hint: String =
            "points are the viewport's, from \(text(view.origin)) to \(text(CGPoint(x: view.maxX, y: view.maxY)))"
        guard nearest(to: start) == start else {
            throw LayoutshotError(.impossibleGesture, "the band starts at \(text(start)), outside the view", hint: hint)
        }
        let end: CGPoint = nearest(to: wanted)
        if end != wanted { warn(.offScreen, "the band stops at \(text(end)), on the edge of the view", hint: hint) }
        return end
    }
}

extension ScreenElement {
    /// Whether its outline, as it is transformed, shares more than an edge with a rectangle of the viewport.
    fileprivate func touches(_ rect: CGRect) -> Bool {
        guard screenFrame.overlaps(rect) else { return false }
        guard !screenTransform.isIdentity else { return true }
        let map: Projection = Projection(screenTransform).then(Projection(tx: viewCenter.x, ty: viewCenter.y))
        let outline: [CGPoint] = viewFrame.offsetBy(dx: -viewCenter.x, dy: -viewCenter.y).corners.map(map.apply(to:))
        // Two convex shapes meet unless a side of one parts them, and the rectangle's sides have been tried.
        return zip(outline, outline.dropFirst() + outline.prefix(1)).allSatisfy { first, second in
            func side(_ point: CGPoint) -> CGFloat {
                (second.x - first.x) * (point.y - first.y) - (second.y - first.y) * (point.x - first.x)
            }
            return rect.corners.contains { side($0) * side(map.apply(to: .zero)) > 0 }
        }
    }
}

extension CGRect {
    /// In order around it.
    fileprivate var corners: [CGPoint] {
        [CGPoint(x: minX, y: minY), CGPoint(x: maxX, y: minY), CGPoint(x: maxX, y: maxY), CGPoint(x: minX, y: maxY)]
    }
}
