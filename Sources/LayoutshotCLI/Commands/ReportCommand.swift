import Layoutshot

enum ReportCommand {
    static let command: Subcommand = .init(
        name: "report", summary: "Merge the reports of test shards",
        operands: Subcommand.Operands(.folder("DIR"), count: 1 ... .max),
        flags: [.report, Flag("output", letter: "o", .folder("DIR"), help: "The same as --report"), .github, .quiet],
        details: "Writes one report, and exits as one whole run would have. A missing or repeated shard is an error.",
        examples: ["layoutshot report shard-1 shard-2 --report merged"], run: run)

    private static func run(_ arguments: Arguments, _ console: Console) throws -> ExitCode {
        let output: Flag = .output(help: "")
        try arguments.refuse(output, with: [.report], because: "they mean the same")
        let report: ReportFolder = try arguments.folder(output).map(ReportFolder.init) ?? arguments.reportFolder()
        let results: RunResults = try report.merge(arguments.operands.map(ReportFolder.init))
        return try console.print(results, report: report, arguments: arguments, explainsErrors: true)
    }
}
