import Layoutshot

enum ReportCommand {
    static let command: Subcommand = Subcommand(
        name: "report", summary: "Merge the reports of shards",
        operands: Subcommand.Operands(.folder("DIR"), count: 1 ... .max),
        run: { _, _ in throw LayoutshotError(usage: "'report' is not built yet") })
}
