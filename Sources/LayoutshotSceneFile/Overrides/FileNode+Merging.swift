extension FileNode {
    /// Lays an override over a layout: maps merge key by key, and anything else is replaced.
    func merging(_ override: FileNode) -> FileNode {
        guard let base = entries, let changes = override.entries else { return override }
        let displaced = Set<String>(changes.flatMap { $0.value.isNull ? [] : Self.displacedKeys[$0.key] ?? [] })
        let kind: GroupKeys.Kind? = GroupKeys.kind(of: override)
        var merged: [Entry] = base.filter { !displaced.contains($0.key) && kind?.takes($0.key) != false }
        if let kind, let former = GroupKeys.kind(of: self), kind.takes("subitem") != former.takes("subitem") {
            // A line's count and a generator's mean different things.
            merged.removeAll { $0.key == "count" }
        }
        let indexes: [String: Int] = Dictionary(uniqueKeysWithValues: merged.enumerated().map { ($1.key, $0) })
        for change in changes {
            guard let index = indexes[change.key] else {
                merged.append(change)
                continue
            }
            merged[index] = Entry(
                key: change.key, place: change.place, value: merged[index].value.merging(change.value))
        }
        return FileNode(.map(merged), at: place)
    }

    /// What setting a key takes out of the map that it is merged into.
    private static let displacedKeys: [String: [String]] = [
        "group": ["list"], "list": ["group"],
        "subitems": ["subitem", "repeatingSubitem", "count"],
        "subitem": ["subitems", "repeatingSubitem"], "repeatingSubitem": ["subitems", "subitem"],
        "horizontal": ["leading", "trailing", "left", "right"], "vertical": ["top", "bottom"],
        "leading": ["left"], "left": ["leading"], "trailing": ["right"], "right": ["trailing"],
    ]
}
