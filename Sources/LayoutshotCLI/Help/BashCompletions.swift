/// Completions for bash 3.2 and later, with or without the bash-completion package.
enum BashCompletions {
    static func script(for commands: [Subcommand]) -> String {
        let names: String = offer(commands.map(\.name) + ["help", "--help", "--version"])
        return """
            _layoutshot() {
                local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} IFS=$'\\n'
                COMPREPLY=()
                if [[ $word == = ]]; then word=; elif [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD-2]}; fi
                if [[ $COMP_CWORD == 1 || ${COMP_WORDS[1]} == help ]]; then \(names); return; fi
                case ${COMP_WORDS[1]} in
            \(commands.map(branch).joined(separator: "\n"))
                esac
            }
            complete -o filenames -F _layoutshot layoutshot
            """
    }

    private static func branch(for command: Subcommand) -> String {
        let values: [String] = command.flags.compactMap { flag in
            let spellings: String = flag.spelling + (flag.letter.map { "|-\($0)" } ?? "")
            return flag.value.map { "        \(spellings)) \(offer($0)) ;;" }
        }
        let flags: String = offer(command.flags.map(\.spelling) + ["--help"])
        let operands: String = command.operands.map { offer($0.value) } ?? ":"
        let lines: [String] =
            ["    \(command.name))", "        case $previous in"] + values
            + ["        *) if [[ $word == -* ]]; then \(flags); else \(operands); fi ;;", "        esac ;;"]
        return lines.joined(separator: "\n")
    }

    private static func offer(_ value: Flag.Value) -> String {
        switch value {
        case .file: #"COMPREPLY=($(compgen -f -- "$word"))"#
        case .folder: #"COMPREPLY=($(compgen -d -- "$word"))"#
        case .text, .choice: offer(value.words)
        }
    }

    private static func offer(_ words: [String]) -> String {
        words.isEmpty
            ? ":" : #"COMPREPLY=($(IFS=' ' compgen -W \#(Shell.quote(words.joined(separator: " "))) -- "$word"))"#
    }
}
