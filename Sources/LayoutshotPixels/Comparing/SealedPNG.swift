import Foundation

/// A PNG with a note that says what its pixels decode to, so that an unchanged picture need not be decoded.
///
/// The note also holds a checksum of all the other chunks. A file that another program has changed or recompressed
/// therefore breaks the seal, even if it keeps the note, and is decoded like any other.
package enum SealedPNG {
    private static let noteStart: Data = .init("Layoutshot pixels 1\0\0\0\0\0".utf8)

    package static func encode(_ bitmap: Bitmap) throws(ImageError) -> Data {
        var chunks: [PNGChunk] = try PNGChunk.all(in: bitmap.png(.compact))
        chunks.insert(PNGChunk(type: "iTXt", body: note(pixels: bitmap.checksum, chunks: chunks)), at: 1)
        return chunks.reduce(PNGChunk.signature) { $0 + $1.encoded }
    }

    /// Whether `file` is certain to decode to a picture with this checksum. False tells nothing.
    package static func file(_ file: Data, holds pixels: Checksum) -> Bool {
        guard var chunks = chunks(of: file), let place = chunks.firstIndex(where: isNote) else { return false }
        let found: PNGChunk = chunks.remove(at: place)
        return found.body == note(pixels: pixels, chunks: chunks)
    }

    /// Whether `encode` wrote the file, whatever has happened to its pixels since.
    package static func hasSeal(_ file: Data) -> Bool {
        chunks(of: file)?.contains(where: isNote) ?? false
    }

    private static func chunks(of file: Data) -> [PNGChunk]? {
        file.starts(with: PNGChunk.signature) ? try? PNGChunk.all(in: file) : nil
    }

    private static func isNote(_ chunk: PNGChunk) -> Bool {
        chunk.type == "iTXt" && chunk.body.starts(with: noteStart)
    }

    private static func note(pixels: Checksum, chunks: [PNGChunk]) -> Data {
        let seal = Checksum(of: chunks.map { "\($0.type)\(Checksum(of: $0.body))" }.joined())
        return noteStart + Data("\(pixels) \(seal)".utf8)
    }
}
