import CCodecs
import Foundation
import LayoutshotPixels

func decode(image bytes: [UInt8]) throws {
    let file = try ImageFile(Data(bytes))
    _ = file.text
    // Large pictures are allowed, and slow.
    if file.width * file.height <= 1 << 18 { _ = try file.decoded() }
}

/// Without this, nearly every mutation would stop at the first checksum.
func repairingChecksums(of png: [UInt8]) -> [UInt8] {
    var bytes: [UInt8] = png
    var start: Int = 8
    while start + 12 <= bytes.count {
        let end: Int = start + 8 + bytes[start..<start + 4].reduce(0) { $0 << 8 | Int($1) }
        guard end + 4 <= bytes.count else { break }
        let checksum: UInt32 = libdeflate_crc32(0, Array(bytes[start + 4..<end]), end - start - 4)
        bytes.replaceSubrange(end..<end + 4, with: bigEndian(checksum))
        start = end + 4
    }
    return bytes
}

/// A small picture that carries `exif`.
func picture(withEXIF exif: [UInt8]) throws -> [UInt8] {
    let plain: [UInt8] = Array(try plainPicture.get())
    let headerEnd: Int = 33
    let chunk: [UInt8] = bigEndian(UInt32(exif.count)) + Array("eXIf".utf8) + exif + bigEndian(0)
    return repairingChecksums(of: plain[..<headerEnd] + chunk + plain[headerEnd...])
}

private let plainPicture: Result<Data, any Error> = .init { try Bitmap(width: 3, height: 2).png() }

private func bigEndian(_ number: UInt32) -> [UInt8] { withUnsafeBytes(of: number.bigEndian, Array.init) }
