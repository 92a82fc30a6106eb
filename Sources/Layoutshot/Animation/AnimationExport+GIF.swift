import LayoutshotCairo
import LayoutshotDisplay
import LayoutshotPixels

extension AnimationExport {
    func writeGIF(size: PixelRect, to file: OutputFile, progress: FramesDone) throws {
        let ditherer = Ditherer(palette: try palette(size: size), strength: fidelity.dithering)
        let cache = BandCache(renderer: renderer, period: Ditherer.period, pictureHeight: size.height) { band, _ in
            ditherer.indexes(of: band)
        }
        var stream = GIFStream(width: size.width, height: size.height, palette: ditherer.palette, fps: playback.fps)
        try file.write(stream.opening)
        try encode(
            opaquePicture, size: size, progress: progress,
            drawing: { IndexedPicture(joining: try cache.bands(of: $0)) },
            compressing: { GIFStream.Frame($0, after: $1) }, writing: { try file.write(stream.add($0)) })
        try file.write(stream.closing)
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
