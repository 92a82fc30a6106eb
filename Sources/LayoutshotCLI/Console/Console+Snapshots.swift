import Foundation
import Layoutshot

extension Console {
    /// Prints every snapshot that did not simply pass, then the totals, and returns the exit code for them.
    ///
    /// - Parameters:
    ///   - results: The run.
    ///   - report: Where it was written.
    ///   - arguments: For `--github`.
    ///   - explainsErrors: False when the errors have been printed as diagnostics.
    func print(_ results: RunResults, report: ReportFolder, arguments: Arguments, explainsErrors: Bool) throws
        -> ExitCode
    {
        for result in results.snapshots where result.status.isFailure || (result.status == .recorded && !isQuiet) {
            let style: Terminal.Style =
                result.status == .recorded ? .cyan : [.error, .failed].contains(result.status) ? .red : .yellow
            let messages: [String] = result.status == .error && !explainsErrors ? [] : result.messages
            let lines: [String] = messages.flatMap { $0.split(separator: /\n(?=  hint: )/) }
                .map { "    " + Terminal.harmless(String($0)) }
            let title: String = "\(output.paint(result.status.rawValue, style)) \(Terminal.harmless(result.name))"
            try print(([title] + lines).joined(separator: "\n"))
        }
        if arguments.has(.github) || ProcessInfo.processInfo.environment["GITHUB_ACTIONS"] == "true" {
            for annotation in results.annotations { try print(verbatim: annotation.gitHubAnnotation) }
        }
        try print(output.paint(results.summary, results.passes ? .green : .red))
        if let reason = results.snapshots.first(where: { $0.status == .skipped })?.messages.first {
            status("skipped what fonts and libraries can change, where \(reason)")
        }
        guard !results.passes else { return .done }
        status("see \(report.pagePath)")
        if results.snapshots.contains(where: { $0.candidate != nil }) {
            status("if the changes are right: " + report.acceptLine(for: results).text(acceptingAllOf: results))
        }
        return results.snapshots.contains { $0.status == .error } ? .badInput : .findings
    }
}
