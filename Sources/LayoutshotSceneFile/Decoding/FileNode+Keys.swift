import LayoutshotLayout

extension FileNode {
    /// Says that the map needs one of `names`. A misspelling of one has been reported as that, and is enough.
    func missing(_ names: [String], from subject: String, hint: String) -> LayoutshotError {
        let isMisspelt: Bool = (entries ?? []).prefix(32).contains { entry in
            let near: String? = names.contains(entry.key) ? nil : Suggestion.nearest(to: entry.key, among: names)
            return near.map { abs($0.count - entry.key.count) <= 2 } ?? false
        }
        if isMisspelt || isBroken { return .alreadyReported }
        return place.error(.missingKey, "\(subject) needs \(names.alternatives)", hint: hint)
    }

    /// Which of `names` the map has. More than one is logged as an error.
    func alternative(among names: [String], in reading: Reading) -> Entry? {
        let present: [Entry] = (entries ?? []).filter { names.contains($0.key) && !$0.value.isNull }
        for extra in present.dropFirst() {
            reading.log.add(
                extra.place.error(
                    .conflictingKeys, "'\(extra.key)' cannot stand beside '\(present[0].key)'",
                    hint: "keep one of \(names.alternatives)"))
        }
        return present.first
    }

    /// Whether a map at any depth has `key`. O(nodes).
    func mentions(_ key: String) -> Bool {
        entries?.contains { $0.key == key || $0.value.mentions(key) } ?? list?.contains { $0.mentions(key) } ?? false
    }

    /// Warns about `key`, if the map has it, that it does nothing for `reason`, such as "without tabs".
    func warnIfSet(_ key: String, _ reason: String, hint: String = "remove it", in reading: Reading) {
        guard let entry = entry(key) else { return }
        reading.log.add(entry.place.warning(.noEffect, "'\(key)' has no effect \(reason)", hint: hint))
    }
}

extension [String] {
    /// `'a', 'b' or 'c'`.
    var alternatives: String {
        let names: [String] = map { "'\($0)'" }
        return names.count < 2 ? names.joined() : names.dropLast().joined(separator: ", ") + " or " + names[count - 1]
    }
}
