/// Keeps users' text as text in a log that GitHub Actions reads.
package enum LogText {
    /// `text` with a backslash in whatever the runner would obey: `::` at the start of a line, and `##[` anywhere.
    package static func inert(_ text: String) -> String {
        let lines: [String] = Array(text.unicodeScalars).split(separator: "\n", omittingEmptySubsequences: false).map {
            line in
            let indent: Int = line.prefix(while: \.properties.isWhitespace).count
            var safe: [Unicode.Scalar] = []
            for (place, scalar) in line.enumerated() {
                if scalar == "[", safe.suffix(2) == ["#", "#"] { safe.append("\\") }
                if place == indent, line.dropFirst(indent).starts(with: [":", ":"]) { safe.append("\\") }
                safe.append(scalar)
            }
            return String(String.UnicodeScalarView(safe))
        }
        return lines.joined(separator: "\n")
    }
}
