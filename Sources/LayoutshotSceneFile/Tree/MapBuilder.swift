/// Collects a map's entries, and reports a key that comes twice.
struct MapBuilder {
    private(set) var entries: [FileNode.Entry] = []
    /// Kept only for maps that are too large to search.
    private var indexes: [String: Int] = [:]
    private static let searchLimit: Int = 16

    init() {
        entries.reserveCapacity(4)
    }

    mutating func add(_ entry: FileNode.Entry, log: ProblemLog) {
        guard let first = index(of: entry.key) else { return append(entry) }
        log.add(
            entry.place.error(
                .duplicateKey, "duplicate key \(entry.key.quoted)",
                hint: "it is already on line \(entries[first].place.span.line); remove one, or start a new list entry"))
    }

    mutating func addIfAbsent(_ entry: FileNode.Entry) {
        if index(of: entry.key) == nil { append(entry) }
    }

    private func index(of key: String) -> Int? {
        entries.count <= Self.searchLimit ? entries.firstIndex { $0.key == key } : indexes[key]
    }

    private mutating func append(_ entry: FileNode.Entry) {
        entries.append(entry)
        guard entries.count > Self.searchLimit else { return }
        for index in indexes.count..<entries.count { indexes[entries[index].key] = index }
    }
}
