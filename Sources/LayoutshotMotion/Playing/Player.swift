import Foundation
import LayoutshotLayout
import LayoutshotScene

/// Runs through a timeline once, forward. It holds only the step that is under way, so memory does not grow with length.
final class Player {
    let scenes: SceneSequence
    /// The frame that `advance` comes to next.
    private(set) var nextFrame: Int = 0
    /// When each step so far ends, in seconds.
    private(set) var endTimes: [Double] = []
    /// The ids of the sections that have been scrolled so far.
    private(set) var scrolledSections: Set<String> = []
    private let timeline: Timeline
    private var start: (time: Double, state: TimelineState)
    private var tracks: [Track] = []

    init(_ timeline: Timeline, startingWith laidOut: LaidOutScene) throws {
        self.timeline = timeline
        scenes = SceneSequence(startingWith: laidOut)
        start = (
            0,
            TimelineState(
                laidOut: laidOut, position: try laidOut.startingPosition(), selection: laidOut.scene.selection)
        )
    }

    /// The scene in which the step that is under way began.
    var laidOut: LaidOutScene { start.state.laidOut }

    /// Whether the last frame is behind: the first at or after the end of the last step.
    var hasEnded: Bool {
        nextFrame > 0 && endTimes.count == timeline.steps.count
            && time(ofFrame: nextFrame - 1) >= endTime - Track.instant
    }

    /// What the next frame shows.
    func advance() throws -> FrameLayout {
        let time: Double = try seekNextFrame()
        return try FrameLayout(of: state(after: time - start.time), at: time)
    }

    /// Passes over a frame. Only a layout that may keep state is shown it.
    func skip() throws {
        let time: Double = try seekNextFrame()
        if scenes.hasStatefulLayout { _ = try FrameLayout(of: state(after: time - start.time), at: time) }
    }

    /// Ends the last step, which no later one has done.
    func finish() throws { _ = try endStep() }

    private var endTime: Double { endTimes.last ?? 0 }

    private func time(ofFrame frame: Int) -> Double { Double(frame) / Double(timeline.fps) }

    private func seekNextFrame() throws -> Double {
        let time: Double = time(ofFrame: nextFrame)
        nextFrame += 1
        while endTimes.count < timeline.steps.count, time >= endTime - Track.instant {
            let step: Timeline.Step = timeline.steps[endTimes.count]
            var planner = StepPlanner(scenes: scenes, startTime: endTime, state: try endStep())
            tracks = try planner.begin(step)
            start = (endTime, planner.state)
            endTimes.append(endTime + (tracks.map(\.duration).max() ?? 0))
            try checkLength(span: step.span)
        }
        return time
    }

    private func endStep() throws -> TimelineState {
        let last: TimelineState = try state(after: .infinity)
        scrolledSections.formUnion(last.position.sectionOffsets.keys.map(last.laidOut.scene.id(ofSection:)))
        return last
    }

    private func state(after seconds: Double) throws -> TimelineState {
        var state: TimelineState = start.state
        for track in tracks {
            try track.apply(seconds >= track.duration - Track.instant ? track.duration : max(seconds, 0), &state)
        }
        return state
    }

    private func checkLength(span: SourceSpan?) throws {
        guard endTime * Double(timeline.fps) + 1 > Double(LaidOutScene.positionLimit) else { return }
        throw LayoutshotError(
            .limit,
            "\(endTime.text) seconds at \(timeline.fps) frames a second are more than the limit of 100,000 pictures",
            hint: "shorten the animation, or lower its frame rate", span: span)
    }
}
