/// What separates a table's cells, and where the table starts.
struct TableDialect {
    let delimiter: UInt8
    /// In bytes, after Excel's `sep=;` line if there is one.
    private(set) var start: Int = 0
    /// Whether the first line is the name of the only column, so that marks in the rows below are prose.
    private(set) var hasOneColumn: Bool = false

    init(of text: SourceText) {
        if text.bytes.starts(with: "sep=".utf8), text[5] == .newline, text[4] < 0x80, !text[4].isAny(of: "\"\n") {
            delimiter = text[4]
            start = 6
            return
        }
        let usual: UInt8 = ["tsv", "tab"].contains(text.file.fileExtension) ? .tab : .comma
        if Self.startsWithOneFieldName(text) {
            delimiter = usual
            hasOneColumn = true
            return
        }
        // Commas come last, since they also stand in prose and in decimals.
        let candidates: [(delimiter: UInt8, score: Int)] = [.tab, .semicolon, UInt8(ascii: "|"), .comma].map {
            ($0, Self.score($0, in: text))
        }
        let best: Int = candidates.map(\.score).max() ?? 0
        delimiter = candidates.first { $0.score == best && best > 0 }?.delimiter ?? usual
    }

    /// A title has a capital or several words, or a blank line below it; a field's name has none of these.
    private static func startsWithOneFieldName(_ text: SourceText) -> Bool {
        guard let end = text.bytes.prefix(64).firstIndex(of: .newline), text[end + 1] != .newline else { return false }
        let line = String(decoding: text.bytes.prefix(end), as: UTF8.self)
        let isWord: Bool = line.allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" }
        return isWord && (line.first?.isLowercase == true || ["title", "name"].contains(line.lowercased()))
    }

    /// How well `delimiter` splits the first rows into one width above 1; 0 when it does not.
    private static func score(_ delimiter: UInt8, in text: SourceText) -> Int {
        var reader = TableReader(text, delimiter: delimiter, from: 0)
        var widths: [Int] = []
        while widths.count < 50, let row = try? reader.nextRow() {
            if !row.cells.isEmpty { widths.append(row.width) }
        }
        let scores: [Int] = widths.prefix(Table.titleRowLimit).enumerated().map { index, width in
            let alike: Int = widths[index...].count { $0 == width }
            // A header on the first row is likelier than one under a title, and may have shorter rows below it.
            if width > 1, index == 0 { return 2 * alike + 3 }
            return width > 1 && alike > 1 && alike * 2 > widths.count - index ? 2 * alike : 0
        }
        return scores.max() ?? 0
    }
}
