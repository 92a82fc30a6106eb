/// Completions for zsh, which work both as a file on `fpath` and when sourced.
enum ZshCompletions {
    static func script(for commands: [Subcommand]) -> String {
        """
        #compdef layoutshot
        _layoutshot() {
            local -a subcommands=(
        \(commands.map { "        " + Shell.quote("\($0.name):\($0.summary)") }.joined(separator: "\n"))
            )
            if (( CURRENT == 2 )) || [[ $words[2] == help ]]; then _describe command subcommands; return; fi
            shift words
            (( CURRENT-- ))
            case $words[1] in
        \(commands.map(branch).joined(separator: "\n"))
            esac
        }
        if [[ $funcstack[1] == _layoutshot ]]; then _layoutshot "$@"; else compdef _layoutshot layoutshot; fi
        """
    }

    private static func branch(for command: Subcommand) -> String {
        var specifications: [String] = command.flags.flatMap(specify) + ["--help[Explain this command]"]
        if let operands = command.operands {
            specifications.append(
                (operands.count.upperBound > 1 ? "*" : "1") + action(for: operands.value, isList: false))
        }
        let words: [String] = ["    \(command.name)) _arguments -S"] + specifications.map(Shell.quote)
        return words.joined(separator: " \\\n        ") + " ;;"
    }

    private static func specify(_ flag: Flag) -> [String] {
        let help: String = flag.help.map { "[]:\\".contains($0) ? "\\\($0)" : String($0) }.joined()
        let tail: String = "[\(help)]" + (flag.value.map { action(for: $0, isList: flag.count == .list) } ?? "")
        let star: String = flag.count == .one ? "" : "*"
        let long: String = star + flag.spelling + (flag.value == nil ? "" : "=") + tail
        return [long] + (flag.letter.map { ["\(star)-\($0)\(tail)"] } ?? [])
    }

    private static func action(for value: Flag.Value, isList: Bool) -> String {
        let words: String = value.words.joined(separator: " ")
        let action: String =
            switch value {
            case .file: "_files"
            case .folder: "_files -/"
            case .text, .choice: words.isEmpty ? " " : isList ? "_sequence compadd - \(words)" : "(\(words))"
            }
        return ":\(value.placeholder.replacing(":", with: "\\:")):\(action)"
    }
}
