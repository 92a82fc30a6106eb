import LayoutshotLayout

/// A value in a YAML or JSON file. A scalar stays as it was typed until a key gives it a type.
struct FileNode: Sendable {
    enum Value: Sendable {
        case scalar(String)
        case list([FileNode])
        /// In the file's order, with no key twice.
        case map([Entry])
        /// JSON's `null`.
        case null
        /// Stands for something whose error has been reported.
        case broken
    }

    enum Style: Sendable {
        /// In quotes, or JSON.
        case exact
        /// Unquoted YAML.
        case plain
        /// Unquoted YAML that a `#` ended.
        case beforeComment
    }

    struct Entry: Sendable {
        let key: String
        let place: Place
        var value: FileNode
    }

    var value: Value
    let style: Style
    let place: Place

    init(_ value: Value, style: Style = .exact, at place: Place) {
        self.value = value
        self.style = style
        self.place = place
    }

    var span: SourceSpan { place.span }
    var scalar: String? { if case .scalar(let text) = value { text } else { nil } }
    var list: [FileNode]? { if case .list(let nodes) = value { nodes } else { nil } }
    var entries: [Entry]? { if case .map(let entries) = value { entries } else { nil } }
    var isNull: Bool { if case .null = value { true } else { false } }
    var isBroken: Bool { if case .broken = value { true } else { false } }

    /// Whether nothing was typed, as after `key:`.
    var isBlank: Bool { style != .exact && scalar?.isEmpty == true }

    /// A map's entry. One whose value is `null` counts as left out. O(keys).
    func entry(_ key: String) -> Entry? { entries?.first { $0.key == key && !$0.value.isNull } }

    subscript(key: String) -> FileNode? { entry(key)?.value }

    /// A map with only the entries whose key passes.
    func keeping(_ isKept: (String) -> Bool) -> FileNode {
        entries.map { FileNode(.map($0.filter { isKept($0.key) }), at: place) } ?? self
    }
}

extension FileNode {
    /// Reads JSON if the file's name says so, and otherwise YAML. Errors that reading can go on from are logged.
    init(parsing text: SourceText, log: ProblemLog) throws {
        if text.file.fileExtension == "json" {
            self = try JSONReader.read(text, log: log)
        } else {
            self = try Self.validJSON(text) ?? YAMLReader.read(text, log: log)
        }
    }

    /// JSON is YAML too, but libyaml refuses some of it.
    private static func validJSON(_ text: SourceText) -> FileNode? {
        let first: UInt8? = text.bytes.first { !$0.isBlank && $0 != .newline }
        guard first == .openBrace || first == .openBracket else { return nil }
        let trial = ProblemLog()
        let node: FileNode? = try? JSONReader.read(text, log: trial)
        return trial.errorCount == 0 ? node : nil
    }
}
