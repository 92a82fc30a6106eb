import Layoutshot

enum LintCommand {
    static let command: Subcommand = Subcommand(
        name: "lint", summary: "Explain layout mistakes",
        operands: Subcommand.Operands(.file("PATH"), count: 0 ... .max),
        run: { _, _ in throw LayoutshotError(usage: "'lint' is not built yet") })
}
