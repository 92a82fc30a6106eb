import LayoutshotLayout

/// Decides which fields each column of a data file becomes.
struct FieldNaming {
    private let fields: [String: [String]]

    /// - Parameters:
    ///   - columns: The file's own names.
    ///   - source: Has the `rename` that applies.
    ///   - uses: For a table, whose headers take the scene's spelling; nil to keep names as they are.
    init(columns: [String], source: DataSource, uses: FieldUses?) throws {
        let byFolding: [String: [String]] = Dictionary(grouping: columns) { Spelling.fold($0) }
        var renamed: [String: String] = [:]
        var problems: [Diagnostic] = []
        for renaming in source.renamings {
            let alike: [String] = byFolding[Spelling.fold(renaming.column)] ?? []
            if let column = alike.first(where: { $0 == renaming.column }) ?? alike.first {
                renamed[column] = renaming.field
            } else if !columns.isEmpty {
                problems +=
                    renaming.place.error(
                        .unknownColumn, "the file has no column \(renaming.column.quoted)",
                        hint: columns.contains(renaming.field)
                            ? "write it the other way round: {column: field}"
                            : Suggestion.hint(for: renaming.column, among: columns)
                    ).diagnostics
            }
        }
        var owners: [String: String] = [:]
        for column in columns {
            guard let other = owners.updateValue(column, forKey: renamed[column] ?? column) else { continue }
            let field: String = renamed[column] ?? column
            problems.append(
                Diagnostic(
                    .error, .duplicateColumn,
                    "\(other.quoted) and \(column.quoted) would both be the field \(field.quoted)",
                    hint: "rename the other one too", span: source.renamings.first { $0.field == field }?.place.span))
        }
        guard problems.isEmpty else { throw LayoutshotError(problems) }

        var fields: [String: [String]] = [:]
        for column in columns {
            let spellings: [String] = renamed[column] == nil ? uses?.spellings(of: column) ?? [] : []
            let free: [String] = spellings.filter { owners[$0, default: column] == column }
            for name in free { owners[name] = column }
            fields[column] = free.isEmpty ? [renamed[column] ?? column] : free
        }
        self.fields = fields
    }

    func fields(for column: String) -> [String] { fields[column] ?? [] }
}
