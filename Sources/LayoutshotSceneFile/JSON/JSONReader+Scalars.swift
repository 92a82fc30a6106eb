import LayoutshotLayout

extension JSONReader {
    /// A number, `true`, `false` or `null`.
    mutating func readWord() throws -> FileNode.Value {
        let start: Int = offset
        if let end = numberEnd(from: start), !Self.continuesWord(text[end]) {
            offset = end
            return .scalar(text[start..<end])
        }
        let end: Int = text.bytes[start...].firstIndex { !Self.continuesWord($0) } ?? text.bytes.count
        let word: String = text[start..<end]
        let hint: String = "text goes in double quotes; the bare words are true, false and null; write 0.5, not .5"
        guard !word.isEmpty else { throw unexpected("a value", hint: hint) }
        guard ["true", "false", "null"].contains(word) else { throw failure("\(word.quoted) is not JSON", hint: hint) }
        offset = end
        return word == "null" ? .null : .scalar(word)
    }

    /// Starts at the opening quote.
    mutating func readString() throws -> String {
        var result: String = ""
        offset += 1
        while true {
            let start: Int = offset
            while Self.standsForItself(text[offset]) { offset += 1 }
            if result.isEmpty { result = text[start..<offset] } else { result += text[start..<offset] }
            if text[offset] == .quote { break }
            guard text[offset] == .backslash else { throw unfinished(result) }
            result.unicodeScalars.append(try readEscape())
        }
        offset += 1
        return result
    }

    private static func standsForItself(_ byte: UInt8) -> Bool {
        byte != .quote && byte != .backslash && (byte >= .space || byte == .tab)
    }

    private static func continuesWord(_ byte: UInt8) -> Bool {
        byte.isDigit || (byte | 0x20 >= 0x61 && byte | 0x20 <= 0x7A) || byte.isAny(of: ".+-_%")
    }

    private func unfinished(_ string: String) -> LayoutshotError {
        guard text[offset] == .newline || text[offset] == 0 else {
            return failure("a control character stands in the text", hint: "remove it, or write it as \\u00XX")
        }
        let hasSmartQuote: Bool = string.unicodeScalars.contains("”")
        return failure(
            "the text has no closing quote",
            hint: hasSmartQuote ? TypingHint.smartQuotes : "close it on this line; a line break is written \\n")
    }

    private func numberEnd(from start: Int) -> Int? {
        let whole: Int = start + (text[start] == UInt8(ascii: "-") ? 1 : 0)
        var end: Int? = text[whole] == UInt8(ascii: "0") ? whole + 1 : digitsEnd(from: whole)
        if let dot = end, text[dot] == UInt8(ascii: ".") { end = digitsEnd(from: dot + 1) }
        guard let letter = end, text[letter] | 0x20 == UInt8(ascii: "e") else { return end }
        return digitsEnd(from: letter + (text[letter + 1].isAny(of: "+-") ? 2 : 1))
    }

    private func digitsEnd(from start: Int) -> Int? {
        var end: Int = start
        while text[end].isDigit { end += 1 }
        return end > start ? end : nil
    }

    private static let escapes: [Unicode.Scalar: Unicode.Scalar] = [
        "\"": "\"", "\\": "\\", "/": "/", "b": "\u{8}", "f": "\u{C}", "n": "\n", "r": "\r", "t": "\t",
    ]

    private mutating func readEscape() throws -> Unicode.Scalar {
        if let scalar = Self.escapes[Unicode.Scalar(text[offset + 1])] {
            offset += 2
            return scalar
        }
        guard var code = codeUnit(at: offset) else {
            throw failure("this is not a JSON escape", hint: "write \\\\ for a backslash; paths use /")
        }
        if (0xD800..<0xDC00).contains(code), let low = codeUnit(at: offset + 6), (0xDC00..<0xE000).contains(low) {
            code = 0x10000 + (code - 0xD800) << 10 + (low - 0xDC00)
        }
        guard code != 0 else { throw failure("the text has a NUL character", hint: "remove \\u0000") }
        guard let scalar = Unicode.Scalar(code) else {
            throw failure("this is half of a surrogate pair", hint: "write both halves, or the character itself")
        }
        offset += code > 0xFFFF ? 12 : 6
        return scalar
    }

    /// The number in `\uXXXX`.
    private func codeUnit(at start: Int) -> UInt32? {
        guard text[start] == .backslash, text[start + 1] == UInt8(ascii: "u"),
            (start + 2..<start + 6).allSatisfy({ text[$0].isHexDigit })
        else { return nil }
        return UInt32(text[start + 2..<start + 6], radix: 16)
    }
}
