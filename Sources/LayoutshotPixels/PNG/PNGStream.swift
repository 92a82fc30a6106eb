import Foundation

/// Joins bands into a PNG file: `opening`, then what `add` returns for each band from the top, then `closing`.
package struct PNGStream: Sendable {
    package let opening: Data
    private var checksum: Adler32 = .init()

    package init(width: Int, height: Int, hasAlpha: Bool, text: [String: String] = [:]) {
        let zlibHeader = PNGChunk(type: "IDAT", body: Data([0x78, 0x01]))
        opening = Self.header(width: width, height: height, hasAlpha: hasAlpha, text: text) + zlibHeader.encoded
    }

    package mutating func add(_ band: PNGBand) -> Data {
        checksum.append(band.checksum)
        return band.bytes
    }

    package var closing: Data {
        var emptyFinalBlock = Data([0x03, 0x00])
        emptyFinalBlock.appendBigEndian(checksum.value)
        return PNGChunk(type: "IDAT", body: emptyFinalBlock).encoded + Self.end
    }

    static let end: Data = PNGChunk(type: "IEND", body: Data()).encoded

    /// All that comes before the pixels.
    static func header(width: Int, height: Int, hasAlpha: Bool, text: [String: String]) -> Data {
        var format = Data()
        format.appendBigEndian(UInt32(width))
        format.appendBigEndian(UInt32(height))
        format.append(contentsOf: [8, hasAlpha ? 6 : 2, 0, 0, 0])
        let notes: [PNGChunk] = text.sorted { $0.key < $1.key }.map { keyword, value in
            PNGChunk(type: "iTXt", body: Data("\(keyword)\0\0\0\0\0\(value)".utf8))
        }
        let chunks: [PNGChunk] =
            [PNGChunk(type: "IHDR", body: format), PNGChunk(type: "sRGB", body: Data([0]))] + notes
        return chunks.reduce(PNGChunk.signature) { $0 + $1.encoded }
    }
}
