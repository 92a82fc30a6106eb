import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

/// A timeline in a scene, frame by frame. It belongs to one thread at a time.
///
/// A frame is the same whichever frames were asked for before it. Going forward is cheapest: going back runs through
/// the steps again from the start, and a layout of your own is shown every frame on the way.
public final class Playback {
    /// Frames are at 0, 1 / `fps`, … up to the first at or after `duration`.
    public let frameCount: Int
    /// Seconds until the last step ends.
    public let duration: Double
    /// Frames a second.
    public var fps: Int { timeline.fps }
    /// The size in points of every picture, which fits every frame.
    public var canvas: CGSize { painter.stage?.geometry.size ?? painter.canvas }
    /// The scale that gives the presentation's size in pixels; nil when it has none.
    package var fittingScale: CGFloat? { painter.stage?.geometry.scale }

    /// What may not be as it was meant: in the scene, in every step, and in the frames that have been asked for.
    public var warnings: [Diagnostic] {
        // A resize may say the same of every size that it passes, so each place gets one warning of a kind.
        var causes: Set<Diagnostic> = []
        return log.warnings.filter { warning in
            var cause: Diagnostic = warning
            cause.message = warning.message.filter { !$0.isNumber && $0 != "." }
            cause.hint = nil
            return causes.insert(cause).inserted
        }
    }

    /// When each step ends, in seconds.
    package let endTimes: [Double]
    private let timeline: Timeline
    private let log: DiagnosticLog
    private let scrolledSections: Set<String>
    private let painter: FramePainter
    private let makePlayer: () throws -> Player
    private var player: Player?
    private var latest: (index: Int, frameLayout: FrameLayout)?
    /// The last frame's selected cells, since finding them may cost O(items).
    private var selected: (laidOut: LaidOutScene, selection: Selection, cells: [ElementID])?

    /// Runs through the steps once, so that every mistake in them is thrown here.
    package init(
        _ timeline: Timeline, in scene: Scene, wireframe: Bool = false, bezel: Bool = false,
        presentation: Presentation = Presentation(),
        layOut: @escaping (Scene) throws -> LaidOutScene
    ) throws {
        guard Timeline.frameRates.contains(timeline.fps) else {
            throw LayoutshotError(
                .limit, "the frame rate is \(timeline.fps)", hint: "use 1 to 240 frames a second", span: timeline.span)
        }
        let scene: Scene = scene.expectingContent(of: timeline)
        makePlayer = { try Player(timeline, startingWith: layOut(scene)) }
        let rehearsal: Player = try makePlayer()
        let opening: LaidOutScene = rehearsal.laidOut
        while !rehearsal.hasEnded { try rehearsal.skip() }
        self.timeline = timeline
        log = rehearsal.laidOut.log
        frameCount = rehearsal.nextFrame
        endTimes = rehearsal.endTimes
        scrolledSections = rehearsal.scrolledSections
        duration = endTimes.last ?? 0
        var painter = FramePainter(
            timeline: timeline, wireframe: wireframe, bezel: bezel ? opening : nil,
            largestScreen: rehearsal.scenes.largestSize, isTurned: rehearsal.scenes.shapes.count > 1)
        try painter.present(as: presentation, openingWith: opening)
        self.painter = painter
    }

    /// Where everything is in a frame.
    ///
    /// - Throws: `LayoutshotError`, also for an index that is not below `frameCount`.
    public func frame(at index: Int) throws -> AnimationFrame {
        let frameLayout: FrameLayout = try frameLayout(at: index)
        var offsets: [String: CGFloat] = Dictionary(uniqueKeysWithValues: scrolledSections.map { ($0, 0) })
        for (section, offset) in frameLayout.position.sectionOffsets {
            offsets[frameLayout.state.laidOut.scene.id(ofSection: section)] = offset
        }
        return AnimationFrame(
            index: index, time: frameLayout.time, offset: frameLayout.position.offset,
            crossOffset: frameLayout.position.crossOffset, sectionOffsets: offsets,
            screens: frameLayout.screens, selection: selectedCells(in: frameLayout.state),
            actions: (frameLayout.state.gesture?.offered ?? []).map {
                AnimationFrame.Action(title: $0.action.face.title, frame: $0.frame)
            })
    }

    /// The picture of a frame, as large as the canvas.
    package func picture(at index: Int) throws -> DisplayList { try painter.picture(of: frameLayout(at: index)) }

    /// The picture of a frame without the elements that `isHidden` picks.
    package func picture(at index: Int, hiding isHidden: (ElementID) -> Bool) throws -> DisplayList {
        try painter.picture(of: frameLayout(at: index).hiding(isHidden))
    }

    /// How each element of a frame's last screen is drawn.
    package func looks(at index: Int) throws -> [ElementID: Drawing] {
        let frameLayout: FrameLayout = try frameLayout(at: index)
        return try frameLayout.screen.elements.reduce(into: [:]) { looks, element in
            looks[element.id] = try frameLayout.state.laidOut.look(
                of: element.attributes, selection: frameLayout.state.selection
            ).drawing
        }
    }

    /// A frame's scene, screen and selection; nil while the scene is changing into another.
    package func steadyState(at index: Int) throws -> (laidOut: LaidOutScene, screen: Screen, selection: Selection)? {
        let frameLayout: FrameLayout = try frameLayout(at: index)
        guard frameLayout.state.activeChange == nil else { return nil }
        return (frameLayout.state.laidOut, frameLayout.screen, frameLayout.state.selection)
    }

    private func selectedCells(in state: TimelineState) -> [ElementID] {
        if let known = selected, known.laidOut === state.laidOut, known.selection == state.selection {
            return known.cells
        }
        let cells: [ElementID] = state.selection.cells(in: state.laidOut.scene)
        selected = (state.laidOut, state.selection, cells)
        return cells
    }

    private func frameLayout(at index: Int) throws -> FrameLayout {
        guard (0..<frameCount).contains(index) else {
            throw LayoutshotError(
                .noSuchFrame, "the animation has no frame \(index)",
                hint: "frames are counted from 0, and it has \(frameCount)")
        }
        if let latest, latest.index == index { return latest.frameLayout }
        let current: Player = try player.flatMap { $0.nextFrame <= index ? $0 : nil } ?? makePlayer()
        // A player that throws is left in the middle of a step.
        player = nil
        latest = nil
        while current.nextFrame < index { try current.skip() }
        let frameLayout: FrameLayout = try current.advance()
        player = current
        latest = (index, frameLayout)
        return frameLayout
    }
}

extension Scene {
    /// The scene with templates allowed to name the fields of content that `timeline` brings in later.
    package func expectingContent(of timeline: Timeline) -> Scene {
        let records: [Record] = timeline.steps.flatMap(\.parts).flatMap { step -> [Record] in
            switch step.action {
            case .update(let update): update.insertions.map(\.record)
            case .apply(let sections): sections.flatMap { [$0.record] + $0.items.distinctRecords }
            default: []
            }
        }
        return with { scene in
            for record in records { scene.formerFields.formUnion(record.fields.keys) }
        }
    }
}
