import Layoutshot

enum PruneCommand {
    static let command: Subcommand = Subcommand(
        name: "prune", summary: "List or delete references that no scene produces",
        operands: Subcommand.Operands(.file("PATH"), count: 0 ... .max),
        run: { _, _ in throw LayoutshotError(usage: "'prune' is not built yet") })
}
