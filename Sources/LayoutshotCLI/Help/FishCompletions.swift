/// Completions for fish.
enum FishCompletions {
    static func script(for commands: [Subcommand]) -> String {
        let rules: [String] = ["-f", "-l help -d 'Explain a command'"] + commands.flatMap(rules)
        return rules.map { "complete -c layoutshot " + $0 }.joined(separator: "\n")
    }

    private static func rules(for command: Subcommand) -> [String] {
        let condition: String = "-n '__fish_seen_subcommand_from \(command.name)'"
        let flags: [String] = command.flags.map { flag in
            let letter: String = flag.letter.map { " -s \($0)" } ?? ""
            let value: String = flag.value.map { " -r " + offer($0) } ?? ""
            return "\(condition) -l \(flag.name)\(letter)\(value) -d \(Shell.quote(flag.help))"
        }
        let operands: [String] = command.operands.map { ["\(condition) \(offer($0.value))"] } ?? []
        return ["-n __fish_use_subcommand -a \(command.name) -d \(Shell.quote(command.summary))"] + flags + operands
    }

    private static func offer(_ value: Flag.Value) -> String {
        switch value {
        case .file: "-F"
        case .folder: "-f -a '(__fish_complete_directories)'"
        case .text, .choice: "-f -a " + Shell.quote(value.words.joined(separator: " "))
        }
    }
}
