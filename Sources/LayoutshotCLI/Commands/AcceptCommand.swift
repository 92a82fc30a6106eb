import Layoutshot

enum AcceptCommand {
    static let command: Subcommand = Subcommand(
        name: "accept", summary: "Make the last run's candidates the references",
        operands: Subcommand.Operands(.text("NAME"), count: 0 ... .max),
        run: { _, _ in throw LayoutshotError(usage: "'accept' is not built yet") })
}
