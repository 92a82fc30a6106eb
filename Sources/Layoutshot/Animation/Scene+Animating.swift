import Foundation
import LayoutshotPixels

/// The files of an animation that were written.
public struct AnimatedFiles: Sendable {
    /// One file, or one for each frame; the trace is not among them.
    public let paths: [String]
    /// How many frames the animation has at `fps`.
    public let frameCount: Int
    /// Frames a second, which a format may have lowered.
    public let fps: Int
    /// The size of all that `paths` name.
    public let byteCount: Int
    /// What may not be as it was meant.
    public let warnings: [Diagnostic]
    /// What was given up to keep within `maxBytes`, in words, such as "25 frames a second instead of 50".
    public internal(set) var concessions: [String] = []
}

/// A nil timeline means the scene's only animation, or with none a tour: down the page and through each carousel.
extension Scene {
    /// Writes an animation, whole or not at all. Memory does not grow with its length, but for a WebP's own bytes.
    ///
    /// - Parameters:
    ///   - timeline: What happens.
    ///   - output: A path that ends in `.gif`, `.apng`, `.webp`, `.mp4` or `.webm`; a folder, which ends in a slash, or a
    ///     pattern with `{index}`, for numbered PNGs; or one `.png`, for a filmstrip.
    ///   - format: For an output whose name does not tell.
    ///   - options: The frame rate, the scale and more.
    ///   - progress: Called on the caller's thread as frames are finished. It starts again with each attempt to keep
    ///     within `maxBytes`.
    /// - Throws: `LayoutshotError`. Every step is tried before anything is written.
    @discardableResult
    public func animate(
        _ timeline: Timeline? = nil, to output: String, format: AnimationFormat? = nil,
        options: AnimationOptions = AnimationOptions(), progress: (_ done: Int, _ total: Int) -> Void = { _, _ in }
    ) throws -> AnimatedFiles {
        try animate(
            timeline, to: output, as: format.flatMap { AnimationKind(rawValue: $0.rawValue) }, options: options,
            progress: progress)
    }

    package func animate(
        _ timeline: Timeline?, to output: String, as chosen: AnimationKind?, options: AnimationOptions,
        progress: (_ done: Int, _ total: Int) -> Void
    ) throws -> AnimatedFiles {
        try reportingErrors {
            let kind = try AnimationKind(for: output, chosen: chosen ?? options.kind(ofStream: output))
            return try AnimationExport(timeline, in: self, kind: kind, options: options).write(
                kind, to: output, progress: progress)
        }
    }

    /// Draws one frame, counted from 0, as a PNG. It has the pixels that it has among all the others.
    ///
    /// - Throws: `LayoutshotError`.
    public func render(frame index: Int, of timeline: Timeline? = nil, options: AnimationOptions = AnimationOptions())
        throws -> Rendering
    {
        try reportingErrors {
            let export = try AnimationExport(timeline, in: self, kind: nil, options: options)
            return Rendering(data: try export.png(ofFrame: index), warnings: export.warnings)
        }
    }

    /// Lays an animation out without drawing it, so that a test can look at any frame's elements and offsets.
    ///
    /// - Throws: `LayoutshotError`.
    public func play(_ timeline: Timeline? = nil) throws -> Playback {
        try reportingErrors {
            try AnimationExport(timeline, in: self, kind: nil, options: AnimationOptions()).playback
        }
    }

    /// A timeline that goes down the page and through each carousel on the way, for the scene's present device.
    ///
    /// - Throws: `LayoutshotError`.
    public func tour() throws -> Timeline { try tour(loops: false) }

    /// The tour. One that `loops` ends where it began, so that it does not jump when it is played again.
    ///
    /// - Throws: `LayoutshotError`.
    public func tour(loops: Bool) throws -> Timeline {
        try reportingErrors { try Timeline.tour(of: SceneResources(for: self).layOut(self), loops: loops) }
    }

    /// - Parameter loops: Applies to the tour.
    package func defaultTimeline(loops: Bool = false) throws -> Timeline {
        guard animations.count <= 1 else {
            throw LayoutshotError(
                .severalAnimations, "the scene has \(animations.count) animations",
                hint: "choose one with --animation: " + animations.keys.sorted().prefix(24).joined(separator: ", "))
        }
        return try animations.values.first ?? tour(loops: loops)
    }

    /// Writes one frame as a PNG, or the trace that `options` name, or both.
    package func write(frame: (index: Int, output: String)?, of timeline: Timeline?, options: AnimationOptions) throws
        -> AnimatedFiles
    {
        try reportingErrors {
            let export = try AnimationExport(timeline, in: self, kind: nil, options: options)
            guard let frame else { return try export.finish([], byteCount: 0, trace: export.openTrace(beside: [])) }
            let png: Data = try export.png(ofFrame: frame.index)
            let names = try AnimationNames(
                frame.output, scene: self, frames: frame.index..<frame.index + 1, of: export.playback.frameCount)
            let trace: OutputFile? = try export.openTrace(beside: names.paths)
            try OutputFile.write(png, to: names.paths[0])
            return try export.finish(names.paths, byteCount: png.count, trace: trace)
        }
    }
}
