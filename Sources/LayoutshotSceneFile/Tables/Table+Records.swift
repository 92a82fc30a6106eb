import LayoutshotLayout
import LayoutshotScene

extension Table {
    /// A record for each row.
    func records(source: DataSource, uses: FieldUses, log: ProblemLog) throws -> [Record] {
        let naming: FieldNaming = try FieldNaming(columns: columns.filter { !$0.isEmpty }, source: source, uses: uses)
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
