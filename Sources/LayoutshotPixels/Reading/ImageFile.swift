import Foundation

/// A PNG, JPEG or WebP file whose header has been read.
package struct ImageFile {
    package static let pixelLimit: Int = 100_000_000

    private let decoder: any ImageDecoder

    package init(_ bytes: Data) throws(ImageError) {
        if bytes.starts(with: PNGChunk.signature) {
            decoder = try PNGDecoder(bytes)
        } else if bytes.starts(with: [0xFF, 0xD8]) {
            decoder = try JPEGDecoder(bytes)
        } else if bytes.has("RIFF"), bytes.has("WEBP", at: 8) {
            decoder = try WebPDecoder(bytes)
        } else {
            throw ImageError(unreadable: bytes)
        }
        guard decoder.stored.area <= Self.pixelLimit, max(width, height) <= 1_000_000 else {
            let limit: String = decoder.stored.area > Self.pixelLimit ? "100 megapixels" : "a million pixels a side"
            throw ImageError(
                "the picture is \(width) x \(height) pixels, and the limit is \(limit)", hint: "scale it down")
        }
    }

    /// The upright size in pixels.
    package var width: Int { decoder.orientation.swapsAxes ? decoder.stored.height : decoder.stored.width }
    package var height: Int { decoder.orientation.swapsAxes ? decoder.stored.width : decoder.stored.height }

    /// Whether `decoded(reduction:)` can save work.
    package var isReducible: Bool { decoder is JPEGDecoder }

    /// The notes that `Bitmap.png(_:text:)` stored.
    package var text: [String: String] { (decoder as? PNGDecoder)?.text ?? [:] }

    /// The upright picture in sRGB.
    ///
    /// - Parameter reduction: 1, 2, 4 or 8. A JPEG comes out that many times smaller, and sooner.
    package func decoded(reduction: Int = 1) throws(ImageError) -> Bitmap {
        var bitmap: Bitmap = try decoder.decode(reduction: reduction)
        bitmap.premultiply()
        return decoder.orientation.apply(to: bitmap)
    }
}

protocol ImageDecoder {
    /// The size before the picture is turned upright.
    var stored: PixelRect { get }
    var orientation: EXIFOrientation { get }

    /// The pixels in sRGB, neither premultiplied nor upright.
    func decode(reduction: Int) throws(ImageError) -> Bitmap
}

extension Bitmap {
    /// The upright picture in a PNG, JPEG or WebP file.
    package init(decoding file: Data) throws(ImageError) {
        self = try ImageFile(file).decoded()
    }
}
