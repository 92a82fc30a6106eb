import Foundation
import LayoutshotLayout

extension YAMLStream {
    /// Turns libyaml's complaint into an error that names the likely slip.
    func explain(_ failure: YAMLParser.Failure) -> LayoutshotError {
        var fault = TextCursor(text)
        if failure.isInEncoding {
            fault.advance(toOffset: failure.position)
            return fault.place.error(
                .syntax, "YAML allows no control character", hint: "remove the invisible character that stands here")
        }
        fault.advance(toScalar: failure.position)
        var opening = TextCursor(text)
        opening.advance(toScalar: failure.contextPosition ?? failure.position)
        // These are noticed only once the scanner is lines past their cause.
        if failure.problem.contains("end of stream") || failure.problem.contains("expected ':'") { fault = opening }

        let followsFromOther: Bool =
            reportLostColors(from: cursor, to: fault.offset) || log.hasError(onLineOf: fault.place.span)
            || log.hasError(onLineOf: opening.place.span)
        guard !followsFromOther else { return .alreadyReported }
        let hint: String =
            slip(at: fault.offset, problem: failure.problem)
            ?? Self.advice(for: failure.problem, openedOn: opening.place.span.line)
        return fault.place.error(.syntax, "invalid YAML: \(failure.problem)", hint: hint)
    }

    private func slip(at offset: Int, problem: String) -> String? {
        let before: ReversedCollection<ArraySlice<UInt8>> = text.bytes[..<offset].suffix(200).reversed()
        let start: Int = offset - before.prefix { $0 != .newline }.count
        let line: String = text[start..<offset + text.bytes[offset...].prefix(200).prefix { $0 != .newline }.count]
        let scalars: String.UnicodeScalarView = line.unicodeScalars
        if text[offset] == .tab || problem.contains("tab") { return "YAML is indented with spaces; replace the tab" }
        if scalars.contains("“") || scalars.contains("”") { return TypingHint.smartQuotes }
        // After a colon it turns the line into text, which fails only on the next line.
        if scalars.contains("\u{A0}") || event.text.contains(":\u{A0}") { return TypingHint.noBreakSpace }
        if scalars.contains(where: { [0x85, 0x2028, 0x2029].contains($0.value) }) {
            return "this line has an invisible line separator; remove it, or write \\n inside double quotes"
        }
        if text[offset] == .comma { return TypingHint.trailingComma }
        if line.hasPrefix("<<<<<<<") || line.hasPrefix("=======") { return "resolve the merge conflict" }
        if text[offset] == .openBrace { return "put text with a {field} in quotes: \"Hello {name}\"" }
        return text[offset].isAny(of: "@`%") ? "put text that starts with this character in quotes" : nil
    }

    private static func advice(for problem: String, openedOn line: Int) -> String {
        let advice: [(symptom: String, hint: String)] = [
            ("mapping values", "put text that holds ': ' in quotes; if this is a key, check its indentation"),
            ("end of stream", "the quote that opens here is never closed"),
            ("expected ':'", "a key needs a colon and a space after it"),
            ("',' or", "close the bracket that opens on line \(line), and put text that holds , : ? [ ] { } in quotes"),
            ("escape", "inside double quotes a backslash is written \\\\; an emoji can be typed as it is"),
            ("alphabetic", "put text that starts with * or & in quotes"),
        ]
        return advice.first { problem.contains($0.symptom) }?.hint
            ?? "line this up with the entries before it, and put text that holds punctuation in quotes"
    }
}
