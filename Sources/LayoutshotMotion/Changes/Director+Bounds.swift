import Foundation
import LayoutshotLayout
import LayoutshotScene

extension Director {
    mutating func rotate(to orientation: Orientation) throws -> Track {
        try claim(.everyScroller)
        let (old, duration, curve): (Stage, Double, Curve) = (moment.stage, step.duration, step.curve)
        guard old.scene.orientation != orientation else {
            warn(
                "no-effect", "the device is already in \(orientation.rawValue)",
                hint: "rotate it the other way, or remove the step")
            return Track(duration: duration) { _, _ in }
        }
        if let problem = old.scene.device.problemWithTurning(to: orientation, span: step.span) {
            old.log.add(problem)
            return Track(duration: duration) { _, _ in }
        }
        let bearings: Bearings = try Bearings(of: moment, followingCells: true)
        let outgoing: Screen = try old.steadyScreen(at: moment.position)
        let scene: Scene = crew.scene(of: old).with { $0.orientation = orientation }
        try moment.move(to: crew.stage(for: scene), keeping: bearings)
        return Track(duration: duration) { time, moment in
            if time < duration {
                moment.passage = .rotation(from: old, outgoing, progress: curve.progress(at: time, of: duration))
            }
        }
    }

    mutating func resize(width: CGFloat?, height: CGFloat?) throws -> Track {
        let (start, grid): (CGSize, PixelGrid) = (moment.stage.size, moment.stage.scrollView.context.grid)
        let end: CGSize = CGSize(width: width ?? start.width, height: height ?? start.height)
        try ValueCheck().positive(end, "the view")
        func length(_ axis: Axis, _ progress: Double) -> CGFloat {
            guard progress > 0, progress < 1, start[axis] != end[axis] else {
                return progress > 0 ? end[axis] : start[axis]
            }
            let range: ClosedRange<CGFloat> = min(start[axis], end[axis])...max(start[axis], end[axis])
            return min(max(grid.round(mix(start[axis], end[axis], progress)), range.lowerBound), range.upperBound)
        }
        return try vary { scene, progress in
            let size: CGSize = CGSize(width: length(.horizontal, progress), height: length(.vertical, progress))
            guard scene.orientation == .landscape, size.width >= size.height else { return scene.resize(to: size) }
            // The device is still on its side, and can be turned back.
            scene.device.size = CGSize(width: size.height, height: size.width)
        }
    }

    /// Lays the scene out again for every frame, as `change` leaves it at a progress from 0 to 1.
    mutating func vary(_ change: @escaping (inout Scene, Double) throws -> Void) throws -> Track {
        try claim(.everyScroller)
        let bearings: Bearings = try Bearings(of: moment, followingCells: true)
        let (scene, crew, step): (Scene, StageCrew, Timeline.Step) = (crew.scene(of: moment.stage), crew, step)
        var latest: (progress: Double, stage: Stage, position: ScrollPosition)?
        return Track(duration: step.duration) { time, moment in
            let progress: Double = step.curve.progress(at: time, of: step.duration)
            if let latest, latest.progress == progress {
                (moment.stage, moment.position) = (latest.stage, latest.position)
                return
            }
            do {
                try moment.move(to: crew.stage(for: scene.with { try change(&$0, progress) }), keeping: bearings)
            } catch let error as LayoutshotError {
                throw error.placed(at: step.span)
            }
            latest = (progress, moment.stage, moment.position)
        }
    }
}

extension Moment {
    fileprivate mutating func move(to next: Stage, keeping bearings: Bearings) throws {
        let bounds: CGRect = try stage.scrollView.viewport(at: position).bounds
        if bounds.size != next.size {
            try next.notify(.willChange(.bounds(from: bounds)))
            try next.notify(.didChange)
        }
        (stage, position) = (next, try bearings.position(on: next))
    }
}
