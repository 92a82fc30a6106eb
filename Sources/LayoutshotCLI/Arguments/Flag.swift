/// One option of a command. Parsing, help and completions all read this.
struct Flag: Sendable {
    /// What follows a flag, or stands as an operand. The first string is its name in help.
    enum Value: Sendable {
        /// Any text. The suggestions are offered as completions.
        case text(String, suggestions: [String] = [])
        /// One of the choices, in any letter case.
        case choice(String, [String])
        case file(String)
        case folder(String)

        var placeholder: String {
            switch self {
            case .text(let name, _), .choice(let name, _), .file(let name), .folder(let name): name
            }
        }

        /// The words that a shell can offer.
        var words: [String] {
            switch self {
            case .text(_, let words), .choice(_, let words): words
            case .file, .folder: []
            }
        }
    }

    /// How many values a flag takes.
    enum Count: Sendable {
        case one
        /// The flag may be given again.
        case repeated
        /// Values are separated by commas, and the flag may be given again.
        case list
    }

    /// Without the hyphens.
    var name: String
    var letter: Character?
    /// Nil for a switch.
    var value: Value?
    var count: Count
    var help: String

    init(_ name: String, letter: Character? = nil, _ value: Value? = nil, count: Count = .one, help: String) {
        self.name = name
        self.letter = letter
        self.value = value
        self.count = count
        self.help = help
    }

    /// As it is typed.
    var spelling: String { "--" + name }

    /// This flag, taking a comma list.
    var asList: Flag { Flag(name, letter: letter, value, count: .list, help: help) }
}
