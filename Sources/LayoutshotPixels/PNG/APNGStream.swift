import Foundation

/// Joins frames into an animated PNG that loops: `opening`, then what `add` returns for each frame, then `closing`.
package struct APNGStream: Sendable {
    /// The part of a picture that differs from the one before, compressed.
    package struct Frame: Sendable {
        let region: PixelRect
        let pixels: Data

        /// Without `hasAlpha`, the picture must be opaque.
        package init(_ picture: Bitmap, after previous: Bitmap?, hasAlpha: Bool) {
            region =
                previous.map { PixelRect(changedFrom: $0.pixels, to: picture.pixels, width: picture.width) }
                ?? picture.bounds
            let part: Bitmap = region == picture.bounds ? picture : picture.cropped(to: region)
            pixels = Bitmap.compress(Scanlines.filter(part, rows: 0..<part.height, hasAlpha: hasAlpha))
        }
    }

    /// Browsers slow down frames that last 10 ms or less.
    package static let highestFrameRate: Int = 90

    package let opening: Data
    package let closing: Data = PNGStream.end
    private let fps: Int
    private var sequenceNumber: UInt32 = 0

    package init(width: Int, height: Int, hasAlpha: Bool, frameCount: Int, fps: Int) {
        self.fps = fps
        let control = PNGChunk(type: "acTL", body: Self.words([frameCount, 0]))
        opening = PNGStream.header(width: width, height: height, hasAlpha: hasAlpha, text: [:]) + control.encoded
    }

    package mutating func add(_ frame: Frame) -> Data {
        let region: PixelRect = frame.region
        let isFirst: Bool = sequenceNumber == 0
        // The delay is the fraction 1 / fps. The region replaces what was there, and stays for the next frame.
        let control: Data =
            nextNumber() + Self.words([region.width, region.height, region.x, region.y, 1 << 16 | fps]) + [0, 0]
        let pixels: PNGChunk =
            isFirst
            ? PNGChunk(type: "IDAT", body: frame.pixels) : PNGChunk(type: "fdAT", body: nextNumber() + frame.pixels)
        return PNGChunk(type: "fcTL", body: control).encoded + pixels.encoded
    }

    private mutating func nextNumber() -> Data {
        defer { sequenceNumber += 1 }
        return Self.words([Int(sequenceNumber)])
    }

    private static func words(_ numbers: [Int]) -> Data {
        numbers.reduce(into: Data()) { $0.appendBigEndian(UInt32($1)) }
    }
}
