import Foundation
import LayoutshotCairo
import LayoutshotDisplay
import LayoutshotPixels

/// Frames are laid out in order on the caller's thread. Only drawing and encoding leave it.
extension AnimationExport {
    typealias Progress = (_ framesDone: Int) -> Void

    func writeGIF(size: PixelRect, to file: OutputFile, progress: Progress) throws {
        let ditherer = Ditherer(palette: try palette(size: size))
        var stream = GIFStream(
            width: size.width, height: size.height, palette: ditherer.palette, fps: playback.fps)
        try file.write(stream.opening)
        try encode(
            opaquePicture, size: size, progress: progress, preparing: ditherer.indexes,
            compressing: { GIFStream.Frame($0, after: $1) }, writing: { try file.write(stream.add($0)) })
        try file.write(stream.closing)
    }

    func writeAPNG(size: PixelRect, to file: OutputFile, progress: Progress) throws {
        let hasAlpha: Bool = try !renderer.bitmap(of: playback.picture(at: 0)).isOpaque || scene.hasClearBackground
        var stream = APNGStream(
            width: size.width, height: size.height, hasAlpha: hasAlpha, frameCount: playback.frameCount,
            fps: playback.fps)
        try file.write(stream.opening)
        try encode(
            playback.picture, size: size, progress: progress, preparing: { $0 },
            compressing: { APNGStream.Frame($0, after: $1, hasAlpha: hasAlpha) },
            writing: { try file.write(stream.add($0)) })
        try file.write(stream.closing)
    }

    func writeVideo(_ format: AnimationFormat, size: PixelRect, to file: OutputFile, progress: Progress) throws {
        let encoder = try VideoEncoder(
            format, width: size.width + size.width % 2, height: size.height + size.height % 2, fps: playback.fps,
            file: file)
        let pipeline = Pipeline(jobs: try jobCount(for: size))
        var done: Int = 0
        for index in 0..<playback.frameCount {
            let picture: DisplayList = try opaquePicture(at: index)
            try pipeline.submit { [renderer] in
                try renderer.bitmap(of: picture).paddedToEvenSize()
            } then: { (bitmap: Bitmap) in
                try encoder.add(bitmap)
                done += 1
            }
            progress(done)
        }
        try pipeline.finish()
        try encoder.finish()
    }

    /// Draws and prepares each frame, then compresses it against the one before; both on all threads.
    private func encode<Prepared: Sendable, Compressed: Sendable>(
        _ picture: (Int) throws -> DisplayList, size: PixelRect, progress: Progress,
        preparing prepare: @escaping @Sendable (Bitmap) -> Prepared,
        compressing compress: @escaping @Sendable (Prepared, _ previous: Prepared?) -> Compressed,
        writing write: @escaping (Compressed) throws -> Void
    ) throws {
        let jobs: Int = try jobCount(for: size)
        let drawing = Pipeline(jobs: jobs, backlog: 1)
        let packing = Pipeline(jobs: jobs, backlog: 1)
        var previous: Prepared? = nil
        var done: Int = 0
        for index in 0..<playback.frameCount {
            let list: DisplayList = try picture(index)
            try drawing.submit { [renderer] in
                prepare(try renderer.bitmap(of: list))
            } then: { (prepared: Prepared) in
                try packing.submit { [previous] in
                    compress(prepared, previous)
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

    /// From frames at even steps, and from within each step, since a tap's highlight is gone in a few frames.
    private func palette(size: PixelRect) throws -> Palette {
        let ends: [Double] = playback.endTimes
        let times: [Double] = zip([0] + ends, ends).flatMap { [(3 * $0 + $1) / 4, $1] }
        let inSteps: [Int] = stride(from: 0, to: times.count, by: times.count / 48 * 2 + 1)
            .map { min(Int(times[$0] * Double(playback.fps)), playback.frameCount - 1) }
        let pipeline = Pipeline(jobs: try jobCount(for: size))
        var histogram = ColorHistogram()
        for index in Set(spreadFrames(count: 32) + inSteps).sorted() {
            let picture: DisplayList = try opaquePicture(at: index)
            try pipeline.submit { [renderer] in
                try renderer.bitmap(of: picture)
            } then: {
                histogram.add($0)
            }
        }
        try pipeline.finish()
        return Palette(for: histogram)
    }
}

extension Scene {
    /// Cells may hide such a background in one frame and not in the next.
    fileprivate var hasClearBackground: Bool {
        background?.colors.contains { ((try? theme.resolve($0))?.alpha ?? 1) < 1 } ?? false
    }
}
