import Foundation
import LayoutshotLayout
import LayoutshotScene

extension StepPlanner {
    mutating func drag(section name: String?, by distance: CGFloat, velocity: CGFloat, rate given: DecelerationRate?)
        throws -> [Track]
    {
        try ValueCheck().finite(distance, "the distance")
        guard Timeline.Step.velocities.contains(velocity) else {
            throw LayoutshotError(
                .limit, "the velocity is \(velocity.text) points a second", hint: "the limit is 100,000 either way")
        }
        let scroller: Scroller = try claim(sectionNamed: name)
        let observer: (any ObservingPlacement)? = name == nil ? state.laidOut.observer : nil
        let settings: ScrollSettings = observer?.scrollSettings ?? ScrollSettings()
        guard settings.isEnabled else {
            warn(.noEffect, "a finger cannot move a view whose isScrollEnabled is false", hint: "use a `scroll` step")
            return [Track(duration: step.duration) { _, _ in }]
        }
        let rate: DecelerationRate = given ?? settings.decelerationRate
        let catchTime: Double? = step.catchTime
        let finger: Finger? = try Finger(
            on: state.laidOut.screen(at: state.position), scroller: scroller,
            isPointer: state.laidOut.scene.device.isMac, distance: distance,
            velocity: velocity, duration: step.duration, curve: step.curve)
        try observer?.observe(.scroll(.beganDragging))
        let held: Trajectory = try scroller.drag(by: distance, duration: step.duration, curve: step.curve)
        guard observer != nil, isAlone else {
            let free: Trajectory = try scroller.release(
                at: held.end, velocity: velocity, rate: rate, catchTime: catchTime)
            let whole: Track = follow(held.then(free), with: scroller) { finger?.touch(at: $0) }
            guard observer != nil else { return [whole] }
            if free.duration > 0 { tellAfterwards(.endedDecelerating, of: scroller) }
            return [whole, Self.telling(Self.release(free, of: scroller, velocity: velocity), at: held.duration)]
        }
        // A delegate hears of the whole drag before it is asked where the content comes to rest.
        afterwards { planner in
            let scroller: Scroller = try planner.claim(sectionNamed: nil)
            let free: Trajectory = try scroller.release(
                at: held.end, velocity: velocity, rate: rate, catchTime: catchTime)
            let event: MotionEvent = Self.release(free, of: scroller, velocity: velocity)
            guard free.duration > 0 else {
                planner.state.position = scroller.moving(
                    planner.state.position, to: scroller.scrollView.context.grid.round(free.end))
                return try planner.runApp { try $0.observe(event) }
            }
            try planner.state.laidOut.scrollView.prepare(at: planner.state.position)
            try planner.state.laidOut.notify(event)
            planner.tellAfterwards(.endedDecelerating, of: scroller)
            return [planner.follow(free, with: scroller) { finger?.touch(at: held.duration + $0) }]
        }
        return [follow(held, with: scroller) { finger?.touch(at: $0) }]
    }

    private static func release(_ free: Trajectory, of scroller: Scroller, velocity: CGFloat) -> MotionEvent {
        .scroll(
            .released(along: scroller.axis, velocity: velocity, restingOffset: free.end, decelerates: free.duration > 0)
        )
    }

    /// Tells the observer once, though a track is applied for every frame.
    private static func telling(_ event: MotionEvent, at moment: Double) -> Track {
        var isTold: Bool = false
        return Track(duration: moment) { time, state in
            guard time >= moment, !isTold else { return }
            isTold = true
            try state.laidOut.notify(event)
        }
    }
}
