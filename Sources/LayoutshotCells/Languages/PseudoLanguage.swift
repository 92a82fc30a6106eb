/// Makes text as long as its longest translation is likely to be, and leaves it readable.
enum PseudoLanguage {
    private static let accented: [Character: Character] = Dictionary(
        uniqueKeysWithValues: zip("aceinosuyzACEINOSUYZ", "àçéîñöšüýžÀÇÉÎÑÖŠÜÝŽ"))

    /// Up to 20 characters are doubled. Longer text gains 20, or two fifths if that is more.
    ///
    /// Numbers, times and initials are left alone, since no translator would change them.
    static func lengthening(_ text: String) -> String {
        if let spaced = SpacedText(text) { return spaced.replacingWords(with: lengthening(spaced.words)) }
        guard text.contains(where: \.isLowercase) || text.count(where: \.isLetter) > 2 else { return text }
        let marked = String(text.map { accented[$0] ?? $0 })
        let gain: Int = max(min(marked.count, 20), marked.count * 2 / 5)
        let room: Int = TemplateLimit.characters - text.unicodeScalars.count
        guard room > 4 * gain else { return marked }
        // The brackets and the space are three of the characters gained.
        let filler: String = marked.prefix(max(0, gain - 3)).split(whereSeparator: \.isWhitespace).joined(
            separator: " ")
        return "[" + marked + (filler.isEmpty ? "" : " " + filler) + "]"
    }
}
