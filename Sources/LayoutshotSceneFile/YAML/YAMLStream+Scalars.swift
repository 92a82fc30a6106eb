import LayoutshotLayout

extension YAMLStream {
    /// Scalars stay text whatever their tag, so these change nothing.
    private static let standardTags: Set<String> = .init(
        ["str", "int", "float", "bool", "map", "seq", "merge"].map { "tag:yaml.org,2002:\($0)" })

    /// The current event as a scalar.
    func scalar() -> FileNode {
        guard event.isInline else {
            guard event.text.utf8.contains(0) else { return FileNode(.scalar(event.text), at: place) }
            log.add(place.error(.encoding, "the text has a NUL character", hint: "remove the escape \\0"))
            return FileNode(.broken, at: place)
        }
        if event.text.isEmpty, followsLostColor || isLostColor(at: following) { return FileNode(.broken, at: place) }
        return FileNode(.scalar(event.text), style: text[following] == .hash ? .beforeComment : .plain, at: place)
    }

    /// Reports the current event's tag, unless it has none or a standard one.
    func checkTag() -> Bool {
        guard let tag = event.tag, !Self.standardTags.contains(tag) else { return true }
        log.add(place.error(.unknownTag, "unknown tag \(tag.quoted)", hint: "put text that starts with ! in quotes"))
        return false
    }

    /// Reports a key that has no value or is not text. `map` is its map's place when it is the first thing there.
    func reportStray(_ key: FileNode, inMapAt map: Place?) {
        guard !key.isBroken else { return }
        guard let name = key.scalar else {
            return log.add(
                key.place.error(.syntax, "a key must be text", hint: "put text that starts with { or [ in quotes"))
        }
        if name.contains(":") {
            log.add(
                key.place.error(.valuelessKey, "\(name.quoted) has no value", hint: "put a space after the colon"))
        } else if let map {
            log.add(
                map.error(
                    .unquotedField, "\("{\(name)}".quoted) is a map with no value in YAML",
                    hint: "put text with a field in quotes: \"{\(name.prefix(60))}\""))
        } else {
            log.add(
                key.place.error(
                    .valuelessKey, "\(name.quoted) has no value",
                    hint: "inside {…} a comma ends the text before it; put text that holds a comma in quotes"))
        }
    }
}
