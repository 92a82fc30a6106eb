/// Text apart from the spaces around it. A run has those to stand clear of its neighbours, and a table's cell cannot hold them.
struct SpacedText {
    let words: String
    private let before: Substring
    private let after: Substring

    /// Nil for text that has no spaces around it, or nothing else.
    init?(_ text: String) {
        guard text.first?.isWhitespace == true || text.last?.isWhitespace == true,
            let first = text.firstIndex(where: { !$0.isWhitespace }),
            let last = text.lastIndex(where: { !$0.isWhitespace })
        else { return nil }
        words = String(text[first...last])
        before = text[..<first]
        after = text[text.index(after: last)...]
    }

    /// `other` with the same spaces around it.
    func replacingWords(with other: String) -> String { String(before) + other + String(after) }

    func replacingWords(with other: FieldText) -> FieldText {
        FieldText(parts: [.literal(String(before))] + other.parts + [.literal(String(after))], span: other.span)
    }
}
