import Layoutshot

enum DiffCommand {
    static let command: Subcommand = Subcommand(
        name: "diff", summary: "Compare two images or two frames files",
        operands: Subcommand.Operands(.file("FILE"), count: 2...2),
        run: { _, _ in throw LayoutshotError(usage: "'diff' is not built yet") })
}
