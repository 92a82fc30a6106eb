import CCodecs
import Foundation

extension Bitmap {
    package enum Compression: Sendable {
        /// For files that are kept: about a sixth smaller, and several times slower to write.
        case compact
        case fast
    }

    /// A PNG file tagged as sRGB, without an alpha channel when the picture is opaque.
    ///
    /// - Parameter text: Notes to store, by keywords of 1 to 79 ASCII characters. `ImageFile.text` reads them.
    package func png(_ compression: Compression = .compact, text: [String: String] = [:]) throws(ImageError) -> Data {
        guard !pixels.isEmpty else { throw ImageError("a PNG needs at least one pixel") }
        let hasAlpha: Bool = !isOpaque
        switch compression {
        case .compact:
            let lines: [UInt8] = Scanlines.filter(self, rows: 0..<height, hasAlpha: hasAlpha)
            return PNGStream.header(width: width, height: height, hasAlpha: hasAlpha, text: text)
                + PNGChunk(type: "IDAT", body: Self.compress(lines)).encoded + PNGStream.end
        case .fast:
            var stream = PNGStream(width: width, height: height, hasAlpha: hasAlpha, text: text)
            var file: Data = stream.opening
            for band in bounds.pieces(width: width, height: PNGBand.height) {
                file.append(stream.add(PNGBand(self, rows: band.y..<band.maxY, hasAlpha: hasAlpha)))
            }
            return file + stream.closing
        }
    }

    static func compress(_ lines: [UInt8]) -> Data {
        let compressor: OpaquePointer? = libdeflate_alloc_compressor(6)
        defer { libdeflate_free_compressor(compressor) }
        var result = Data(count: libdeflate_zlib_compress_bound(compressor, lines.count))
        result.count = result.withUnsafeMutableBytes {
            libdeflate_zlib_compress(compressor, lines, lines.count, $0.baseAddress, $0.count)
        }
        return result
    }
}
