import Foundation
import LayoutshotLayout
import LayoutshotScene

/// Runs through a timeline once, forward. It holds only the step that is under way, so memory does not grow with length.
final class Player {
    let crew: StageCrew
    /// The frame that `advance` comes to next.
    private(set) var nextFrame: Int = 0
    /// When each step so far ends, in seconds.
    private(set) var endTimes: [Double] = []
    /// The ids of the sections that have been scrolled so far.
    private(set) var scrolledSections: Set<String> = []
    private let timeline: Timeline
    private var start: (time: Double, moment: Moment)
    private var tracks: [Track] = []

    init(_ timeline: Timeline, in scene: Scene, makeStage: @escaping (Scene) throws -> Stage) throws {
        self.timeline = timeline
        crew = StageCrew(makeStage: makeStage)
        let stage: Stage = try crew.openingStage(for: scene)
        start = (0, Moment(stage: stage, position: try stage.startingPosition(), selection: stage.selection))
    }

    /// The stage on which the step that is under way began.
    var stage: Stage { start.moment.stage }

    /// Whether the last frame is behind: the first at or after the end of the last step.
    var hasEnded: Bool {
        nextFrame > 0 && endTimes.count == timeline.steps.count
            && time(ofFrame: nextFrame - 1) >= endTime - Track.instant
    }

    /// What the next frame shows.
    func advance() throws -> Composition {
        let time: Double = try seekNextFrame()
        return try Composition(of: moment(after: time - start.time), at: time)
    }

    /// Passes over a frame. Only a layout that may keep state is shown it.
    func skip() throws {
        let time: Double = try seekNextFrame()
        if crew.hasStatefulLayout { _ = try Composition(of: moment(after: time - start.time), at: time) }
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
            var director: Director = Director(crew: crew, startTime: endTime, moment: try endStep())
            tracks = try director.begin(step)
            start = (endTime, director.moment)
            endTimes.append(endTime + (tracks.map(\.duration).max() ?? 0))
            try checkLength(span: step.span)
        }
        return time
    }

    private func endStep() throws -> Moment {
        let last: Moment = try moment(after: .infinity)
        scrolledSections.formUnion(last.position.sectionOffsets.keys.map(last.stage.scene.id(ofSection:)))
        return last
    }

    private func moment(after seconds: Double) throws -> Moment {
        var moment: Moment = start.moment
        for track in tracks {
            try track.apply(seconds >= track.duration - Track.instant ? track.duration : max(seconds, 0), &moment)
        }
        return moment
    }

    private func checkLength(span: SourceSpan?) throws {
        guard endTime * Double(timeline.fps) + 1 > Double(Stage.positionLimit) else { return }
        throw LayoutshotError(
            "limit",
            "\(endTime.text) seconds at \(timeline.fps) frames a second are more than the limit of 100,000 pictures",
            hint: "shorten the animation, or lower its frame rate", span: span)
    }
}
