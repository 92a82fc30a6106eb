import Foundation
import LayoutshotCairo
import LayoutshotDisplay
import LayoutshotPixels

/// Frames are laid out in order on the caller's thread. Only drawing and encoding leave it.
extension AnimationExport {
    typealias FramesDone = (Int) -> Void

    func writeAPNG(size: PixelRect, to file: OutputFile, progress: FramesDone) throws {
        let hasAlpha: Bool = try hasAlpha()
        var stream = APNGStream(
            width: size.width, height: size.height, hasAlpha: hasAlpha, frameCount: playback.frameCount,
            fps: playback.fps)
        try file.write(stream.opening)
        try encode(
            playback.picture, size: size, progress: progress, drawing: { [renderer] in try renderer.bitmap(of: $0) },
            compressing: { APNGStream.Frame($0, after: $1, hasAlpha: hasAlpha) },
            writing: { try file.write(stream.add($0)) })
        try file.write(stream.closing)
    }

    func writeWebP(size: PixelRect, to file: OutputFile, progress: FramesDone) throws {
        let quality: Int = fidelity.webPQuality
        do {
            let animation = try WebPAnimation(width: size.width, height: size.height, fps: playback.fps)
            try encode(
                playback.picture, size: size, progress: progress,
                drawing: { [renderer] in try renderer.bitmap(of: $0) },
                compressing: { try WebPAnimation.Frame($0, after: $1, quality: quality) },
                writing: { try animation.add($0) })
            try file.write(animation.finish())
        } catch let error as ImageError {
            throw LayoutshotError(.cannotDraw, "the WebP cannot be written: \(error.message)", cause: .environment)
        }
    }

    func writeVideo(_ kind: AnimationKind, size: PixelRect, to file: OutputFile, progress: FramesDone) throws {
        let settings = VideoEncoder.Settings(
            kind: kind, size: size.evenSized, fps: playback.fps, rateFactor: fidelity.rateFactor(for: kind),
            silentSeconds: options.preset == nil ? nil : Double(playback.frameCount) / Double(playback.fps))
        let encoder = try VideoEncoder(settings, file: file)
        let cache = BandCache(renderer: renderer, period: 2, margin: YUVBand.margin, pictureHeight: size.height) {
            YUVBand($0, rows: $1)
        }
        let pipeline = Pipeline(jobs: try jobCount(for: size))
        // Drawing goes on while ffmpeg starts or falls behind, by some 64 MB of frames at most.
        let feeding = Pipeline(inOrderWithBacklog: min(32, (44 << 20) / size.area))
        var done: Int = 0
        for index in 0..<playback.frameCount {
            let picture: DisplayList = try opaquePicture(at: index)
            try pipeline.submit {
                try cache.bands(of: picture)
            } then: { (bands: [YUVBand]) in
                try feeding.submit {
                    try encoder.add(bands)
                } then: {
                    done += 1
                }
            }
            progress(done)
        }
        try pipeline.finish()
        try feeding.finish()
        try encoder.finish()
    }

    /// Draws each frame, then compresses it against the one before; both on all threads.
    func encode<Prepared: Sendable, Compressed: Sendable>(
        _ picture: (Int) throws -> DisplayList, size: PixelRect, progress: FramesDone,
        drawing draw: @escaping @Sendable (DisplayList) throws -> Prepared,
        compressing compress: @escaping @Sendable (Prepared, _ previous: Prepared?) throws -> Compressed,
        writing write: @escaping (Compressed) throws -> Void
    ) throws {
        let jobs: Int = try jobCount(for: size)
        let drawing = Pipeline(jobs: jobs, backlog: 1)
        let packing = Pipeline(jobs: jobs, backlog: 1)
        var previous: Prepared? = nil
        var done: Int = 0
        for index in 0..<playback.frameCount {
            let list: DisplayList = try picture(index)
            try drawing.submit {
                try draw(list)
            } then: { (prepared: Prepared) in
                try packing.submit { [previous] in
                    try compress(prepared, previous)
                } then: { (frame: Compressed) in
                    try write(frame)
                    done += 1
                }
                previous = prepared
            }
            progress(done)
        }
        try drawing.finish()
        try packing.finish()
    }

    private func hasAlpha() throws -> Bool {
        // Cells may hide a clear background in one frame and not in the next.
        try scene.background?.colors.contains { ((try? scene.theme.resolve($0))?.alpha ?? 1) < 1 } == true
            || !renderer.bitmap(of: playback.picture(at: 0)).isOpaque
    }
}
