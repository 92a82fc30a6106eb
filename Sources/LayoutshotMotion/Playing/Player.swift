import Foundation
import LayoutshotLayout
import LayoutshotScene

/// Runs through a timeline once, forward. It holds only the step that is under way, so memory does not grow with length.
final class Player {
    let scenes: SceneSequence
    /// The frame that `advance` comes to next.
    private(set) var nextFrame: Int = 0
    /// Whether the last frame is behind: the first at or after the end of the last step.
    private(set) var hasEnded: Bool = false
    /// When each step so far ends, in seconds.
    private(set) var endTimes: [Double] = []
    /// The ids of the sections that have been scrolled so far.
    private(set) var scrolledSections: Set<String> = []
    private let timeline: Timeline
    /// A step runs as one phase, or as several when an app or a delegate decides how it goes on.
    private var phase: (start: Double, end: Double, state: TimelineState, tracks: [Track])
    private var followUps: [StepPlanner.FollowUp] = []
    private var followUpCount: Int = 0
    private var begunSteps: Int = 0

    init(_ timeline: Timeline, startingWith laidOut: LaidOutScene) throws {
        self.timeline = timeline
        scenes = SceneSequence(startingWith: laidOut)
        let state = TimelineState(
            laidOut: laidOut, position: try laidOut.startingPosition(), selection: laidOut.scene.selection)
        phase = (0, 0, state, [])
        _ = try tellObserver(of: state)
    }

    /// The scene in which the phase that is under way began.
    var laidOut: LaidOutScene { phase.state.laidOut }

    /// What the next frame shows.
    func advance() throws -> FrameLayout { try frameLayout(at: seekNextFrame()) }

    /// Passes over a frame. Only a layout that may keep state is shown it.
    func skip() throws {
        let time: Double = try seekNextFrame()
        if scenes.hasStatefulLayout { _ = try frameLayout(at: time) }
    }

    private func frameLayout(at time: Double) throws -> FrameLayout {
        try FrameLayout(of: tellObserver(of: state(after: time - phase.start)), at: time)
    }

    private func seekNextFrame() throws -> Double {
        let time: Double = Double(nextFrame) / Double(timeline.fps)
        nextFrame += 1
        while !hasEnded, time >= phase.end - Track.instant { try beginNextPhase() }
        return time
    }

    private func beginNextPhase() throws {
        let last: TimelineState = try tellObserver(of: state(after: .infinity))
        scrolledSections.formUnion(last.position.sectionOffsets.keys.map(last.laidOut.scene.id(ofSection:)))
        var planner = StepPlanner(scenes: scenes, startTime: phase.end, state: last)
        var tracks: [Track] = []
        if followUps.isEmpty, begunSteps > 0 { endTimes.append(phase.end) }
        if !followUps.isEmpty {
            followUpCount += 1
            tracks = try planner.resume(followUps.removeFirst())
        } else if begunSteps < timeline.steps.count {
            begunSteps += 1
            followUpCount = 0
            tracks = try planner.begin(timeline.steps[begunSteps - 1])
        } else {
            hasEnded = true
        }
        followUps = planner.followUps + followUps
        phase = (phase.end, phase.end + (tracks.map(\.duration).max() ?? 0), planner.state, tracks)
        if !hasEnded { try checkLength(span: timeline.steps[begunSteps - 1].span) }
    }

    /// Tells an observer where the view is. What an app does in answer, such as loading more items, shows at once.
    private func tellObserver(of state: TimelineState) throws -> TimelineState {
        guard let observer = state.laidOut.observer else { return state }
        try observer.observe(.scroll(.moved(state.laidOut.scrollView.viewport(at: state.position))))
        guard observer.runsApp else { return state }
        let change: AppChange = try observer.takeAppChange()
        if change.awaitsEnd { try observer.observe(.didFinishAnimating) }
        guard change.outdatesScene else { return state }
        var next: TimelineState = state
        try next.follow(change, shift: 0, in: scenes)
        try observer.observe(.didChange)
        next.position.offset = min(state.position.offset, 0) + next.position.offset
        phase.state.laidOut = next.laidOut
        phase.state.selection = next.selection
        phase.state.position = next.position
        return next
    }

    private func state(after seconds: Double) throws -> TimelineState {
        var state: TimelineState = phase.state
        for track in phase.tracks {
            try track.apply(seconds >= track.duration - Track.instant ? track.duration : max(seconds, 0), &state)
        }
        return state
    }

    private func checkLength(span: SourceSpan?) throws {
        guard followUpCount <= StepPlanner.appAnimationLimit else {
            throw LayoutshotError(
                .limit, "the app starts more than the limit of \(StepPlanner.appAnimationLimit) animations in one step",
                hint: "look for a completion handler or a delegate method that always starts another", span: span)
        }
        guard phase.end * Double(timeline.fps) + 1 > Double(LaidOutScene.positionLimit) else { return }
        throw LayoutshotError(
            .limit,
            "\(phase.end.text) seconds at \(timeline.fps) frames a second are more than the limit of 100,000 pictures",
            hint: "shorten the animation, or lower its frame rate", span: span)
    }
}
