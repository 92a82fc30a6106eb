import Foundation
import LayoutshotLayout

/// The words of one line of a frames file, taken from the front.
struct Words {
    private var rest: ArraySlice<String>
    private let span: SourceSpan

    /// - Parameter number: Of the line, from 1.
    init(_ line: Substring.UTF8View, file: String, number: Int) {
        let words: [Substring.UTF8View] = line.split { $0 == UInt8(ascii: " ") || $0 == UInt8(ascii: "\r") }
        rest = ArraySlice(words.map { String(decoding: $0, as: UTF8.self) })
        span = SourceSpan(file: file, line: number, column: 1)
    }

    /// Every line of a file. Git may have changed their endings.
    static func lines(of text: String, file: String) -> [Words] {
        text[...].utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).enumerated()
            .map { Words($1, file: file, number: $0 + 1) }.filter { !$0.isEmpty }
    }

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
