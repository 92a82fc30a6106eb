import Foundation
import LayoutshotCairo
import LayoutshotDisplay
import LayoutshotPixels

/// A timeline in a scene, checked and ready to be drawn.
struct AnimationExport {
    /// Frames that are being drawn or wait for their turn may take this many bytes.
    private static let framesBudget: Double = 640e6

    let scene: Scene
    let options: AnimationOptions
    let resources: SceneResources
    let playback: Playback
    let renderer: Renderer
    /// Pixels to a point.
    let scale: CGFloat
    private(set) var fidelity: Fidelity
    private let timeline: Timeline

    /// - Parameters:
    ///   - timeline: Nil for the scene's only one, or with none a tour.
    ///   - kind: Nil when frames are not written as a whole.
    ///   - shared: Those of an earlier export of the same scene.
    init(
        _ timeline: Timeline?, in scene: Scene, kind: AnimationKind?, options asked: AnimationOptions,
        resources shared: SceneResources? = nil
    ) throws {
        let resources: SceneResources = try shared ?? SceneResources(for: scene, inputs: InputFiles(scene.inputPaths))
        let options: AnimationOptions = try asked.completedByPreset(for: kind, scene: scene)
        let log: DiagnosticLog = scene.makeLog()
        self.scene = scene
        self.options = options
        self.resources = resources
        try options.checkSize(for: kind)
        try options.checkBudget(for: kind)
        var scale: CGFloat? = options.scale ?? (kind?.defaultsToOnePixelAPoint == true ? 1 : nil)
        var timeline: Timeline = try timeline ?? scene.defaultTimeline()
        timeline.fps = options.fps ?? timeline.fps
        if let kind, timeline.fps > kind.highestFrameRate, Timeline.frameRates.contains(timeline.fps) {
            timeline.fps = kind.highestFrameRate
            let message: String =
                "the \(kind.title) has \(timeline.fps) frames a second, since browsers slow down a faster one"
            if options.fps != nil {
                log.add(Diagnostic(.warning, .frameRate, message, hint: "write a video for more"))
            }
        }
        func play(at scale: CGFloat?, log: DiagnosticLog) throws -> Playback {
            try Playback(
                timeline, in: scene, wireframe: options.wireframe, bezel: options.bezel,
                presentation: options.presentation
            ) { try resources.layOut($0, scale: scale, log: log) }
        }
        // Only a run through the steps tells how large the device gets, and so which scale gives an exact size.
        if options.presentation.size != nil { scale = try play(at: scale, log: DiagnosticLog()).fittingScale }
        playback = try play(at: scale, log: log)
        fidelity = Fidelity(fps: timeline.fps)
        self.timeline = timeline
        self.scale = scale ?? scene.device.scale
        // What has scrolled away is of no more use, so a full cache would only make memory grow with length. But
        // photos that change their size need the decoded files again for every frame.
        let cacheBytes: Double = 9 * 4 * RunLimits.pixelCount(size: playback.canvas, scale: self.scale)
        let hasPhotos: Bool = !scene.imageNames().isEmpty
        renderer =
            cacheBytes > 256e6 || (hasPhotos && timeline.changesScene)
            ? resources.renderer : resources.renderer.keeping(cacheBytes: Int(max(cacheBytes, hasPhotos ? 30e6 : 8e6)))
    }

    var warnings: [Diagnostic] { playback.warnings }

    /// The same animation at a lower fidelity.
    func lowered(to lower: Fidelity, for kind: AnimationKind) throws -> AnimationExport {
        var options: AnimationOptions = options
        if lower.fps < fidelity.fps { options.fps = lower.fps }
        if lower.sizeShare < 1 { options.scale = scale * lower.sizeShare }
        var export = try AnimationExport(timeline, in: scene, kind: kind, options: options, resources: resources)
        export.fidelity = lower
        return export
    }

    /// The size of every picture in pixels, once it is known to be within the limits for `count` of them.
    func checkedPixelSize(count: Int, kind: AnimationKind) throws -> PixelRect {
        let first: DisplayList = try playback.picture(at: 0)
        try RunLimits.checkImage(size: first.size, scale: first.scale)
        let (width, height): (Int, Int) = try first.pixelSize
        let holdsWholeFrames: Bool = kind != .frames && kind != .filmstrip
        guard max(width, height) <= kind.longestSide, !holdsWholeFrames || width * height <= 40_000_000 else {
            let limit: String =
                max(width, height) > kind.longestSide ? "\(kind.longestSide) pixels a side" : "40 megapixels"
            throw LayoutshotError(
                .limit,
                "the frames would be \(width) x \(height) pixels; the limit for \(kind.title) is \(limit)",
                hint: "lower --scale")
        }
        try RunLimits.checkRun(pixels: Double(width * height) * Double(count), allowsLarge: options.allowsLargeRun)
        return PixelRect(width: width, height: height)
    }

    /// As many threads as were asked for, unless their frames of `size` would take too much memory.
    func jobCount(for size: PixelRect) throws -> Int {
        max(1, min(try SceneResources.jobCount(options.jobs), Int(Self.framesBudget / (Double(size.area) * 4 * 4))))
    }

    /// A frame on white or black, for a format with no alpha.
    func opaquePicture(at index: Int) throws -> DisplayList {
        try playback.picture(at: index).opaque(in: scene.appearance)
    }

    /// `count` frames at even steps, with the first and the last; fewer if there are not so many.
    func spreadFrames(count: Int) -> [Int] {
        let last: Int = playback.frameCount - 1
        let steps: Int = min(count, playback.frameCount) - 1
        return steps < 1 ? [0] : (0...steps).map { (2 * $0 * last + steps) / (2 * steps) }
    }
}
