import LayoutshotLayout

/// A file's text as valid UTF-8, with no byte-order mark and no NUL, and with every line ending in a line feed.
package struct SourceText: Sendable {
    let file: FileName
    private(set) var bytes: [UInt8]
    /// The first byte that was not UTF-8, when the file was taken as Windows-1252.
    private(set) var legacyPlace: Place?

    /// Decodes UTF-8, UTF-16 or UTF-32 and, if `allowsLegacy`, Windows-1252.
    init(_ raw: [UInt8], file: FileName, allowsLegacy: Bool = false) throws {
        self.file = file
        bytes = raw
        try refuseOtherFormats()
        if let wide = WideEncoding(of: raw) {
            let isValid: Bool
            (bytes, isValid) = wide.transcode(raw)
            guard isValid else { throw encodingError("is not valid \(wide.name)", at: bytes.count) }
        }
        let hasMark: Bool = bytes.starts(with: Self.byteOrderMark)
        bytes.removeFirst(Self.marksLength(in: bytes))
        normaliseLineEnds()
        if bytes.starts(with: "```".utf8) {
            throw Place(file).error(.syntax, "the file starts with a Markdown fence", hint: "remove both ``` lines")
        }
        if let nul = bytes.firstIndex(of: 0) { throw encodingError("has a NUL character", at: nul) }
        guard let invalid = firstInvalidOffset else { return }
        legacyPlace = place(at: invalid)
        guard allowsLegacy, !hasMark, let converted = Windows1252.transcode(bytes) else {
            throw encodingError("is not valid UTF-8", at: invalid)
        }
        bytes = converted
    }

    /// The text that the lines and columns of diagnostics count in; nil when the file cannot be read as text.
    package static func text(ofFile path: String) -> String? {
        let text: SourceText? = try? SourceText(
            RegularFile.read(path, namedAt: nil), file: FileName(path), allowsLegacy: true)
        return text.map { $0[$0.bytes.indices] }
    }

    /// 0 outside the text.
    subscript(offset: Int) -> UInt8 { offset >= 0 && offset < bytes.count ? bytes[offset] : 0 }

    subscript(range: Range<Int>) -> String {
        bytes.withUnsafeBufferPointer { String(decoding: UnsafeBufferPointer(rebasing: $0[range]), as: UTF8.self) }
    }

    /// The first offset from `start` on that is neither a space nor a tab.
    func skippingBlanks(from start: Int) -> Int {
        var offset: Int = start
        while self[offset].isBlank { offset += 1 }
        return offset
    }

    /// O(offset).
    func place(at offset: Int) -> Place {
        var cursor = TextCursor(self)
        cursor.advance(toOffset: offset)
        return cursor.place
    }

    private static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]

    /// A file that was converted twice has two marks.
    private static func marksLength(in bytes: [UInt8]) -> Int {
        var length: Int = 0
        while bytes[length...].starts(with: byteOrderMark) { length += byteOrderMark.count }
        return length
    }

    private var firstInvalidOffset: Int? {
        if String(validating: bytes, as: UTF8.self) != nil { return nil }
        var parser = UTF8.ForwardParser()
        var iterator: IndexingIterator<[UInt8]> = bytes.makeIterator()
        var offset: Int = 0
        while case .valid(let scalar) = parser.parseScalar(from: &iterator) { offset += scalar.count }
        return offset
    }

    private mutating func normaliseLineEnds() {
        // DOS programs end a file with Control-Z.
        if bytes.last == 0x1A { bytes.removeLast() }
        guard var kept = bytes.firstIndex(of: .carriageReturn) else { return }
        for offset in kept..<bytes.count where bytes[offset] != .carriageReturn || self[offset + 1] != .newline {
            bytes[kept] = bytes[offset] == .carriageReturn ? .newline : bytes[offset]
            kept += 1
        }
        bytes.removeLast(bytes.count - kept)
    }

    private func refuseOtherFormats() throws {
        let formats: [(signature: [UInt8], name: String, hint: String)] = [
            ([0x50, 0x4B, 3, 4], "a workbook or a ZIP archive", "export the sheet as CSV"),
            ([0xD0, 0xCF, 0x11, 0xE0], "an Excel 97 workbook", "export the sheet as CSV"),
            ([0x1F, 0x8B], "compressed with gzip", "unpack it first"),
            ([0x89, 0x50, 0x4E, 0x47], "a PNG image", "name a YAML, JSON or CSV file"),
            (Array("{\\rtf".utf8), "rich text", "in TextEdit, choose Format > Make Plain Text and save again"),
        ]
        guard let format = formats.first(where: { bytes.starts(with: $0.signature) }) else { return }
        throw Place(file).error(.encoding, "the file is \(format.name), not plain text", hint: format.hint)
    }

    private func encodingError(_ problem: String, at offset: Int) -> LayoutshotError {
        place(at: offset).error(.encoding, "the text \(problem)", hint: "save the file as UTF-8")
    }
}
