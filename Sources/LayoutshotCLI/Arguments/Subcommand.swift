/// One command of `layoutshot`: a row of the table that parsing, help and completions share.
struct Subcommand: Sendable {
    /// The words of a command that are not flags.
    struct Operands: Sendable {
        var value: Flag.Value
        var count: ClosedRange<Int>

        init(_ value: Flag.Value, count: ClosedRange<Int> = 1...1) {
            self.value = value
            self.count = count
        }

        /// Such as `SCENE`, `[PATH…]` or `FILE FILE`.
        var usage: String {
            let name: String = value.placeholder
            let required: [String] = Array(repeating: name, count: count.lowerBound)
            if count.upperBound == count.lowerBound { return required.joined(separator: " ") }
            let dots: String = count.upperBound > count.lowerBound + 1 ? "…" : ""
            return required.isEmpty ? "[\(name)\(dots)]" : required.joined(separator: " ") + "…"
        }
    }

    var name: String
    /// One line, without a full stop.
    var summary: String
    var operands: Operands?
    var flags: [Flag] = []
    /// Paragraphs for the command's own help page.
    var details: String = ""
    /// Whole command lines, each starting with `layoutshot`.
    var examples: [String] = []
    /// Removes what an earlier run wrote, when this one is refused for its arguments. It gets those that could be read.
    var withdraw: @Sendable (Arguments) throws -> Void = { _ in }
    var run: @Sendable (Arguments, Console) throws -> ExitCode
}
