import Foundation

/// Writes pieces of JSON whose bytes are the same on every platform.
package enum JSONText {
    package static func number(_ value: some BinaryFloatingPoint) -> String {
        value.isFinite ? value.text(decimals: 6) : "null"
    }

    package static func numbers(_ values: [CGFloat]) -> String {
        "[" + values.map(number).joined(separator: ", ") + "]"
    }

    package static func string(_ text: String) -> String {
        var result: String = "\""
        for scalar in text.unicodeScalars {
            switch scalar {
            case "\"", "\\": result += "\\\(scalar)"
            case "\n": result += "\\n"
            case "\0"..<" ", "\u{7F}"..."\u{9F}":
                result += "\\u" + String(0x10000 + scalar.value, radix: 16).dropFirst()
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result + "\""
    }

    /// A list with one value, already written as JSON, on each line.
    package static func lines(_ values: some Sequence<String>) -> String {
        let body: String = values.joined(separator: ",\n  ")
        return body.isEmpty ? "[]" : "[\n  \(body)]"
    }

    package static func diagnostic(_ diagnostic: Diagnostic) -> String {
        var members: [String] = [
            "\"severity\": \"\(diagnostic.severity.rawValue)\"", "\"rule\": \(string(diagnostic.rule))",
            "\"message\": \(string(diagnostic.message))",
        ]
        if let hint = diagnostic.hint { members.append("\"hint\": \(string(hint))") }
        if let section = diagnostic.section { members.append("\"section\": \(section)") }
        if let span = diagnostic.span {
            members.append("\"file\": \(string(span.file)), \"line\": \(span.line), \"column\": \(span.column)")
        }
        return "{" + members.joined(separator: ", ") + "}"
    }
}
