import CCodecs
import Foundation

/// Joins frames into an animated WebP that loops. The file starts with its own length, so it is kept until it is whole.
package final class WebPAnimation {
    /// The part of a picture that differs from the one before, compressed.
    package struct Frame: Sendable {
        let region: PixelRect
        /// A still WebP; nil when nothing differs.
        let file: Data?

        /// - Parameter quality: From 0 to 100.
        package init(_ picture: Bitmap, after previous: Bitmap?, quality: Int) throws(ImageError) {
            let changed: PixelRect =
                previous.map { PixelRect(changedFrom: $0.pixels, to: picture.pixels, width: picture.width) }
                ?? picture.bounds
            // A frame must start at an even place. On the grid of the encoder's blocks, its edges show least.
            region = PixelRect(
                left: changed.x & ~15, top: changed.y & ~15, right: (changed.maxX + 15) & ~15,
                bottom: (changed.maxY + 15) & ~15
            ).intersection(picture.bounds)
            file = picture == previous ? nil : try Self.compress(picture.cropped(to: region), quality: quality)
        }

        private static func compress(_ bitmap: Bitmap, quality: Int) throws(ImageError) -> Data {
            var settings = WebPConfig()
            var picture = WebPPicture()
            var output = WebPMemoryWriter()
            guard WebPConfigPreset(&settings, WEBP_PRESET_DEFAULT, Float(quality)) != 0, WebPPictureInit(&picture) != 0
            else { throw ImageError("libwebp is not the version that this program was built for") }
            settings.method = 3
            WebPMemoryWriterInit(&output)
            defer {
                WebPPictureFree(&picture)
                WebPMemoryWriterClear(&output)
            }
            picture.width = Int32(bitmap.width)
            picture.height = Int32(bitmap.height)
            picture.writer = WebPMemoryWrite
            let isWritten: Bool = withUnsafeMutablePointer(to: &output) { output in
                picture.custom_ptr = UnsafeMutableRawPointer(output)
                return bitmap.unpremultiplied(rows: 0..<bitmap.height).withUnsafeBytes { bytes in
                    let start: UnsafePointer<UInt8>? = bytes.bindMemory(to: UInt8.self).baseAddress
                    return WebPPictureImportBGRA(&picture, start, Int32(bitmap.width * 4)) != 0
                        && WebPEncode(&settings, &picture) != 0
                }
            }
            guard isWritten else { throw ImageError("libwebp failed with error \(picture.error_code.rawValue)") }
            return Data(bytes: output.mem, count: output.size)
        }
    }

    /// Browsers slow down frames that last 10 ms or less.
    package static let highestFrameRate: Int = 90
    package static let longestSide: Int = 16_383
    /// A frame's duration has 24 bits of milliseconds.
    private static let longestHold: Int = 0xFF_FFFF

    private let mux: OpaquePointer? = WebPMuxNew()
    private let fps: Int
    private var frameCount: Int = 0
    /// The last frame that differed, which lasts until the next does, and its first millisecond.
    private var held: (frame: Frame, start: Int)?

    package init(width: Int, height: Int, fps: Int) throws(ImageError) {
        self.fps = fps
        var looping = WebPMuxAnimParams(bgcolor: 0, loop_count: 0)
        try check(WebPMuxSetCanvasSize(mux, Int32(width), Int32(height)))
        try check(WebPMuxSetAnimationParams(mux, &looping))
    }

    deinit {
        WebPMuxDelete(mux)
    }

    package func add(_ frame: Frame) throws(ImageError) {
        if frame.file != nil {
            try pushHeldFrame()
            held = (frame, now)
        }
        frameCount += 1
    }

    /// The whole file.
    package func finish() throws(ImageError) -> Data {
        try pushHeldFrame()
        var file = WebPData()
        defer { WebPDataClear(&file) }
        try check(WebPMuxAssemble(mux, &file))
        return Data(bytes: file.bytes, count: file.size)
    }

    /// Milliseconds. Rounding the times, not the durations, keeps their sum right.
    private var now: Int { (2000 * frameCount + fps) / (2 * fps) }

    private func pushHeldFrame() throws(ImageError) {
        guard let (frame, start) = held, let file = frame.file else { return }
        held = nil
        for time in stride(from: start, to: now, by: Self.longestHold) {
            var info = WebPMuxFrameInfo()
            info.x_offset = Int32(frame.region.x)
            info.y_offset = Int32(frame.region.y)
            info.duration = Int32(min(now - time, Self.longestHold))
            info.id = WEBP_CHUNK_ANMF
            info.dispose_method = WEBP_MUX_DISPOSE_NONE
            info.blend_method = WEBP_MUX_NO_BLEND
            try check(
                file.withUnsafeBytes { bytes in
                    info.bitstream = WebPData(bytes: bytes.bindMemory(to: UInt8.self).baseAddress, size: bytes.count)
                    return WebPMuxPushFrame(mux, &info, 1)
                })
        }
    }

    private func check(_ status: WebPMuxError) throws(ImageError) {
        guard status == WEBP_MUX_OK else { throw ImageError("libwebp's muxer failed with error \(status.rawValue)") }
    }
}
