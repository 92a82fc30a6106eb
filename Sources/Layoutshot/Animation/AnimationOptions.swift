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
    /// The most bytes that an animated file may have, from 1,000 to 10¹²; nil for no limit. It gives up what shows least,
    /// but never an `fps`, a `scale` or a size that is set here.
    public var maxBytes: Int?
    /// Sets the size, the frame rate and the tracks that a destination takes; nil for none.
    public var preset: AnimationPreset?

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
    package static let budgets: ClosedRange<Int> = 1000...1_000_000_000_000

    /// Throws when `maxBytes` cannot apply.
    func checkBudget(for kind: AnimationKind?) throws {
        guard let maxBytes else { return }
        guard let kind, kind != .frames, kind != .filmstrip else {
            throw LayoutshotError(
                .unusedOption, "only a GIF, an APNG, a WebP or a video can be kept to a file size",
                hint: "lower the scale to make PNGs smaller")
        }
        guard Self.budgets.contains(maxBytes) else {
            throw LayoutshotError(
                .limit, "the file may have \(FileSize.text(maxBytes))", hint: "the limits are 1 KB and 1,000 GB")
        }
    }

    /// Throws when the file could not have exactly the size that is asked for.
    func checkSize(for kind: AnimationKind?) throws {
        try presentation.check(scale: scale)
        guard let size = presentation.size else { return }
        guard kind != .filmstrip else {
            throw LayoutshotError(
                .conflictingSize, "a filmstrip is as large as its frames need",
                hint: "use --scale, or --frame for one picture")
        }
        guard kind?.isVideo == true, !(size.width.isMultiple(of: 2) && size.height.isMultiple(of: 2)) else {
            return
        }
        throw LayoutshotError(
            .conflictingSize, "a video cannot be \(size.text) pixels", hint: "make its width and its height even")
    }
}
