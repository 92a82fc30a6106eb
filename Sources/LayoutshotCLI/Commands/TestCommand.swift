import Layoutshot

enum TestCommand {
    static let command: Subcommand = Subcommand(
        name: "test", summary: "Check scenes against their reference snapshots",
        operands: Subcommand.Operands(.file("PATH"), count: 0 ... .max),
        run: { _, _ in throw LayoutshotError(usage: "'test' is not built yet") })
}
