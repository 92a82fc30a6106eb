/// A piece of Swift source. Comments and white space lie between tokens.
struct Token {
    enum Kind {
        /// A name or a keyword.
        case word
        /// A name after `@`.
        case attribute
        /// A name after `#`.
        case directive
        /// A number, a regular expression, or the part of a string between its interpolations.
        case literal
        /// An operator or punctuation.
        case symbol
    }

    let kind: Kind
    let text: String
    /// Offsets in the file's bytes.
    let bytes: Range<Int>
    /// From 1.
    let line: Int
    let startsLine: Bool
    /// Whether white space or a comment comes just before it.
    let followsSpace: Bool

    /// Stands beyond both ends of a file.
    static let none: Token = .init(kind: .symbol, text: "", bytes: 0..<0, line: 0, startsLine: true, followsSpace: true)

    var isCapitalized: Bool { kind == .word && text.first { $0 != "_" }?.isUppercase == true }
}
