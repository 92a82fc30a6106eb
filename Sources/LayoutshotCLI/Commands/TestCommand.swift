import Layoutshot

enum TestCommand {
    private static let record: Flag = .init(
        "record", .cases("MODE", of: RecordMode.self),
        help: "Which references to write (default: missing; never when CI is set)")
    private static let filter: Flag = .init(
        "filter", .text("TEXT"), count: .repeated,
        help: "Check only snapshots whose name holds this; * and ? are wildcards")
    private static let shard: Flag = .init(
        "shard", .text("I/N"), help: "Check the I-th of N equal parts, counted from 1")
    private static let foreign: Flag = .init(
        "foreign", .cases("MODE", of: ForeignMode.self),
        help: "For references made with other fonts or libraries (default: fail)")

    static let command: Subcommand = .init(
        name: "test", summary: "Check scenes against their reference snapshots",
        operands: Subcommand.Operands(.file("PATH"), count: 0 ... .max),
        flags: [record, .snapshots, .report, filter, shard, foreign, .github, .jobs, .allowLarge, .quiet],
        details: """
            Checks the frames and pixels of every scene under each PATH (default: Fixtures), in the variants that its \
            'snapshots' key asks for, and writes index.html, summary.md, results.json and junit.xml into the report folder.

            A missing reference is written, and fails once. '--record failed' and '--record all' replace references and \
            exit with 0. LAYOUTSHOT_RECORD sets the mode too, except when CI is set.
            """,
        examples: [
            "layoutshot test", "layoutshot test Fixtures --filter dark --record failed",
            "layoutshot test --shard 2/4 --report shard-2",
        ],
        withdraw: { try $0.reportFolder().clear() }, run: run)

    private static func run(_ arguments: Arguments, _ console: Console) throws -> ExitCode {
        // Whatever stops this run, the last one's report must not stand in for it.
        try arguments.reportFolder().clear()
        let options = SnapshotOptions(
            foreign: arguments.choice(foreign), snapshotsFolder: try arguments.referenceStore().path,
            reportFolder: try arguments.reportFolder().path)
        var run = SuiteRun(policy: try SnapshotPolicy(options, flag: arguments.choice(record)))
        run.filters = arguments.list(filter).map(NamePattern.init)
        run.shard = try arguments.text(shard).map(Shard.init(parsing:)) ?? .whole
        run.jobs = try arguments.jobs()
        run.allowsLargeRun = arguments.has(.allowLarge)
        let suite = try SceneSuite(
            paths: arguments.operands, store: run.policy.store, skipping: [run.policy.report.path])
        let bar: ProgressBar = console.progressBar(unit: "snapshots")
        let (results, diagnostics): (RunResults, [Diagnostic]) = try run.check(suite, progress: bar.update)
        bar.finish()
        console.report(diagnostics)
        return try console.print(results, report: run.policy.report, arguments: arguments, explainsErrors: false)
    }
}
