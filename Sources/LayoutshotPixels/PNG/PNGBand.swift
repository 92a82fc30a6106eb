import CCodecs
import Foundation

/// Some rows of a picture, compressed on their own, so that they can stand anywhere in any PNG of their width.
package struct PNGBand: Sendable {
    /// Rows to a band. Fewer compress worse; more waste work when only a part of a band changes.
    package static let height: Int = 32

    /// A whole `IDAT` chunk.
    package let bytes: Data
    /// Of the rows before compression.
    let checksum: Adler32

    /// Without `hasAlpha`, the rows must be opaque.
    package init(_ bitmap: Bitmap, rows: Range<Int>? = nil, hasAlpha: Bool) {
        var lines: [UInt8] = Scanlines.filter(bitmap, rows: rows ?? 0..<bitmap.height, hasAlpha: hasAlpha)
        checksum = Adler32(of: lines, count: lines.count)
        bytes = lines.withUnsafeMutableBufferPointer(Self.compress)
    }

    /// A full flush ends on a byte without ending the stream, which only ISA-L offers.
    private static func compress(_ lines: inout UnsafeMutableBufferPointer<UInt8>) -> Data {
        let workspace = Int(LAYOUTSHOT_ISAL_LEVEL_BYTES)
        let room: Int = lines.count + lines.count / 8 + 1024
        let stream: UnsafeMutablePointer<isal_zstream> = .allocate(capacity: 1)
        let memory: UnsafeMutablePointer<UInt8> = .allocate(capacity: workspace + room)
        defer {
            stream.deallocate()
            memory.deallocate()
        }
        isal_deflate_init(stream)
        stream.pointee.level = 1
        stream.pointee.flush = UInt16(FULL_FLUSH)
        stream.pointee.level_buf = memory
        stream.pointee.level_buf_size = UInt32(workspace)
        // Given no history, ISA-L 2.30 hashes the stream's address in place of the third byte, and now and then that
        // changes its output. So the first byte is a stored block of our own, and the history of the rest.
        let storedBlock: [UInt8] = [0, 1, 0, 0xFE, 0xFF, lines[0]]
        let output: UnsafeMutablePointer<UInt8> = memory + workspace
        output.update(from: storedBlock, count: storedBlock.count)
        isal_deflate_set_dict(stream, lines.baseAddress, 1)
        stream.pointee.next_in = lines.baseAddress?.successor()
        stream.pointee.avail_in = UInt32(lines.count - 1)
        stream.pointee.next_out = output + storedBlock.count
        stream.pointee.avail_out = UInt32(room - storedBlock.count)
        let status: Int32 = isal_deflate(stream)
        precondition(status == COMP_OK && stream.pointee.avail_out > 0, "There is room for rows that do not compress.")
        let body = Data(bytesNoCopy: output, count: room - Int(stream.pointee.avail_out), deallocator: .none)
        return PNGChunk(type: "IDAT", body: body).encoded
    }
}
