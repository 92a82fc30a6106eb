import LayoutshotLayout

/// The data file that a scene names, and what it calls the file's columns.
struct DataSource {
    struct Renaming {
        let column: String
        let field: String
        let place: Place
    }

    /// Nil when `from` is missing or wrong, which has been reported.
    var file: (path: String, span: SourceSpan)?
    var renamings: [Renaming] = []
    var encoding: (value: TextEncoding, place: Place)?

    static func keys(isRequired: Bool) -> [Key<DataSource>] {
        [
            Key("from", path, "A CSV, TSV, JSON or YAML file of records.", isRequired: isRequired) { $0.file = $1 },
            Key("rename", Read.name.byName, "The field that a column becomes: {column: field}.") { source, pairs in
                source.renamings = pairs.map { Renaming(column: $0.entry.key, field: $0.value, place: $0.entry.place) }
            },
            Key("encoding", encoding, "How the file stores its text, such as windows-1251. The default is Unicode.") {
                $0.encoding = $1
            },
        ]
    }

    private static let encoding: ValueReader<(value: TextEncoding, place: Place)> = Read.name.map { name, node in
        guard let encoding = TextEncoding(named: name) else {
            throw node.error(
                "there is no encoding \(name.quoted)",
                hint: "write a name that 'iconv -l' lists, such as utf-8, windows-1251, macintosh, shift_jis or gbk")
        }
        return (encoding, node.place)
    }

    static let path: ValueReader<(path: String, span: SourceSpan)> = Read.text.map { path, node in
        guard !path.isEmpty, !path.contains("://") else {
            throw node.mismatch("the path of a file", hint: "save the data beside the scene")
        }
        return (path, node.span)
    }
}
