import LayoutshotScene

/// The fields that a scene refers to, found by looking through its text before its templates are read.
struct FieldUses {
    /// By their folded spelling.
    private var names: [String: [String]] = [:]
    private var numeric: Set<String> = ["aspectRatio", "preferredWidth", "preferredHeight"]

    init(in files: [FileNode]) {
        for name in Record.reservedFields + Template.readyMadeFields { add(name) }
        for entry in files.flatMap({ $0.entries ?? [] }) { collect(entry.value, key: entry.key) }
    }

    /// The ways in which the scene writes the name of `column`.
    func spellings(of column: String) -> [String] {
        if let whole = names[Spelling.fold(column)] { return whole }
        // `Title.de` is one language of the scene's `{title}`.
        guard let dot = column.lastIndex(of: "."), LanguageTag.isLanguage(column[dot...].dropFirst()) else { return [] }
        return names[Spelling.fold(column[..<dot])]?.map { $0 + column[dot...] } ?? []
    }

    /// Whether the field stands where a number must.
    func isNumeric(_ name: String) -> Bool { numeric.contains(name) }

    private mutating func add(_ name: String, isNumeric: Bool = false) {
        let folded: String = Spelling.fold(name)
        // A column becomes one field for each spelling, so a flood of them must not multiply the data.
        if !names[folded, default: []].contains(name), names[folded, default: []].count < 4 {
            names[folded, default: []].append(name)
        }
        if isNumeric { numeric.insert(name) }
    }

    /// - Parameter isFormatted: Whether a node around this one writes its text's fields as numbers.
    private mutating func collect(_ node: FileNode, key: String, isFormatted: Bool = false) {
        let formats: Bool = isFormatted || ["format", "currency", "decimals"].contains { node[$0] != nil }
        for entry in node.entries ?? [] where entry.key != "items" {
            collect(entry.value, key: entry.key, isFormatted: formats)
        }
        for element in node.list ?? [] { collect(element, key: key, isFormatted: formats) }
        guard let text = node.scalar else { return }
        if text.utf8.contains(.openBrace) {
            let isNumeric: Bool = TemplateKeys.numericKeys.contains(key) || (formats && key == "text")
            for name in FieldText(text).fields { add(name, isNumeric: isNumeric) }
        } else if ["x", "y", "field"].contains(key) {
            add(text, isNumeric: true)
        } else if ["if", "unless", "groupBy"].contains(key) {
            add(text)
        } else if key == "type", Spelling.fold(text) == "scatter" {
            for name in ["x", "y"] { add(name, isNumeric: true) }
        }
    }
}
