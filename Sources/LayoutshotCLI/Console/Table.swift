/// Rows of text in aligned columns.
enum Table {
    static func format(_ rows: [[String]], indent: String = "") -> String {
        var widths: [Int] = Array(repeating: 0, count: rows.map(\.count).max() ?? 0)
        for row in rows {
            for (column, cell) in row.enumerated() { widths[column] = max(widths[column], Terminal.width(of: cell)) }
        }
        return rows.map { row in
            let padded: [String] = zip(row.dropLast(), widths).map { cell, width in
                cell + String(repeating: " ", count: width - Terminal.width(of: cell) + 2)
            }
            return indent + padded.joined() + (row.last ?? "")
        }.joined(separator: "\n")
    }
}
