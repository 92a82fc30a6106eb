import Layoutshot

enum AcceptCommand {
    private static let id: Flag = .init(
        "id", .text("ID"), help: "Refuse unless these are the snapshots that a report showed with this ID")

    static let command: Subcommand = .init(
        name: "accept", summary: "Make the last test run's snapshots the references",
        operands: Subcommand.Operands(.text("NAME"), count: 0 ... .max), flags: [.report, .snapshots, id, .quiet],
        details: """
            Copies what 'layoutshot test' saw, without rendering again, so the report may come from another machine. \
            A NAME is a snapshot or a scene, and may hold * and ?; with none, all are accepted. Nothing is written if \
            a reference has changed since that run. The references of a scene that was renamed are moved.
            """,
        examples: ["layoutshot accept", "layoutshot accept inbox/iphone-16_top --report downloaded-report"], run: run)

    private static func run(_ arguments: Arguments, _ console: Console) throws -> ExitCode {
        let names: [String] = try arguments.reportFolder().accept(
            arguments.operands.map(NamePattern.init), into: arguments.referenceStore(), id: arguments.text(id))
        for name in names { try console.print("accepted \(Terminal.harmless(name))") }
        if names.isEmpty { console.status("that run left nothing to accept") }
        return .done
    }
}
