/// Splits Swift source into tokens. It accepts any bytes, since the compiler reports what is wrong with them.
struct Tokenizer {
    /// How a string literal is delimited.
    private struct Quotes {
        let hashes: Int
        let count: Int
    }

    /// The tokens after which a slash starts a regular expression, and is no division.
    private static let beforeOperands: Set<String> = [
        "(", "[", "{", ",", ":", "=", "return", "try", "case", "in", "~=",
    ]
    private static let operatorBytes: Set<UInt8> = .init("/=-+*%<>&|^~".utf8)

    private let bytes: [UInt8]
    private var position: Int = 0
    private var line: Int = 1
    private var startsLine: Bool = true
    private var tokens: [Token] = []
    /// For each open parenthesis, the string that it interrupts, if any.
    private var parentheses: [Quotes?] = []

    static func tokens(of bytes: [UInt8]) -> [Token] {
        var tokenizer = Tokenizer(bytes: bytes)
        while tokenizer.position < bytes.count { tokenizer.step() }
        return tokenizer.tokens
    }

    private init(bytes: [UInt8]) { self.bytes = bytes }

    private mutating func step() {
        let start: Int = position
        let byte: UInt8 = bytes[start]
        if byte <= 32 {
            skip(to: start + 1)
        } else if Self.isInWord(byte) {
            add((48...57).contains(byte) ? .literal : .word, to: end(from: start, while: Self.isInWord))
        } else if has("/", at: start), has("/", at: start + 1) {
            skip(to: end(from: start) { $0 != 10 && $0 != 13 })
        } else if has("/", at: start), has("*", at: start + 1) {
            skip(to: endOfComment())
        } else {
            addPunctuation(at: start)
        }
    }

    private mutating func addPunctuation(at start: Int) {
        switch Unicode.Scalar(bytes[start]) {
        case "\"", "#": addStringOrDirective(at: start)
        case "@": add(.attribute, to: end(from: start + 1, while: Self.isInWord))
        case "`":
            let close: Int = end(from: start + 1) { $0 != UInt8(ascii: "`") && $0 != 10 }
            add(.word, to: has("`", at: close) ? close + 1 : start + 1)
        case "(":
            parentheses.append(nil)
            add(.symbol, to: start + 1)
        case ")":
            add(.symbol, to: start + 1)
            if let quotes = parentheses.popLast() ?? nil { addString(quotes, from: position) }
        case ".": add(.symbol, to: end(from: start) { $0 == UInt8(ascii: ".") })
        case "!" where has("=", at: start + 1): add(.symbol, to: endOfOperator(from: start + 1))
        case "?" where has("?", at: start + 1): add(.symbol, to: start + 2)
        default:
            if let end = endOfBareRegex() { return add(.literal, to: end) }
            add(.symbol, to: max(start + 1, endOfOperator(from: start)))
        }
    }

    private mutating func addStringOrDirective(at start: Int) {
        let quote: Int = end(from: start) { $0 == UInt8(ascii: "#") }
        let hashes: Int = quote - start
        if has("\"", at: quote) {
            // `#"""#` is a raw string of one quotation mark.
            let count: Int = has("\"", at: quote, times: 3) && !has("#", at: quote + 3) ? 3 : 1
            addString(Quotes(hashes: hashes, count: count), from: quote + count)
        } else if has("/", at: quote) {
            var close: Int = quote + 1
            while close < bytes.count, !(has("/", at: close) && has("#", at: close + 1, times: hashes)) { close += 1 }
            add(.literal, to: close + 1 + hashes)
        } else {
            add(.directive, to: end(from: quote, while: Self.isInWord))
        }
    }

    /// Adds a string up to its end or its next interpolation.
    private mutating func addString(_ quotes: Quotes, from start: Int) {
        var index: Int = start
        while index < bytes.count, quotes.count == 3 || bytes[index] != 10 {
            if has("\"", at: index, times: quotes.count), has("#", at: index + quotes.count, times: quotes.hashes) {
                return add(.literal, to: index + quotes.count + quotes.hashes)
            }
            if has("\\", at: index), has("#", at: index + 1, times: quotes.hashes) {
                index += 1 + quotes.hashes
                if has("(", at: index) {
                    add(.literal, to: index)
                    parentheses.append(quotes)
                    return add(.symbol, to: index + 1)
                }
            }
            index += 1
        }
        add(.literal, to: index)
    }

    private func endOfComment() -> Int {
        var index: Int = position + 2
        var depth: Int = 1
        while index < bytes.count, depth > 0 {
            let opens: Bool = has("/", at: index) && has("*", at: index + 1)
            let closes: Bool = has("*", at: index) && has("/", at: index + 1)
            depth += opens ? 1 : closes ? -1 : 0
            index += opens || closes ? 2 : 1
        }
        return index
    }

    private func endOfBareRegex() -> Int? {
        guard has("/", at: position), Self.beforeOperands.contains(tokens.last?.text ?? "("),
            !has(" ", at: position + 1), !has(")", at: position + 1), !has(",", at: position + 1)
        else { return nil }
        var index: Int = position + 1
        while index < bytes.count, bytes[index] != 10 {
            if has("/", at: index) { return has(" ", at: index - 1) ? nil : index + 1 }
            index += has("\\", at: index) ? 2 : 1
        }
        return nil
    }

    private func endOfOperator(from start: Int) -> Int {
        var index: Int = start
        while index < bytes.count, Self.operatorBytes.contains(bytes[index]) {
            if has("/", at: index), has("/", at: index + 1) || has("*", at: index + 1) { break }
            index += 1
        }
        return index
    }

    private static func isInWord(_ byte: UInt8) -> Bool {
        (byte >= 97 && byte <= 122) || (byte >= 65 && byte <= 90) || (byte >= 48 && byte <= 57) || byte >= 128
            || byte == UInt8(ascii: "_") || byte == UInt8(ascii: "$")
    }

    private func has(_ character: Unicode.Scalar, at index: Int, times: Int = 1) -> Bool {
        var next: Int = index
        while next < index + times {
            guard next < bytes.count, bytes[next] == character.value else { return false }
            next += 1
        }
        return true
    }

    private func end(from start: Int, while belongs: (UInt8) -> Bool) -> Int {
        var index: Int = start
        while index < bytes.count, belongs(bytes[index]) { index += 1 }
        return index
    }

    private mutating func skip(to end: Int) {
        while position < min(end, bytes.count) {
            if bytes[position] == 10 || (bytes[position] == 13 && !has("\n", at: position + 1)) {
                line += 1
                startsLine = true
            }
            position += 1
        }
    }

    private mutating func add(_ kind: Token.Kind, to end: Int) {
        let range: Range<Int> = position..<min(end, bytes.count)
        tokens.append(
            Token(
                kind: kind, text: String(decoding: bytes[range], as: UTF8.self), bytes: range, line: line,
                startsLine: startsLine, followsSpace: tokens.last?.bytes.upperBound != position))
        skip(to: end)
        startsLine = false
    }
}
