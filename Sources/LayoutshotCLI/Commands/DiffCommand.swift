import Layoutshot

enum DiffCommand {
    private static let output: Flag = .output(help: "Write the difference: a PNG for pictures, text for frames")
    private static let levels: Flag = .init(
        "levels", .text("N"), help: "Forgive a difference of up to N in each channel")
    private static let pixels: Flag = .init("pixels", .text("N"), help: "Let N other pixels differ by any amount")
    private static let deltaE: Flag = .init("delta-e", .text("N"), help: "Forgive a perceptual distance of up to N")
    private static let antialiasing: Flag = .init("antialiasing", help: "Forgive differences in the smoothing of edges")

    static let command: Subcommand = .init(
        name: "diff", summary: "Compare two pictures, or two files of frames",
        operands: Subcommand.Operands(.file("FILE"), count: 2...2),
        flags: [output, levels, pixels, deltaE, antialiasing, .quiet],
        details: """
            Pictures are PNG or JPEG. Frames are references' text files, or what 'layoutshot frames' prints in either \
            format. Exits with 1 when they differ.
            """,
        examples: ["layoutshot diff before.png after.png -o difference.png", "layoutshot diff before.json after.json"],
        run: run)

    private static func run(_ arguments: Arguments, _ console: Console) throws -> ExitCode {
        let tolerance = SnapshotTolerance(
            levels: try arguments.integer(levels, in: SnapshotTolerance.levelRange) ?? 0,
            pixels: try arguments.integer(pixels, in: SnapshotTolerance.pixelRange) ?? 0,
            deltaE: try arguments.number(deltaE, in: SnapshotTolerance.deltaERange) ?? 0,
            antialiasing: arguments.has(antialiasing))
        let comparison = try FileComparison(
            expected: arguments.operands[0], actual: arguments.operands[1], tolerance: tolerance,
            output: arguments.text(output))
        // The difference itself may be on its way to standard output.
        let isOutputTaken: Bool = arguments.text(output).map(OutputFile.isStream) ?? false
        for line in comparison.lines {
            if isOutputTaken { console.status(line) } else { try console.print(Terminal.harmless(line)) }
        }
        if comparison.passes { console.status(comparison.lines.isEmpty ? "no differences" : "within the tolerance") }
        return comparison.passes ? .done : .findings
    }
}
