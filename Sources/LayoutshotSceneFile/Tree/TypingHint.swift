/// Advice for slips that editors, chat programs and habits from other formats cause.
enum TypingHint {
    static let smartQuotes: String = "these are smart quotes (“ ” ‘ ’); type straight ones (\")"
    static let trailingComma: String = "remove the trailing comma"
    static let noBreakSpace: String = "this has a no-break space, as text from a web page does; type plain spaces"

    /// The slip that explains why `text` is not a key or a value.
    static func explaining(_ text: String) -> String? {
        if text.unicodeScalars.first.map(isSmartQuote) == true { return smartQuotes }
        if text.unicodeScalars.contains("\u{A0}") { return noBreakSpace }
        return text.hasSuffix(",") ? trailingComma : nil
    }

    static func isSmartQuote(_ scalar: Unicode.Scalar) -> Bool {
        (0x2018...0x201F).contains(scalar.value)
    }
}
