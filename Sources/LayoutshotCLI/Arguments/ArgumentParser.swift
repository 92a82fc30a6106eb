import Layoutshot

/// Checks the words after a command's name against its row of the table, and reports all their mistakes at once.
struct ArgumentParser {
    private let command: Subcommand
    private var words: ArraySlice<String>
    private var arguments: Arguments = .init()

    static func parse(_ words: [String], for command: Subcommand) throws -> Arguments {
        var parser = ArgumentParser(command: command, words: words[...])
        let problems: [Diagnostic] = parser.readAll()
        // The value of a misspelt flag would be miscounted as an operand, so operands wait until the flags are right.
        guard problems.isEmpty else { throw LayoutshotError(problems) }
        try parser.checkOperands()
        return parser.arguments
    }

    /// What can be made of `words` in spite of their mistakes.
    static func salvage(_ words: [String], for command: Subcommand) -> Arguments {
        var parser = ArgumentParser(command: command, words: words[...])
        _ = parser.readAll()
        return parser.arguments
    }

    private mutating func readAll() -> [Diagnostic] {
        var problems: [Diagnostic] = []
        while let word = words.popFirst() { problems += Diagnostic.thrown { try read(word) } }
        return problems
    }

    /// A lone hyphen and a negative number are values.
    private static func isFlag(_ word: String) -> Bool {
        guard word.first == "-", let second = word.dropFirst().first else { return false }
        return !second.isNumber && second != "."
    }

    private mutating func read(_ word: String) throws {
        if word == "--" {
            arguments.operands += words
            words = []
        } else if Self.isFlag(word) {
            let equals: String.Index? = word.firstIndex(of: "=")
            let flag: Flag = try findFlag(String(word[..<(equals ?? word.endIndex)]))
            try read(flag, attached: equals.map { String(word[$0...].dropFirst()) })
        } else {
            arguments.operands.append(word)
        }
    }

    private func findFlag(_ spelling: String) throws -> Flag {
        let found: Flag? = command.flags.first { $0.spelling == spelling || $0.letter.map { "-\($0)" } == spelling }
        if let found { return found }
        let near: String? = Suggestion.nearest(
            to: String(spelling.drop { $0 == "-" }), among: command.flags.map(\.name))
        throw LayoutshotError(
            usage: "'\(command.name)' has no flag \(spelling)",
            hint: near.map { "did you mean '--\($0)'?" } ?? "see 'layoutshot \(command.name) --help'")
    }

    private mutating func read(_ flag: Flag, attached: String?) throws {
        guard let value = flag.value else {
            guard attached == nil else { throw LayoutshotError(usage: "\(flag.spelling) takes no value") }
            arguments.values[flag.name] = []
            return
        }
        let text: String? = attached ?? (words.first.map(Self.isFlag) == false ? words.popFirst() : nil)
        guard let text, !text.isEmpty else {
            throw LayoutshotError(
                usage: "\(flag.spelling) needs a value", hint: "write \(flag.spelling) \(value.placeholder)")
        }
        guard flag.count != .one || !arguments.has(flag) else {
            throw LayoutshotError(usage: "\(flag.spelling) is given twice", hint: "'\(command.name)' takes only one")
        }
        let parts: [String] = flag.count == .list ? try split(text, of: flag) : [text]
        arguments.values[flag.name, default: []] += try parts.map { try check($0, as: value, of: flag.spelling) }
    }

    private func split(_ text: String, of flag: Flag) throws -> [String] {
        let parts: [String] = text.split(separator: ",", omittingEmptySubsequences: false)
            .map { $0.trimmingCharacters(in: .whitespaces) }
        guard !parts.contains("") else {
            throw LayoutshotError(
                usage: "the list '\(text)' of \(flag.spelling) has an empty entry",
                hint: "separate entries with one comma and no space")
        }
        return parts
    }

    /// Returns a choice as the table spells it.
    private func check(_ text: String, as value: Flag.Value, of owner: String) throws -> String {
        guard case .choice(_, let choices) = value else { return text }
        if let choice = choices.first(where: { $0.lowercased() == text.lowercased() }) { return choice }
        throw LayoutshotError(
            usage: "'\(text)' is not a choice for \(owner)",
            hint: text.contains(",")
                ? "'\(command.name)' takes one value here, not a list" : Suggestion.hint(for: text, among: choices))
    }

    private mutating func checkOperands() throws {
        let allowed: ClosedRange<Int> = command.operands?.count ?? 0...0
        let hint: String = "usage: " + Help.usage(of: command)
        guard arguments.operands.count <= allowed.upperBound else {
            throw LayoutshotError(usage: "unexpected '\(arguments.operands[allowed.upperBound])'", hint: hint)
        }
        guard let operands = command.operands else { return }
        guard arguments.operands.count >= allowed.lowerBound, !arguments.operands.contains("") else {
            throw LayoutshotError(usage: "'\(command.name)' needs \(operands.usage)", hint: hint)
        }
        arguments.operands = try arguments.operands.map { try check($0, as: operands.value, of: "'\(command.name)'") }
    }
}
