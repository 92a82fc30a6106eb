import LayoutshotLayout

/// Splits CSV or TSV into rows of cells, as in RFC 4180.
struct TableReader {
    struct Row {
        let place: Place
        /// Without the empty ones at the end.
        var cells: [String]
        /// With them.
        var width: Int
        /// Whether a quoted cell runs over lines that look like rows of their own.
        var maySwallowRows: Bool = false

        var filled: Int { cells.count { !$0.isEmpty } }
    }

    static let extensions: [String] = ["csv", "tsv", "tab", "txt"]

    private let text: SourceText
    private let delimiter: UInt8
    private var cursor: TextCursor
    private var offset: Int
    private var cellCount: Int = 0

    init(_ text: SourceText, delimiter: UInt8, from start: Int) {
        self.text = text
        self.delimiter = delimiter
        cursor = TextCursor(text)
        offset = start
    }

    /// Nil at the end of the file. A blank row has no cells.
    mutating func nextRow() throws -> Row? {
        guard offset < text.bytes.count else { return nil }
        cursor.advance(toOffset: offset)
        var row = Row(place: cursor.place, cells: [], width: 0)
        repeat {
            cellCount += 1
            guard cellCount <= FileLimits.nodes else {
                throw row.place.error(
                    .limit, "the table has more than the limit of 5 million cells", hint: "keep fewer rows")
            }
            row.cells.append(try readCell(of: &row))
            offset += 1
        } while text[offset - 1] == delimiter
        row.width = row.cells.count
        while row.cells.last?.isEmpty == true { row.cells.removeLast() }
        return row
    }

    private func endsCell(_ byte: UInt8) -> Bool { byte == delimiter || byte == .newline || byte == 0 }

    private mutating func skipSpaces() {
        while text[offset].isBlank, text[offset] != delimiter { offset += 1 }
    }

    /// Stops at the delimiter or line end after the cell.
    private mutating func readCell(of row: inout Row) throws -> String {
        skipSpaces()
        let start: Int = offset
        if text[offset] == .quote {
            let cell: String? = readQuoted()
            skipSpaces()
            if let cell, endsCell(text[offset]), !isBetweenDittoMarks(cell) {
                let startsAlone: Bool =
                    endsCell(text[text.skippingBlanks(from: start + 1)]) || text[start + 1] == delimiter
                if cell.utf8.contains(.newline), startsAlone || (delimiter == .tab && cell.utf8.contains(.tab)) {
                    row.maySwallowRows = true
                }
                return Spelling.trim(cell)
            }
            // Many programs write tab-separated text with no quoting at all, so there a quote can be just a quote.
            guard delimiter == .tab else {
                throw text.place(at: start).error(
                    .syntax,
                    cell == nil ? "this quote is never closed" : "text follows the closing quote of this cell",
                    hint: "put the whole cell in quotes, and write a quote inside it as \"\"")
            }
            offset = start
        }
        while !endsCell(text[offset]) { offset += 1 }
        var end: Int = offset
        while end > start, text[end - 1].isBlank { end -= 1 }
        return text[start..<end]
    }

    /// Whether the quotes around `cell` each stand alone in a cell of a tab-separated file, where they mean "as above".
    private func isBetweenDittoMarks(_ cell: String) -> Bool {
        let inner: [UInt8] = cell.utf8.filter { $0 != .space }
        return delimiter == .tab && inner.contains(.tab) && endsCell(inner[0]) && endsCell(inner[inner.count - 1])
    }

    /// Nil when the quote is never closed.
    private mutating func readQuoted() -> String? {
        var cell: String = ""
        while let close = text.bytes[(offset + 1)...].firstIndex(of: .quote) {
            cell += text[offset + 1..<close]
            offset = close + 1
            guard text[offset] == .quote else { return cell }
            cell += "\""
        }
        return nil
    }
}
