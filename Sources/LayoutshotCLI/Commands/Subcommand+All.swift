extension Subcommand {
    /// Every command, in the order that help lists them.
    static let all: [Subcommand] = [
        AnimateCommand.command,
        TestCommand.command,
        AcceptCommand.command,
        PruneCommand.command,
        ReportCommand.command,
        DiffCommand.command,
        LintCommand.command,
        CompletionsCommand.command,
    ]
}
