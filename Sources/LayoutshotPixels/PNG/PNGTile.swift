import Foundation

/// A rectangle of a picture, compressed row by row, so that it can stand anywhere in any PNG of the same width.
///
/// A PNG runs through whole rows, and no library can say where in its output a row ends, so this compresses by itself.
package struct PNGTile: Sendable {
    struct Row: Sendable {
        /// In `bytes`.
        let start: Int
        let bitCount: Int
        let checksum: Adler32
    }

    private static var hashBits: UInt64 { 12 }

    let bytes: [UInt8]
    let rows: [Row]

    /// - Parameters:
    ///   - bitmap: The row above the tile, which is clear at the top of a picture, and then the tile.
    ///   - pictureWidth: In pixels. It decides how far back the row above lies.
    package init(below bitmap: Bitmap, pictureWidth: Int, hasAlpha: Bool) {
        let channels: Int = hasAlpha ? 4 : 3
        let length: Int = bitmap.width * channels
        var rows: [Row] = []
        var seen: [Int32] = Array(repeating: 0, count: 1 << Int(Self.hashBits))
        let lines: [UInt8] = Scanlines.differences(of: bitmap, hasAlpha: hasAlpha)
        bytes = BitWriter.bytes(atMost: (2 * length + 1) * bitmap.height + 16) { output in
            lines.withUnsafeBytes { lines in
                guard let lines = lines.baseAddress else { return }
                for start in stride(from: 0, to: (bitmap.height - 1) * length, by: length) {
                    let first: Int = output.bitCount
                    seen.withUnsafeMutableBufferPointer {
                        Self.compress(
                            start..<start + length, of: lines, channels: channels,
                            gap: (pictureWidth - bitmap.width) * channels + 1, seen: $0, into: &output)
                    }
                    let checksum = Adler32(of: lines + start, count: length)
                    rows.append(Row(start: first / 8, bitCount: output.bitCount - first, checksum: checksum))
                    output.write(0, count: -output.bitCount & 7)
                }
            }
            // Copying a row reads past its end.
            for _ in 0..<2 { output.write(0, count: 32) }
        }
        self.rows = rows
    }

    /// At each pixel it tries the pixel before, and then the last place that had the same eight bytes.
    ///
    /// - Parameter gap: The bytes of other tiles between two rows of this one, which no match may take in.
    @inline(never)
    private static func compress(
        _ row: Range<Int>, of lines: UnsafeRawPointer, channels: Int, gap: Int, seen: UnsafeMutableBufferPointer<Int32>,
        into writer: inout BitWriter
    ) {
        func eight(at place: Int) -> UInt64 { lines.loadUnaligned(fromByteOffset: place, as: UInt64.self) }
        let code: DeflateCode = .shared
        var output: BitWriter = writer
        var place: Int = row.lowerBound
        code.symbols.withUnsafeBufferPointer { symbols in
            while place < row.upperBound {
                let next: UInt64 = eight(at: place)
                var source: Int = place &- channels
                if place == row.lowerBound || eight(at: source) != next {
                    let slot = Int(truncatingIfNeeded: (next &* 0x9E37_79B9_7F4A_7C15) &>> (64 - hashBits))
                    source = Int(seen[slot])
                    seen[slot] = Int32(truncatingIfNeeded: place)
                }
                if eight(at: source) == next, source < place {
                    let rowsBack = Int(UInt32(row.upperBound - 1 - source) / UInt32(row.count))
                    let most: Int = row.upperBound - max(place, source + rowsBack * row.count)
                    var length: Int = 8
                    while length < most, eight(at: source &+ length) == eight(at: place &+ length) { length &+= 8 }
                    if length < most {
                        length += (eight(at: source + length) ^ eight(at: place + length)).trailingZeroBitCount >> 3
                    }
                    length = channels == 4 ? min(length, most) & ~3 : min(length, most) / 3 * 3
                    let distance: Int = place - source + rowsBack * gap
                    if length > 4, distance <= DeflateCode.farthestMatch {
                        code.writeMatch(length: length, distance: distance, to: &output)
                        place += length
                        continue
                    }
                }
                var pixel: DeflateCode.Word = symbols[Int(next & 0xFF)]
                @inline(__always)
                func add(_ shift: UInt64) {
                    let word: DeflateCode.Word = symbols[Int(next &>> shift & 0xFF)]
                    pixel = (pixel.bits | word.bits &<< pixel.count, pixel.count &+ word.count)
                }
                add(8)
                add(16)
                if channels == 4 { add(24) }
                output.write(pixel.bits, count: pixel.count)
                place &+= channels
            }
        }
        writer = output
    }
}
