import LayoutshotLayout

extension Table {
    func checkColumns(at place: Place) throws {
        var seen: Set<String> = []
        for name in columns where !name.isEmpty {
            guard seen.insert(name).inserted else {
                throw place.error(
                    .duplicateColumn, "two columns are named \(name.quoted)", hint: "rename one of them")
            }
            guard name.utf8.count <= FileLimits.fieldName else {
                throw place.error(
                    .limit, "the column name \(name.quoted) is over the limit of \(FileLimits.fieldName) bytes",
                    hint: "the first row must name the columns")
            }
        }
    }

    func checkRows(width: Int, log: ProblemLog) {
        for row in rows where row.cells.count > width && !log.isFull {
            log.add(
                row.place.error(
                    .raggedRow, "the row has \(row.cells.count) cells, but the header has \(width)",
                    hint:
                        "put a cell that holds a \(delimiter == .tab ? "tab" : "'\(Unicode.Scalar(delimiter))'") in quotes"
                ))
        }
        for row in rows where row.maySwallowRows {
            log.add(
                row.place.warning(
                    .doubtfulRow, "a quote in this row makes the lines below it part of one cell",
                    hint: "if they are rows of their own, write a cell that holds one quote as \"\"\"\""))
        }
        // The first column may be an index, which is safe to leave out.
        let stray: TableReader.Row? = rows.first { row in
            row.cells.count <= width
                && row.cells.indices.dropFirst().contains {
                    !row.cells[$0].isEmpty && ($0 >= columns.count || columns[$0].isEmpty)
                }
        }
        guard let stray else { return }
        log.add(
            stray.place.warning(
                .unnamedColumn, "a cell in a column with no name is left out", hint: "name it in the header"))
    }

    /// A sum under the table and a second header could also be real items, so they stay.
    func warnOfRowsThatAreNoRecords(header: TableReader.Row, log: ProblemLog) {
        let hint: String = "delete the row if it should not be an item"
        if header.filled > 1, let repeated = rows.first(where: { $0.cells == header.cells }) {
            log.add(repeated.place.warning(.doubtfulRow, "the header is repeated here", hint: hint))
        }
        guard let last = rows.last, last.filled > 1, let label = last.cells.first(where: { !$0.isEmpty }),
            ["total", "totals", "grandtotal", "sum", "summe", "gesamt"].contains(Spelling.fold(label.prefix(32)))
        else { return }
        log.add(last.place.warning(.doubtfulRow, "the last row looks like a total", hint: hint))
    }
}
