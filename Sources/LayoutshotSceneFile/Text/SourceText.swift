import LayoutshotLayout

/// A file's text as valid UTF-8, with no byte-order mark and no NUL, and with every line ending in a line feed.
package struct SourceText: Sendable {
    static let encodingHint: String =
        "save the file as UTF-8, or name its encoding beside 'from', as in 'encoding: windows-1252' or 'encoding: shift_jis'"

    let file: FileName
    private(set) var bytes: [UInt8]
    /// The first byte that was not UTF-8, when the file was taken as Windows-1252.
    private(set) var legacyPlace: Place?

    /// A byte-order mark decides the encoding, or else `named`, or else the text is Unicode.
    ///
    /// - Parameters:
    ///   - raw: The file's bytes.
    ///   - file: Its name.
    ///   - named: The encoding that the scene gives for it.
    ///   - allowsLegacy: Whether it is a data file, which is read as Windows-1252 when nothing else applies.
    init(_ raw: [UInt8], file: FileName, encoding named: TextEncoding? = nil, allowsLegacy: Bool = false) throws {
        self.file = file
        bytes = raw
        try refuseOtherFormats()
        let declared: TextEncoding? = TextEncoding(markOf: raw) ?? named
        let encoding: TextEncoding = declared ?? TextEncoding(unmarked: raw)
        if !decode(raw, as: encoding) {
            let fault: Place = place(at: bytes.count)
            guard allowsLegacy, declared == nil, encoding.name == TextEncoding.utf8.name, decode(raw, as: .windows1252)
            else {
                throw fault.error(
                    .encoding, "the text is not valid \(encoding.name)",
                    hint: allowsLegacy ? Self.encodingHint : "save the file as UTF-8")
            }
            legacyPlace = fault
        }
        if bytes.starts(with: "```".utf8) {
            throw Place(file).error(.syntax, "the file starts with a Markdown fence", hint: "remove both ``` lines")
        }
        if let nul = bytes.firstIndex(of: 0) {
            throw place(at: nul).error(.encoding, "the text has a NUL character", hint: "save the file as UTF-8")
        }
    }

    /// The text that the lines and columns of diagnostics count in; nil when the file cannot be read as text.
    package static func text(ofFile path: String) -> String? {
        let text: SourceText? = try? SourceText(
            RegularFile.read(path, namedAt: nil), file: FileName(path), allowsLegacy: true)
        return text.map { $0[$0.bytes.indices] }
    }

    /// The first of U+0080 to U+009F, which Latin-1 has where Windows-1252 has punctuation.
    var firstC1Control: (name: String, place: Place)? {
        guard let offset = bytes.indices.first(where: { bytes[$0] == 0xC2 && self[$0 + 1] < 0xA0 }) else { return nil }
        return ("U+00" + String(self[offset + 1], radix: 16, uppercase: true), place(at: offset))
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

    /// Returns whether all of `raw` was valid. If not, the text ends at the fault.
    private mutating func decode(_ raw: [UInt8], as encoding: TextEncoding) -> Bool {
        let decoded: (utf8: [UInt8], isValid: Bool) = encoding.decode(raw)
        bytes = decoded.utf8
        bytes.removeFirst(Self.marksLength(in: bytes))
        normaliseLineEnds()
        // iconv lets numbers past Unicode's last character through.
        return decoded.isValid && String(validating: bytes, as: UTF8.self) != nil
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
}
