import CCodecs
import Foundation

/// One chunk of a PNG file.
struct PNGChunk {
    static let signature: Data = .init([0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A])

    let type: String
    let body: Data

    /// The length, type, body and checksum.
    var encoded: Data {
        var bytes = Data(capacity: body.count + 12)
        bytes.appendBigEndian(UInt32(body.count))
        bytes.append(contentsOf: type.utf8)
        bytes.append(body)
        bytes.appendBigEndian(Self.checksum(of: bytes.dropFirst(4)))
        return bytes
    }

    /// The chunks of a file, up to its end marker. Those that a picture depends on have their checksums checked.
    static func all(in file: Data) throws(ImageError) -> [PNGChunk] {
        var chunks: [PNGChunk] = []
        var position: Int = signature.count
        while chunks.last?.type != "IEND" {
            guard let length = file.number(at: position, bytes: 4),
                let stored = file.number(at: position + 8 + length, bytes: 4)
            else { throw .truncated("PNG") }
            let named: Data = file.dropFirst(position + 4).prefix(4 + length)
            let type = String(decoding: named.prefix(4), as: UTF8.self)
            guard type.first?.isLowercase == true || checksum(of: named) == stored else {
                throw .damaged("PNG", "a checksum is wrong")
            }
            chunks.append(PNGChunk(type: type, body: named.dropFirst(4)))
            position += length + 12
        }
        return chunks
    }

    static func checksum(of bytes: Data) -> UInt32 {
        bytes.withUnsafeBytes { libdeflate_crc32(0, $0.baseAddress, $0.count) }
    }
}
