import Foundation
import LayoutshotLayout
import LayoutshotScene

extension LintReport {
    private static let version: Int = 1

    /// Each finding and note with its place, its rule and its hint.
    public var text: String { diagnostics.map { $0.namingRule.description + "\n" }.joined() }

    /// What `layoutshot lint --format json` prints.
    public var json: String { Self.json(of: [self], errors: []) }

    package static func json(of reports: [LintReport], errors: [Diagnostic]) -> String {
        let entries: [String] =
            reports.flatMap { $0.findings.map(json) + $0.notes.map(JSONText.diagnostic) }
            + errors.map(JSONText.diagnostic)
        return "{\"version\": \(version), \"diagnostics\": \(JSONText.lines(entries))}\n"
    }

    private static func json(of finding: LintFinding) -> String {
        let ranges: [String] = finding.widths.map {
            "{\"scale\": \($0.scale), \"from\": \($0.widths.lowerBound), \"to\": \($0.widths.upperBound)}"
        }
        let widths: String = ranges.isEmpty ? "" : ", \"widths\": [\(ranges.joined(separator: ", "))]"
        return JSONText.diagnostic(finding.diagnostic).dropLast() + ", \"sections\": \(finding.sections)\(widths)}"
    }
}

extension Diagnostic {
    /// With its rule after the message, since that is the name to look up and to silence.
    package var namingRule: Diagnostic {
        var named: Diagnostic = self
        named.message += " [\(rule)]"
        return named
    }
}
