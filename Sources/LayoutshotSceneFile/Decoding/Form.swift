import LayoutshotLayout

/// The keys that one kind of map takes. They are applied in the table's order, whatever the file's.
struct Form<Target>: Sendable {
    /// With its article: "a section".
    let subject: String
    let keys: [Key<Target>]
    /// Keys that start with this are the user's own.
    let freePrefix: String?
    /// The keys whose errors can cost the scene records or fields; nil for a map that never holds any.
    private let contentKeys: Set<String>?
    /// The hint for a key that is not this map's, when there is something better to say than its nearest.
    private let misplaced: @Sendable (String) -> String?
    private let indexes: [String: Int]

    init(
        _ subject: String, freePrefix: String? = nil, contentKeys: Set<String>? = nil, _ keys: [Key<Target>],
        misplaced: @escaping @Sendable (String) -> String? = { _ in nil }
    ) {
        self.subject = subject
        self.keys = keys
        self.freePrefix = freePrefix
        self.contentKeys = contentKeys
        self.misplaced = misplaced
        indexes = Dictionary(uniqueKeysWithValues: keys.enumerated().map { ($1.name, $0) })
    }

    var properties: [Schema.Property] {
        keys.map { Schema.Property(name: $0.name, summary: $0.summary, schema: $0.schema, isRequired: $0.isRequired) }
    }

    var schema: Schema { .map(properties, freeKeys: freePrefix.map { "^\($0)" }) }

    func has(_ name: String) -> Bool { indexes[name] != nil }

    /// Reads a map into what `start` makes.
    func reader(_ start: @escaping @Sendable (FileNode) -> Target) -> ValueReader<Target> {
        ValueReader(schema) { node, reading in try read(node, into: start(node), in: reading) }
    }

    /// Throws only if `node` is not a map. Errors in its keys are logged.
    ///
    /// `others` are keys that were taken out of the map for another form, and may be suggested too.
    func read(_ node: FileNode, into start: Target, beside others: [String] = [], in reading: Reading) throws -> Target
    {
        guard let entries = node.entries else {
            let example: String = keys.prefix(3).map { "\($0.name): …" }.joined(separator: ", ")
            throw node.mismatch(subject, hint: "write a map, such as {\(example)}")
        }
        var found: [(index: Int, entry: FileNode.Entry)] = []
        for entry in entries where !reading.log.isFull {
            if let index = indexes[entry.key] {
                if !entry.value.isNull { found.append((index, entry)) }
            } else if freePrefix.map(entry.key.hasPrefix) != true {
                reading.log.add(unknown(entry, beside: others))
                // It may be one of the content's keys, misspelt.
                if contentKeys != nil { reading.hasLostFields = true }
            }
        }
        var target: Target = start
        for (index, entry) in found.sorted(by: { $0.index < $1.index }) {
            let errorsBefore: Int = reading.log.errorCount
            let isRead: Bool = reading.attempt { try apply(keys[index], entry, to: &target, in: reading) } != nil
            guard !isRead || reading.log.errorCount > errorsBefore else { continue }
            reading.failedKeys.insert(entry.key)
            if contentKeys?.contains(entry.key) == true { reading.hasLostFields = true }
        }
        for key in keys where key.isRequired && node[key.name] == nil {
            reading.log.add(node.missing([key.name], from: subject, hint: "add it. \(key.summary)"))
        }
        return target
    }

    private func apply(_ key: Key<Target>, _ entry: FileNode.Entry, to target: inout Target, in reading: Reading) throws
    {
        guard !entry.value.isBlank || key.acceptsBlank else {
            throw entry.place.error(
                .missingValue, "'\(key.name)' has no value",
                hint: entry.value.style == .beforeComment
                    ? "# starts a comment; put text that starts with it in quotes"
                    : "give it one, indent the lines that belong to it, or remove it")
        }
        try key.apply(&target, entry.value, reading)
    }

    private func unknown(_ entry: FileNode.Entry, beside others: [String]) -> LayoutshotError {
        let hint: String? =
            misplaced(entry.key) ?? TypingHint.explaining(entry.key)
            ?? Suggestion.hint(for: entry.key, among: keys.map(\.name) + others)
        return entry.place.error(.unknownKey, "unknown key \(entry.key.quoted) in \(subject)", hint: hint)
    }
}
