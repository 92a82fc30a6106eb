import Foundation
import LayoutshotLayout

/// The words of one line of a frames file, taken from the front.
struct Words {
    /// How many spaces the line starts with.
    let indent: Int
    private var rest: ArraySlice<String>
    private let span: SourceSpan
    /// Whether users' text is in quotes, as in the details, and not written as in a URL.
    private let isQuoted: Bool

    /// - Parameter number: Of the line, from 1.
    init(_ line: Substring.UTF8View, file: String, number: Int, isQuoted: Bool = false) {
        // No line may start with a lone quotation mark, so one whose quotes are broken is refused.
        let words: [String] =
            isQuoted
            ? Self.unquoted(line) ?? ["\""]
            : line.split(whereSeparator: Self.isSpace).map { String(decoding: $0, as: UTF8.self) }
        rest = ArraySlice(words)
        indent = words == ["\""] ? 0 : line.prefix(while: Self.isSpace).count
        span = SourceSpan(file: file, line: number, column: 1)
        self.isQuoted = isQuoted
    }

    /// Every line of a file. Git may have changed their endings.
    static func lines(of text: String, file: String) -> [Words] {
        var isQuoted: Bool = false
        return text[...].utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).enumerated()
            .compactMap { index, line in
                let words = Words(line, file: file, number: index + 1, isQuoted: isQuoted)
                if words.rest == [ScreenDetails.heading] { isQuoted = true }
                return words.isEmpty ? nil : words
            }
    }

    static func isSpace(_ byte: UInt8) -> Bool { byte == UInt8(ascii: " ") || byte == UInt8(ascii: "\r") }

    /// Users' text as one word. Spaces, control characters and `%` are written as in a URL, and nothing as `%`.
    static func escape(_ text: String) -> String {
        guard !text.isEmpty else { return "%" }
        var bytes: [UInt8] = []
        for byte in text.utf8 {
            let isPlain: Bool = byte > 0x20 && byte != 0x7F && byte != UInt8(ascii: "%")
            if isPlain {
                bytes.append(byte)
            } else {
                bytes += ("%" + String(0x100 + Int(byte), radix: 16).dropFirst()).utf8
            }
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    var isEmpty: Bool { rest.isEmpty }
    var next: String? { rest.first }

    /// Takes the next word if it is `word`.
    mutating func skip(_ word: String) -> Bool {
        guard rest.first == word else { return false }
        rest.removeFirst()
        return true
    }

    mutating func word() throws -> String {
        guard let word = rest.popFirst() else { throw damage("a line ends too soon") }
        return word
    }

    mutating func text() throws -> String {
        let word: String = try word()
        guard !isQuoted else { return word }
        return word == "%" ? "" : word.removingPercentEncoding ?? word
    }

    mutating func integer() throws -> Int {
        let word: String = try word()
        guard let value = Int(word) else { throw unexpected(word) }
        return value
    }

    mutating func number() throws -> CGFloat {
        let word: String = try word()
        guard let value = Double(word.trimmingCharacters(in: ["@", "x", ","])), abs(value) < 1e30 else {
            throw unexpected(word)
        }
        return CGFloat(value)
    }

    mutating func point() throws -> CGPoint { CGPoint(x: try number(), y: try number()) }

    /// Two numbers, with or without an `x` between them.
    mutating func size() throws -> CGSize {
        let width: CGFloat = try number()
        _ = skip("x")
        return CGSize(width: width, height: try number())
    }

    func unexpected(_ word: String) -> LayoutshotError {
        damage(
            ["<<<<<<<", "=======", ">>>>>>>"].contains(word)
                ? "it holds a merge conflict" : "'\(word.prefix(40))' makes no sense here")
    }

    func damage(_ reason: String) -> LayoutshotError {
        LayoutshotError(
            .damagedReference, "the frames file is damaged: \(reason)", hint: "restore it, or record it again",
            span: span)
    }
}
