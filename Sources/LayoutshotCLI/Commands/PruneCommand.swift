import Layoutshot

enum PruneCommand {
    private static let delete: Flag = .init("delete", help: "Remove the files, and not only list them")

    static let command: Subcommand = .init(
        name: "prune", summary: "List or remove references that no scene produces",
        operands: Subcommand.Operands(.file("PATH"), count: 0 ... .max), flags: [delete, .snapshots, .quiet],
        details: """
            Looks only at references that came from scenes under each PATH (default: Fixtures), including scenes that \
            are gone. Those of Swift assertions are spared. It refuses to run if a scene has errors, or none is found.
            """,
        examples: ["layoutshot prune", "layoutshot prune Fixtures --delete"], run: run)

    private static func run(_ arguments: Arguments, _ console: Console) throws -> ExitCode {
        let suite = try SceneSuite(paths: arguments.operands, store: arguments.referenceStore())
        let (files, warnings): ([String], [Diagnostic]) = try suite.obsoleteFiles()
        console.report(warnings)
        if arguments.has(delete) { try suite.remove(files) }
        for file in files { try console.print(Terminal.harmless(file)) }
        let count: String = files.count.counting("obsolete file")
        console.status(
            arguments.has(delete) ? "removed \(count)" : count + (files.isEmpty ? "" : "; add --delete to remove"))
        return .done
    }
}
