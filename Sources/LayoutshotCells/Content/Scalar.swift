import Foundation
import LayoutshotLayout

/// Parses numbers and other values from the text of a field or a file.
package enum Scalar {
    /// A decimal number no larger than `LayoutLimits.length`.
    package static func number(_ text: some StringProtocol) -> CGFloat? {
        // Every record's numbers come through here, and Foundation's trimming is slow.
        let isBare: Bool = text.utf8.allSatisfy { $0 > UInt8(ascii: " ") && $0 < 0x80 }
        let digits: String = isBare ? String(text) : text.trimmingCharacters(in: .whitespaces)
        guard !digits.utf8.contains(where: { $0 | 0x20 == UInt8(ascii: "x") }), let value = Double(digits),
            abs(value) <= Double(LayoutLimits.length)
        else { return nil }
        return CGFloat(value)
    }

    /// A ratio above zero, written `1.5`, `3/2` or `3:2`.
    package static func ratio(_ text: String) -> CGFloat? {
        guard text.utf8.contains(where: { $0 == UInt8(ascii: "/") || $0 == UInt8(ascii: ":") }) else {
            return number(text).flatMap { isRatio($0) ? $0 : nil }
        }
        let terms: [CGFloat?] = text.split(omittingEmptySubsequences: false) { $0 == "/" || $0 == ":" }.map(number)
        guard terms.count == 2, let top = terms[0], let bottom = terms[1], top > 0, bottom > 0
        else { return nil }
        return isRatio(top / bottom) ? top / bottom : nil
    }

    /// Whether `value` can be a width divided by a height.
    static func isRatio(_ value: CGFloat) -> Bool {
        value >= 1 / LayoutLimits.length && value <= LayoutLimits.length
    }

    /// Whether `value` can be a width or a height.
    static func isLength(_ value: CGFloat) -> Bool {
        value >= 0 && value <= LayoutLimits.length
    }

    /// Whether a field counts as set: it is not empty, 0 or false.
    package static func isSet(_ text: String?) -> Bool {
        guard let text, !text.isEmpty else { return false }
        return text.lowercased() != "false" && Double(text) != 0
    }

    /// The case named `text`.
    static func choice<Choice: RawRepresentable<String> & CaseIterable>(
        _ text: String, for key: String, span: SourceSpan?
    ) throws -> Choice {
        if let choice = Choice(rawValue: text) { return choice }
        throw LayoutshotError(
            .invalidValue, "'\(text)' is not a value of \(key)",
            hint: Suggestion.hint(for: text, among: Choice.allCases.map(\.rawValue)), span: span)
    }

    /// `value` to two decimals, with no trailing zeros.
    package static func text(_ value: CGFloat) -> String {
        value.text(decimals: 2)
    }
}
