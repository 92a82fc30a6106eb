import LayoutshotLayout
import LayoutshotScene

/// A CSV or TSV file as a spreadsheet saves it: a header, perhaps under a title, and the rows below it.
struct Table {
    /// How many rows a title above the header may have.
    static let titleRowLimit: Int = 10

    let delimiter: UInt8
    /// Empty for a column with no name.
    let columns: [String]
    let headerPlace: Place
    /// None is blank.
    let rows: ArraySlice<TableReader.Row>

    /// - Parameter holdsRecords: Whether the rows are items, among which a total or a second header is doubtful.
    init(_ text: SourceText, holdsRecords: Bool = true, log: ProblemLog) throws {
        let dialect = TableDialect(of: text)
        var reader = TableReader(text, delimiter: dialect.delimiter, from: dialect.start)
        var all: [TableReader.Row] = []
        var beforeBlank: Set<Int> = []
        while let row = try reader.nextRow() {
            if !row.cells.isEmpty {
                all.append(row)
            } else if all.count <= Self.titleRowLimit {
                beforeBlank.insert(all.count - 1)
            }
        }
        guard !all.isEmpty else {
            throw Place(text.file).error(
                .emptyTable, "the file is empty", hint: "its first row must name the columns")
        }
        let header: Int = dialect.hasOneColumn ? 0 : Self.headerIndex(in: all, beforeBlank: beforeBlank)
        if header > 0 {
            log.add(
                Diagnostic(
                    beforeBlank.contains(header - 1) ? .note : .warning, .tableTitle,
                    "this row is read as the header, and what is above it as a title",
                    hint: "put a blank row under a title; if the first row is the header, give every column a name",
                    span: all[header].place.span))
        }
        delimiter = dialect.delimiter
        rows = all[(header + 1)...]
        columns = all[header].cells.map { $0.split(whereSeparator: \.isWhitespace).joined(separator: " ") }
        headerPlace = all[header].place
        try checkColumns(at: headerPlace)
        checkRows(width: all[header].width, log: log)
        if holdsRecords { warnOfRowsThatAreNoRecords(header: all[header], log: log) }
    }

    /// A header names every column, so leading rows that are much emptier than the table are a title.
    private static func headerIndex(in rows: [TableReader.Row], beforeBlank: Set<Int>) -> Int {
        let sample: ArraySlice<TableReader.Row> = rows.prefix(50)
        for (index, row) in sample.prefix(titleRowLimit + 1).enumerated() {
            let below: ArraySlice<TableReader.Row> = sample[(index + 1)...]
            let fullest: Int = below.map(\.filled).max() ?? 0
            // An index column, as pandas writes it, has no name.
            let lacksOnlyIndex: Bool = row.cells[0].isEmpty && row.filled == fullest - 1
            let isNarrow: Bool = below.count { $0.width > row.width } * 2 > below.count
            let isSparse: Bool = below.count { $0.filled >= row.filled * 2 } * 2 > below.count
            let isTitle: Bool =
                row.filled < fullest && !lacksOnlyIndex && (isNarrow || isSparse || beforeBlank.contains(index))
            if isTitle { continue }
            let names: [String] = row.cells.filter { !$0.isEmpty }
            let isHeader: Bool = !below.isEmpty && names.count { Spelling.number($0) != nil } * 2 < names.count
            return isHeader ? index : 0
        }
        return 0
    }
}

extension Table {
    /// A record for each row.
    func records(source: DataSource, uses: FieldUses, log: ProblemLog) throws -> [Record] {
        let naming = try FieldNaming(columns: columns.filter { !$0.isEmpty }, source: source, uses: uses)
        let fields: [[String]] = columns.map(naming.fields)
        let decimals: [DecimalColumn?] = fields.indices.map { column in
            fields[column].contains(where: uses.isNumeric) ? DecimalColumn(column, of: self) : nil
        }
        let count: Int = fields.joined().count
        return rows.enumerated().map { index, row in
            var values: [String: String] = Dictionary(minimumCapacity: min(count, row.cells.count))
            // The first record has every field, so that a column with no values is still known.
            for column in 0..<(index == 0 ? fields.count : min(fields.count, row.cells.count)) {
                let cell: String = column < row.cells.count ? row.cells[column] : ""
                let value: String = decimals[column]?.number(cell, at: row.place, log: log) ?? cell
                for name in fields[column] { values[name] = value }
            }
            return Record(values, span: row.place.span)
        }
    }
}
