extension Subcommand {
    /// Every command, in the order that help lists them.
    static let all: [Subcommand] = [
        RenderCommand.command,
        FramesCommand.command,
        AnimateCommand.command,
        TestCommand.command,
        AcceptCommand.command,
        PruneCommand.command,
        PinCommand.command,
        ReportCommand.command,
        DiffCommand.command,
        LintCommand.command,
        InitCommand.command,
        LinkCommand.command,
        DevicesCommand.command,
        SchemaCommand.command,
        DoctorCommand.command,
        CompletionsCommand.command,
    ]
}
