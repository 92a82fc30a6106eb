extension Diagnostic {
    /// The workflow command that makes GitHub Actions show it beside the code. It is always one line.
    package var gitHubAnnotation: String {
        func escape(_ text: String, also reserved: String = "") -> String {
            text.unicodeScalars.map { scalar in
                // GitHub decodes only these, and would show any other code as it stands.
                guard ("%\r\n" + reserved).unicodeScalars.contains(scalar) else {
                    return scalar < " " && scalar != "\t" ? "\u{FFFD}" : String(scalar)
                }
                return "%" + String(0x100 + scalar.value, radix: 16, uppercase: true).dropFirst()
            }.joined()
        }
        let place: String = span.map { "file=\(escape($0.file, also: ":,")),line=\($0.line),col=\($0.column)," } ?? ""
        let text: String = message + (hint.map { "\nhint: \($0)" } ?? "")
        return
            "::\(severity == .note ? "notice" : severity.rawValue) \(place)title=\(escape(rule, also: ":,"))::\(escape(text))"
    }
}
