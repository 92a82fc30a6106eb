import Foundation
import LayoutshotLayout
import LayoutshotScene

/// Starts the steps that begin at one time, and turns them into tracks.
struct StepPlanner {
    /// What only one step at a time may control.
    enum Claim: Hashable {
        /// A section, or with nil the main axis.
        case scroller(Int?)
        case crossAxis
        case everyScroller
        case scene
    }

    /// A later part of a step, which can only be planned once the tracks before it have ended.
    struct FollowUp {
        let step: Timeline.Step
        let plan: (inout StepPlanner) throws -> [Track]
    }

    let scenes: SceneSequence
    /// Seconds from the timeline's start.
    let startTime: Double
    /// What the tracks start from. A change of the scene takes effect here at once.
    var state: TimelineState
    private(set) var step: Timeline.Step = .wait(0)
    /// Whether no other step starts with this one.
    private(set) var isAlone: Bool = true
    private(set) var followUps: [FollowUp] = []
    /// Whether the end of a scroll along the main axis is going to be told.
    var hasToldOfMainAxis: Bool = false
    private var claims: Set<Claim> = []

    init(scenes: SceneSequence, startTime: Double, state: TimelineState) {
        self.scenes = scenes
        self.startTime = startTime
        self.state = state
    }

    mutating func begin(_ whole: Timeline.Step) throws -> [Track] {
        guard !mustCloseActions(before: whole) else {
            step = whole
            let closing: [Track] = closeActions(duration: Timeline.Step.defaultDuration)
            afterwards { try $0.begin(whole) }
            return closing
        }
        let parts: [Timeline.Step] = whole.parts
        isAlone = parts.count == 1
        return try (parts.filter(\.changesScene) + parts.filter { !$0.changesScene }).flatMap { part -> [Track] in
            step = part
            do {
                try validate()
                return try beginAction()
            } catch let error as LayoutshotError {
                throw error.placed(at: part.span ?? whole.span)
            }
        }
    }

    mutating func resume(_ followUp: FollowUp) throws -> [Track] {
        step = followUp.step
        do {
            return try followUp.plan(&self)
        } catch let error as LayoutshotError {
            throw error.placed(at: step.span)
        }
    }

    /// Has the step go on with `plan` when all that has been planned so far has ended.
    mutating func afterwards(_ plan: @escaping (inout StepPlanner) throws -> [Track]) {
        followUps.append(FollowUp(step: step, plan: plan))
    }

    mutating func claim(_ claim: Claim) throws {
        if claim != .scene, claim != .everyScroller, claims.contains(.everyScroller) {
            throw conflict("nothing can scroll during a step that decides the offsets itself")
        }
        guard !claims.insert(claim).inserted else { return }
        if claim == .crossAxis { throw conflict("two steps scroll across the layout's axis at once") }
        guard case .scroller(let section) = claim else {
            throw conflict("two steps change the content, the layout or the size at once")
        }
        let name: String = section.map { "section '\(state.laidOut.scene.id(ofSection: $0))'" } ?? "the main axis"
        throw conflict("two steps scroll \(name) at once")
    }

    func warn(_ rule: DiagnosticRule, _ message: String, hint: String) {
        state.laidOut.log.add(Diagnostic(.warning, rule, message, hint: hint, span: step.span))
    }

    private mutating func beginAction() throws -> [Track] {
        if step.changesScene { try claim(.scene) }
        switch step.action {
        case .update, .apply, .setLayout, .varyLayout: try requireScenesOwnContent()
        default: break
        }
        switch step.action {
        case .wait, .together: return [Track(duration: step.duration) { _, _ in }]
        case .scroll(let offset): return try scroll(to: offset)
        case .scrollSection(let section, let offset): return try scroll(section: section, to: offset)
        case .scrollAcross(let offset): return try scroll(across: offset)
        case .scrollBy(let section, let distance): return try scroll(section: section, by: distance)
        case .drag(let section, let distance, let velocity, let rate):
            return try drag(section: section, by: distance, velocity: velocity, rate: rate)
        case .tap(let path): return [try tap(path)]
        case .gesture(let gesture): return try begin(gesture)
        case .update(let update): return [try change(to: Revision(of: state.laidOut.scene, by: update))]
        case .apply(let sections): return [try change(to: Revision(of: state.laidOut.scene, applying: sections))]
        case .setLayout(let change): return [try setLayout(change)]
        case .varyLayout(let layout): return [try vary { $0.replaceLayout(with: try layout($1)) }]
        case .perform(let work): return try perform(work)
        case .rotate(let orientation): return [try rotate(to: orientation)]
        case .resize(let width, let height): return [try resize(width: width, height: height)]
        }
    }

    private func validate() throws {
        for seconds in [step.duration, step.catchTime ?? 0] where !Timeline.Step.durations.contains(seconds) {
            throw LayoutshotError(
                .invalidValue, "a step lasts \(seconds.text) seconds", hint: "use 0 to 100,000 seconds")
        }
        try validateAxis()
        try step.appearing?.validate()
        try step.disappearing?.validate()
    }

    private func conflict(_ message: String) -> LayoutshotError {
        LayoutshotError(.conflictingSteps, message, hint: "take one of them out of 'together'")
    }
}
