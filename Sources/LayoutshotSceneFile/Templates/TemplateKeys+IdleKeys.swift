extension TemplateKeys {
    /// Warns of keys that mean nothing to the kind of node that they stand in.
    static func warnOfIdleKeys(in node: FileNode, _ reading: Reading) {
        let parts: [FileNode] = [node] + ["selected", "highlighted", "accessibilitySizes"].compactMap { node[$0] }
        let kinds: [String] = contentNames.filter { name in parts.contains { $0[name] != nil } }
        // Another template's root may be of any kind, and a misspelt key may have been the content.
        guard !kinds.contains("template"), node.entries?.allSatisfy({ isKey($0.key) }) == true else { return }
        for (key, takers) in takersByKey where node[key] != nil && !kinds.contains(where: takers.contains) {
            let hint: String =
                key == "color" ? "'background' colours a box" : "it applies to a node with \(takers.alternatives)"
            node.warnIfSet(key, "on \(kinds.first.map { "a node with '\($0)'" } ?? "a box")", hint: hint, in: reading)
        }
    }

    /// A stack hands the keys of text down to its nodes.
    private static let takersByKey: [(key: String, takers: [String])] =
        [
            ("spacing", ["vstack", "hstack"]), ("contentMode", ["image"]),
            ("align", ["text", "vstack", "hstack", "zstack"]),
        ] + textKeys.map { ($0.name, ["text", "symbol", "vstack", "hstack", "zstack"]) }
}
