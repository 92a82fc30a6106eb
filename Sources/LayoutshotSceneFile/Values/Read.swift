import LayoutshotLayout

/// The readers of values that many keys take.
enum Read {
    /// Text that is shown, exactly as typed.
    static let text: ValueReader<String> = .init(.text) { node, reading in
        guard let text = node.scalar else {
            throw node.mismatch("text", hint: "put text that starts with [ or {, or holds ': ', in quotes")
        }
        if node.style != .exact, let doubt = doubt(aboutUnquoted: text, node) { reading.log.add(doubt) }
        return text
    }

    /// The name of something, such as a template or a field.
    static let name: ValueReader<String> = word("a name", .text) { text, _ in text.isEmpty ? nil : text }

    static let flag: ValueReader<Bool> = word("true or false", .boolean) { text, _ in Spelling.flag(text) }

    /// A scalar, without spaces around it, that `parse` makes sense of. `expected` is for when it returns nil.
    static func word<Value>(
        _ expected: String, _ schema: Schema, hint: String? = nil,
        _ parse: @escaping @Sendable (String, FileNode) throws -> Value?
    ) -> ValueReader<Value> {
        ValueReader(schema) { node, _ in
            guard let text = node.scalar, let value = try parse(Spelling.trim(text), node) else {
                throw node.mismatch(expected, hint: hint)
            }
            return value
        }
    }

    /// One of `names`, in any letter case. `synonyms` are accepted but not advertised.
    static func choice(among names: [String], synonyms: [String: String] = [:]) -> ValueReader<String> {
        let accepted: [String] = names + synonyms.keys.sorted()
        let expected: String =
            names.count <= 12 ? names.alternatives : "a name such as \(Array(names.prefix(3)).alternatives)"
        return ValueReader(.choice(names)) { node, _ in
            guard let text = node.scalar, let name = Spelling.match(text, among: accepted) else {
                throw node.mismatch(expected, hint: hint(for: node.scalar ?? "", among: names))
            }
            return synonyms[name] ?? name
        }
    }

    /// One of an enumeration's cases, by its raw value.
    static func choice<Choice: RawRepresentable<String> & CaseIterable & Sendable>(
        _ type: Choice.Type, except excluded: [Choice] = [], synonyms: [String: String] = [:]
    ) -> ValueReader<Choice> {
        let cases: [String: Choice] = Dictionary(uniqueKeysWithValues: Choice.allCases.map { ($0.rawValue, $0) })
        let names: [String] = Choice.allCases.filter { choice in !excluded.contains { $0 == choice } }.map(\.rawValue)
        return choice(among: names, synonyms: synonyms).map { name, _ in cases[name]! }
    }

    /// Design tools say left and right where UIKit says leading and trailing.
    private static func hint(for text: String, among names: [String]) -> String? {
        let sided: String = text.lowercased().replacing("left", with: "leading").replacing("right", with: "trailing")
        return Spelling.match(sided, among: names).map { "did you mean '\($0)'?" }
            ?? Suggestion.hint(for: text, among: names)
    }

    private static func doubt(aboutUnquoted text: String, _ node: FileNode) -> Diagnostic? {
        if node.style == .beforeComment {
            return node.place.warning(
                .textCutByComment, "the text ends at #, which starts a comment, so it is \(text.quoted)",
                hint: "put the text in quotes, with the # inside them if it belongs to it")
        }
        if text == "null" || text == "~" {
            return node.place.warning(
                .nullText, "\(text.quoted) is read as text",
                hint: "leave the value out, or put it in quotes to keep it")
        }
        guard text.utf8.first == 0xE2, let first = text.unicodeScalars.first, let last = text.unicodeScalars.last,
            TypingHint.isSmartQuote(first), TypingHint.isSmartQuote(last)
        else { return nil }
        return node.place.warning(
            .smartQuotes, "the smart quotes are part of the text",
            hint: "type straight quotes (\") in their place, or around them to keep them")
    }
}
