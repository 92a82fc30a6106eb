/// A shell for which the table of commands can be written as a completion script.
enum Shell: String, CaseIterable {
    case bash, zsh, fish

    func completionScript(for commands: [Subcommand]) -> String {
        switch self {
        case .bash: BashCompletions.script(for: commands)
        case .zsh: ZshCompletions.script(for: commands)
        case .fish: FishCompletions.script(for: commands)
        }
    }

    /// `text` as one word that none of the shells expands.
    static func quote(_ text: String) -> String {
        "'" + text.replacing("'", with: #"'\''"#) + "'"
    }
}
