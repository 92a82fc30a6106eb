import Foundation
import LayoutshotLayout
import LayoutshotScene

extension LintReport {
    private static let version: Int = 1

    /// Each finding and note with its place, its rule and its hint.
    public var text: String { diagnostics.map { $0.namingRule.description + "\n" }.joined() }

    /// What `layoutshot lint --format json` prints.
    public var json: String { Self.json(of: [self], errors: []) }

    /// What `layoutshot lint --format github` prints: a workflow command for each finding and note.
    public var github: String { Self.github(of: diagnostics) }

    package static func json(of reports: [LintReport], errors: [Diagnostic]) -> String {
        let entries: [String] =
            reports.flatMap { $0.findings.map(json) + $0.notes.map(JSONText.diagnostic) }
            + errors.map(JSONText.diagnostic)
        return "{\"version\": \(version), \"diagnostics\": \(JSONText.lines(entries))}\n"
    }

    package static func github(of diagnostics: [Diagnostic]) -> String {
        diagnostics.map { diagnostic -> String in
            let level: String = diagnostic.severity == .note ? "notice" : diagnostic.severity.rawValue
            let place: String =
                diagnostic.span.map { "file=\(escape($0.file, also: ":,")),line=\($0.line),col=\($0.column)," } ?? ""
            let message: String = diagnostic.message + (diagnostic.hint.map { "\nhint: \($0)" } ?? "")
            return "::\(level) \(place)title=\(escape(diagnostic.rule, also: ":,"))::\(escape(message))\n"
        }.joined()
    }

    private static func json(of finding: LintFinding) -> String {
        let ranges: [String] = finding.widths.map {
            "{\"scale\": \($0.scale), \"from\": \($0.widths.lowerBound), \"to\": \($0.widths.upperBound)}"
        }
        let widths: String = ranges.isEmpty ? "" : ", \"widths\": [\(ranges.joined(separator: ", "))]"
        return JSONText.diagnostic(finding.diagnostic).dropLast() + ", \"sections\": \(finding.sections)\(widths)}"
    }

    /// Keeps users' text from ending a command or starting another.
    private static func escape(_ text: String, also separators: String = "") -> String {
        text.unicodeScalars.map { scalar -> String in
            guard scalar < " " || scalar == "%" || separators.unicodeScalars.contains(scalar) else {
                return String(scalar)
            }
            return "%" + String(0x100 + scalar.value, radix: 16, uppercase: true).dropFirst()
        }.joined()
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
