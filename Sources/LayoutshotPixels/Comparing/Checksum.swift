import CCodecs
import Foundation

/// 64 bits that tell contents apart, the same on every machine. They catch accidents, not forgers.
package struct Checksum: Hashable, Sendable, CustomStringConvertible {
    private let value: UInt64

    /// The polynomials of CRC-32 and CRC-32C share no factor, so the pair is as strong as one CRC of 64 bits.
    private init(bytes: UnsafeRawBufferPointer) {
        var first: UInt32 = 0
        var second: UInt32 = .max
        for start in stride(from: 0, to: bytes.count, by: 1 << 30) {
            let count: Int = min(1 << 30, bytes.count - start)
            let piece: UnsafeMutablePointer<UInt8>? = UnsafeMutablePointer(
                mutating: bytes.baseAddress?.advanced(by: start).assumingMemoryBound(to: UInt8.self))
            first = libdeflate_crc32(first, piece, count)
            second = crc32_iscsi(piece, Int32(count), second)
        }
        value = UInt64(first) << 32 | UInt64(second)
    }

    package init(of bytes: some ContiguousBytes) {
        self = bytes.withUnsafeBytes(Checksum.init(bytes:))
    }

    package init(of text: String) {
        self.init(of: Array(text.utf8))
    }

    /// Of a picture. It does not depend on how the picture was cut up to find its `rows`.
    package init(rows: [Checksum], width: Int) {
        self = (rows.map(\.value) + [UInt64(width)]).withUnsafeBytes(Checksum.init(bytes:))
    }

    /// Sixteen hexadecimal digits.
    package var description: String {
        let digits = String(value, radix: 16)
        return String(repeating: "0", count: 16 - digits.count) + digits
    }
}

extension Bitmap {
    package var rowChecksums: [Checksum] {
        pixels.withUnsafeBytes { bytes in
            (0..<height).map { y in
                Checksum(of: UnsafeRawBufferPointer(rebasing: bytes[y * width * 4..<(y + 1) * width * 4]))
            }
        }
    }

    package var checksum: Checksum { Checksum(rows: rowChecksums, width: width) }
}
