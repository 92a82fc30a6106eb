import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

extension StepPlanner {
    mutating func rotate(to orientation: Orientation) throws -> Track {
        try claim(.everyScroller)
        let old: LaidOutScene = state.laidOut
        let duration: Double = step.duration
        let curve: Curve = step.curve
        guard old.scene.orientation != orientation else {
            warn(
                .noEffect, "the device is already in \(orientation.rawValue)",
                hint: "rotate it the other way, or remove the step")
            return Track(duration: duration) { _, _ in }
        }
        if let problem = old.scene.device.problemWithTurning(to: orientation, span: step.span) {
            old.log.add(problem)
            return Track(duration: duration) { _, _ in }
        }
        let anchor = try ScrollAnchor(of: state, followingCells: true)
        let outgoing: Screen = try old.steadyScreen(at: state.position)
        let page: DisplayList? = old.runsApp ? try old.displayList(of: outgoing, selection: state.selection) : nil
        let scene: Scene = old.scene.with { $0.orientation = orientation }
        try state.move(to: scenes.layOut(scene), keeping: anchor)
        return Track(duration: duration) { time, state in
            if time < duration {
                state.activeChange = .rotation(
                    from: old, outgoing, frozenPage: page, progress: curve.progress(at: time, of: duration))
            }
        }
    }

    mutating func resize(width: CGFloat?, height: CGFloat?) throws -> Track {
        let start: CGSize = state.laidOut.size
        let grid: PixelGrid = state.laidOut.scrollView.context.grid
        let end = CGSize(width: width ?? start.width, height: height ?? start.height)
        try ValueCheck().positive(end, "the view")
        func length(_ axis: Axis, _ progress: Double) -> CGFloat {
            guard progress > 0, progress < 1, start[axis] != end[axis] else {
                return progress > 0 ? end[axis] : start[axis]
            }
            let range: ClosedRange<CGFloat> = min(start[axis], end[axis])...max(start[axis], end[axis])
            return min(max(grid.round(mix(start[axis], end[axis], progress)), range.lowerBound), range.upperBound)
        }
        let sizing: Track = try vary { scene, progress in
            let size = CGSize(width: length(.horizontal, progress), height: length(.vertical, progress))
            guard scene.orientation == .landscape, !scene.device.isMac, size.width >= size.height else {
                return scene.resize(to: size)
            }
            // The device is still on its side, and can be turned back.
            scene.device.size = CGSize(width: size.height, height: size.width)
        }
        guard state.laidOut.scene.device.isMac else { return sizing }
        return Track(duration: sizing.duration) { time, state in
            try sizing.apply(time, &state)
            if time < sizing.duration { state.touches.append(Pointer.atCorner(of: state.laidOut.size)) }
        }
    }

    /// Lays the scene out again for every frame, as `change` leaves it at a progress from 0 to 1.
    mutating func vary(_ change: @escaping (inout Scene, Double) throws -> Void) throws -> Track {
        try claim(.everyScroller)
        let anchor = try ScrollAnchor(of: state, followingCells: true)
        let scene: Scene = state.laidOut.scene
        let scenes: SceneSequence = scenes
        let step: Timeline.Step = step
        var latest: (progress: Double, laidOut: LaidOutScene, position: ScrollPosition)?
        return Track(duration: step.duration) { time, state in
            let progress: Double = step.curve.progress(at: time, of: step.duration)
            if let latest, latest.progress == progress {
                state.laidOut = latest.laidOut
                state.position = latest.position
                return
            }
            do {
                try state.move(to: scenes.layOut(scene.with { try change(&$0, progress) }), keeping: anchor)
            } catch let error as LayoutshotError {
                throw error.placed(at: step.span)
            }
            latest = (progress, state.laidOut, state.position)
        }
    }
}

extension TimelineState {
    fileprivate mutating func move(to next: LaidOutScene, keeping anchor: ScrollAnchor) throws {
        let bounds: CGRect = try laidOut.scrollView.viewport(at: position).bounds
        if bounds.size != next.size {
            try next.notify(.willChange(.bounds(from: bounds)))
            try next.notify(.didChange)
        }
        laidOut = next
        position = try anchor.position(on: next)
    }
}
