import Layoutshot

/// Diagnostics as a person reads them: the place and message, the source line with a caret, and the hint.
enum DiagnosticText {
    /// The most Unicode scalars shown on each side of the caret.
    private static let reach: Int = 70

    static func describe(_ diagnostics: [Diagnostic], on terminal: Terminal) -> String {
        let sources: [SourceSpan: SourceExcerpt] = SourceExcerpt.read(diagnostics.compactMap(\.span), reach: reach)
        return diagnostics.map { describe($0, at: $0.span.flatMap { sources[$0] }, on: terminal) }.joined(
            separator: "\n")
    }

    static func describe(_ diagnostic: Diagnostic, at excerpt: SourceExcerpt?, on terminal: Terminal) -> String {
        let style: Terminal.Style = style(of: diagnostic.severity)
        let place: String = diagnostic.span.map { "\($0.file):\($0.line):\($0.column): " } ?? ""
        var lines: [String] = [
            (place.isEmpty ? "" : terminal.paint(Terminal.harmless(place), .bold))
                + terminal.paint("\(diagnostic.severity.rawValue):", style) + " "
                + Terminal.harmless(diagnostic.message)
        ]
        if let span = diagnostic.span, let excerpt {
            let before: String = Terminal.harmless(excerpt.before)
            let number: String = "  \(span.line) "
            lines.append(terminal.paint(number + "|", .faint) + " " + before + Terminal.harmless(excerpt.after))
            lines.append(
                terminal.paint(spaces(number.count) + "|", .faint) + spaces(Terminal.width(of: before) + 1)
                    + terminal.paint("^", style))
        }
        if let hint = diagnostic.hint { lines.append("  \(terminal.paint("hint:", .cyan)) \(Terminal.harmless(hint))") }
        return lines.joined(separator: "\n")
    }

    private static func style(of severity: Diagnostic.Severity) -> Terminal.Style {
        switch severity {
        case .error: .red
        case .warning: .yellow
        case .note: .cyan
        }
    }

    private static func spaces(_ count: Int) -> String { String(repeating: " ", count: count) }
}
