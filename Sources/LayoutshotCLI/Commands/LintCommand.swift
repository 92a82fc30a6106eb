import Layoutshot

enum LintCommand {
    private static let widths: Flag = .init(
        "widths", .text("FROM:TO", suggestions: ["320:1366"]), help: "Try every width in points, at 2x and 3x")
    private static let format: Flag = .init(
        "format", .choice("FORMAT", ["text", "json", "github"]), help: "How to print the findings")
    private static let output: Flag = .output(
        help: "Draw the findings: a .png, .pdf or .svg file, a folder/ or a pattern with {scene}")

    static let command: Subcommand = .init(
        name: "lint", summary: "Explain layout mistakes",
        operands: Subcommand.Operands(.file("PATH"), count: 0 ... .max),
        flags: [widths, format, output] + Flag.variantAxes.map(\.asList) + [.quiet],
        details: """
            Checks each scene under the paths (default: Fixtures) over its whole scroll range. Findings exit with 1; \
            notes do not. To silence a rule, give the scene 'lint: [{silence: RULE, section: ID, reason: TEXT}]'.
            """,
        examples: [
            "layoutshot lint scene.yaml -o findings.png",
            "layoutshot lint scene.yaml --widths 320:1366",
            "layoutshot lint Fixtures --text-size large,ax3 --format github",
        ],
        run: run)

    private static func run(_ arguments: Arguments, _ console: Console) throws -> ExitCode {
        let range: ClosedRange<Int>? = try arguments.text(widths).map(range)
        let variants: Variants = try arguments.variants()
        if let path = arguments.text(output), OutputFile.isStream(path), path != "/dev/null" {
            throw LayoutshotError(
                usage: "the findings go to standard output, so the picture cannot", hint: "name a file")
        }
        let run = try LintRun(paths: arguments.operands, output: arguments.text(output))
        var reports: [LintReport] = []
        var failures: [LayoutshotError] = run.failures
        for (scene, picture) in run.scenes {
            do {
                reports.append(try scene.lint(variants: variants, widths: range))
                if let picture { try reports[reports.count - 1].render(to: picture) }
            } catch {
                failures.append(LayoutshotError(wrapping: error))
            }
        }
        try print(reports, errors: failures.flatMap(\.diagnostics), as: arguments.text(format), on: console)
        let codes: [ExitCode] = failures.map { console.report(failure: $0) }
        console.status(summary(of: reports, failureCount: failures.count))
        return codes.max { $0.rawValue < $1.rawValue } ?? (reports.allSatisfy(\.isClean) ? .done : .findings)
    }

    private static func range(_ text: String) throws -> ClosedRange<Int> {
        let ends: [Int?] = text.split(separator: ":", omittingEmptySubsequences: false).map { Int($0) }
        let limits: ClosedRange<Int> = Linter.widthLimits
        guard ends.count <= 2, let low = ends[0], let high = ends[ends.count - 1], low <= high, limits.contains(low),
            limits.contains(high)
        else {
            throw LayoutshotError(
                usage:
                    "--widths takes FROM:TO in whole points from \(limits.lowerBound) to \(limits.upperBound), not '\(text)'",
                hint: "write the smaller first, as in 320:1366")
        }
        return low...high
    }

    private static func print(_ reports: [LintReport], errors: [Diagnostic], as format: String?, on console: Console)
        throws
    {
        guard format != "json" else { return try console.print(verbatim: LintReport.json(of: reports, errors: errors)) }
        let shown: [Diagnostic] = reports.flatMap(\.diagnostics).filter { !console.isQuiet || $0.severity != .note }
        let text: String =
            format == "github"
            ? (shown + errors).map(\.gitHubAnnotation).joined(separator: "\n")
            : DiagnosticText.describe(shown.map(\.namingRule), on: console.output)
        guard !text.isEmpty else { return }
        if format == "github" { try console.print(verbatim: text) } else { try console.print(text) }
    }

    private static func summary(of reports: [LintReport], failureCount: Int) -> String {
        let count: Int = reports.reduce(0) { $0 + $1.findings.count }
        let silenced: Int = reports.reduce(0) { $0 + $1.silencedCount }
        return (count == 0 ? "No findings" : count.counting("finding")) + " in \(reports.count.counting("scene"))"
            + (silenced > 0 ? "; \(silenced) silenced" : "") + (failureCount > 0 ? "; \(failureCount) failed" : "")
    }
}
