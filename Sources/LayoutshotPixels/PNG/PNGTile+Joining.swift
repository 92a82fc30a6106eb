import Foundation

extension PNGTile {
    /// The PNG of columns that stand side by side from the left, each with its tiles from the top.
    package static func file(of columns: [[PNGTile]], width: Int, height: Int, hasAlpha: Bool) -> Data {
        let header: Data = PNGStream.header(width: width, height: height, hasAlpha: hasAlpha, text: [:])
        let room: Int = columns.joined().reduce(header.count + height + 512) { $0 + $1.bytes.count }
        let file: UnsafeMutableRawPointer = .allocate(byteCount: room, alignment: 8)
        let body: UnsafeMutableRawPointer = file + header.count + 8
        var output = BitWriter(into: body)
        let zlibHeader: UInt64 = 0x0178
        output.write(zlibHeader, count: 16)
        let checksum: Adler32 = writeBlock(of: columns, height: height, to: &output)
        output.write(0, count: -output.bitCount & 7)
        output.write(UInt64(checksum.value.byteSwapped), count: 32)
        let length: Int = output.bitCount / 8
        // The chunk is finished in place, since copying megabytes would take as long as joining them did.
        var opening: Data = header
        opening.appendBigEndian(UInt32(length))
        opening.append(contentsOf: "IDAT".utf8)
        opening.copyBytes(to: file.assumingMemoryBound(to: UInt8.self), count: opening.count)
        var closing = Data()
        closing.appendBigEndian(
            PNGChunk.checksum(of: Data(bytesNoCopy: body - 4, count: length + 4, deallocator: .none)))
        closing.append(PNGStream.end)
        closing.copyBytes(to: (body + length).assumingMemoryBound(to: UInt8.self), count: closing.count)
        return Data(
            bytesNoCopy: file, count: opening.count + length + closing.count,
            deallocator: .custom { memory, _ in memory.deallocate() })
    }

    private static func writeBlock(of columns: [[PNGTile]], height: Int, to writer: inout BitWriter) -> Adler32 {
        let code: DeflateCode = .shared
        code.writeHeader(to: &writer)
        let filter: UInt8 = Scanlines.Filter.up.rawValue
        let filterWord: DeflateCode.Word = code.symbols[Int(filter)]
        let filterChecksum = Adler32(of: [filter], count: 1)
        var output: BitWriter = writer
        var checksum = Adler32()
        var next: [(tile: Int, row: Int)] = columns.map { _ in (0, 0) }
        for _ in 0..<height {
            output.write(filterWord.bits, count: filterWord.count)
            checksum.append(filterChecksum)
            for column in columns.indices {
                let (tile, number): (Int, Int) = next[column]
                let row: Row = columns[column][tile].rows[number]
                columns[column][tile].bytes.withUnsafeBytes { bytes in
                    if let start = bytes.baseAddress { output.copy(start + row.start, count: row.bitCount) }
                }
                checksum.append(row.checksum)
                next[column] = number + 1 < columns[column][tile].rows.count ? (tile, number + 1) : (tile + 1, 0)
            }
        }
        let end: DeflateCode.Word = code.symbols[256]
        output.write(end.bits, count: end.count)
        writer = output
        return checksum
    }
}
