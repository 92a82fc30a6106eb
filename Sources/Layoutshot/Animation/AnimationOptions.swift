import Foundation

/// How an animation is drawn and written.
public struct AnimationOptions: Hashable, Sendable {
    /// Frames a second, from 1 to 240; nil for the timeline's.
    public var fps: Int?
    /// Pixels to a point, from 0.1 to 8; nil for the format's default. The layout stays that of the device.
    public var scale: CGFloat?
    /// Whether the device is drawn around the screen.
    public var bezel: Bool
    /// The exact size, the backdrop and the caption. A video's size must be even.
    public var presentation: Presentation = .init()
    /// Whether elements are outlines with their names, in place of their templates.
    public var wireframe: Bool
    /// How many frames a filmstrip shows, from 1 to 1,000.
    public var filmstripLength: Int
    /// Where `animate` writes the time and the offsets of every frame, as JSON; nil for none.
    public var tracePath: String?
    /// How many threads draw and encode, from 1 to 256; nil for one a core. It never changes a pixel.
    public var jobs: Int?
    /// Whether a run may draw more than 50 gigapixels.
    public var allowsLargeRun: Bool

    /// Creates options.
    public init(
        fps: Int? = nil, scale: CGFloat? = nil, bezel: Bool = false, wireframe: Bool = false,
        filmstripLength: Int = 12, tracePath: String? = nil, jobs: Int? = nil, allowsLargeRun: Bool = false
    ) {
        self.fps = fps
        self.scale = scale
        self.bezel = bezel
        self.wireframe = wireframe
        self.filmstripLength = filmstripLength
        self.tracePath = tracePath
        self.jobs = jobs
        self.allowsLargeRun = allowsLargeRun
    }
}

extension AnimationOptions {
    /// Throws when the file could not have exactly the size that is asked for.
    func checkSize(for format: AnimationFormat?) throws {
        try presentation.check(scale: scale)
        guard let size = presentation.size else { return }
        guard format != .filmstrip else {
            throw LayoutshotError(
                .conflictingSize, "a filmstrip is as large as its frames need",
                hint: "use --scale, or --frame for one picture")
        }
        guard format == .mp4 || format == .webm, !(size.width.isMultiple(of: 2) && size.height.isMultiple(of: 2)) else {
            return
        }
        throw LayoutshotError(
            .conflictingSize, "a video cannot be \(size.text) pixels", hint: "make its width and its height even")
    }
}
