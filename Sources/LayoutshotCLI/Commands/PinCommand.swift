import Layoutshot

enum PinCommand {
    private static let force: Flag = .init(
        "force", help: "Pin this machine's fonts even if the references were recorded with others")

    static let command: Subcommand = .init(
        name: "pin", summary: "Copy the fonts that the snapshots use into the project",
        operands: Subcommand.Operands(.file("PATH"), count: 0 ... .max), flags: [force, .snapshots, .quiet],
        details: """
            Run it in the project's top folder, on the machine that recorded the references, and commit \
            \(PinnedFonts.folderName). Every scene and Swift test below then uses those fonts on any machine. It looks \
            at the scenes under each PATH (default: Fixtures) and at all references. A second run only adds fonts.
            """,
        examples: ["layoutshot pin"], run: run)

    private static func run(_ arguments: Arguments, _ console: Console) throws -> ExitCode {
        let pinning = try FontPinning(
            paths: arguments.operands, store: arguments.referenceStore(), allowsOtherFonts: arguments.has(force))
        try pinning.write()
        console.report(pinning.warnings)
        let families: String = Set(pinning.fonts.map(\.family)).sorted().joined(separator: ", ")
        console.status(
            pinning.fonts.isEmpty
                ? "\(pinning.folder) has every font already"
                : "Copied \(pinning.fonts.count.counting("file")) of \(families) to \(pinning.folder). Commit that folder."
        )
        return .done
    }
}
