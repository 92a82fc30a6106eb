import Layoutshot

enum AnimateCommand {
    static let command: Subcommand = Subcommand(
        name: "animate", summary: "Export a scroll animation as GIF, APNG, video or frames",
        operands: Subcommand.Operands(.file("SCENE")),
        run: { _, _ in throw LayoutshotError(usage: "'animate' is not built yet") })
}
