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
            reports.flatMap { $0.entries.map(json) + $0.notes.map(JSONText.diagnostic) }
            + errors.map(JSONText.diagnostic)
        let scrolls: [String] = reports.flatMap { report in report.reuse.map { $0.json(scene: report.name) } }
        let reuse: String = scrolls.isEmpty ? "" : ", \"reuse\": \(JSONText.lines(scrolls))"
        return "{\"version\": \(version), \"diagnostics\": \(JSONText.lines(entries))\(reuse)}\n"
    }

    private static func json(of finding: Finding) -> String {
        let ranges: [String] = finding.widths.map {
            "{\"scale\": \($0.scale), \"from\": \($0.widths.lowerBound), \"to\": \($0.widths.upperBound)}"
        }
        let widths: String = ranges.isEmpty ? "" : ", \"widths\": [\(ranges.joined(separator: ", "))]"
        let seen: Observation = finding.evidence.observation
        let names: String = [("view", seen.view), ("property", seen.property)].compactMap { key, name in
            name.map { ", \"\(key)\": \(JSONText.string($0))" }
        }.joined()
        return JSONText.diagnostic(finding.diagnostic).dropLast()
            + ", \"sections\": \(finding.sections)\(widths)\(names)}"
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
