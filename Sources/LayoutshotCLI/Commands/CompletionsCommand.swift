enum CompletionsCommand {
    static let command: Subcommand = .init(
        name: "completions", summary: "Print a completion script for bash, zsh or fish",
        operands: Subcommand.Operands(.cases("SHELL", of: Shell.self)),
        examples: [
            "layoutshot completions bash > ~/.local/share/bash-completion/completions/layoutshot",
            "layoutshot completions fish > ~/.config/fish/completions/layoutshot.fish",
        ],
        run: run)

    private static func run(_ arguments: Arguments, _ console: Console) throws -> ExitCode {
        for shell in arguments.operands.compactMap(Shell.init) {
            try console.print(verbatim: shell.completionScript(for: Subcommand.all))
        }
        return .done
    }
}
