import Foundation

/// The ways in which people, spreadsheets and pasted Swift write the same value.
enum Spelling {
    /// Without white space at either end.
    static func trim(_ text: some StringProtocol) -> String {
        let isPadded: Bool = [text.unicodeScalars.first, text.unicodeScalars.last].contains {
            $0?.properties.isWhitespace == true
        }
        return isPadded ? text.trimmingCharacters(in: .whitespacesAndNewlines) : String(text)
    }

    /// What two spellings of one name share: no case, spaces, hyphens or underscores.
    static func fold(_ name: some StringProtocol) -> String {
        var folded: String = name.lowercased()
        folded.unicodeScalars.removeAll { $0 == "-" || $0 == "_" || $0.properties.isWhitespace }
        return folded
    }

    /// The one of `names` that `text` spells, perhaps as in Swift: `.top`, `UIColor.label`.
    static func match(_ text: String, among names: [String]) -> String? {
        if names.contains(text) { return text }
        let isQualified: Bool = [".", "UI", "NS"].contains(where: text.hasPrefix)
        let wanted: String = fold(isQualified ? text.split(separator: ".").last ?? "" : text[...])
        return names.first { fold($0) == wanted }
    }

    static func flag(_ text: String) -> Bool? {
        switch trim(text).lowercased() {
        case "true", "yes", "on", "1": true
        case "false", "no", "off", "0": false
        default: nil
        }
    }

    /// A decimal number or a fraction such as `1/3`. It may be infinite, but is never NaN.
    static func number(_ text: some StringProtocol) -> Double? {
        guard let slash = text.utf8.firstIndex(of: UInt8(ascii: "/")) else { return decimal(text) }
        guard let top = decimal(text[..<slash]), let bottom = decimal(text[text.utf8.index(after: slash)...]),
            !(top / bottom).isNaN
        else { return nil }
        return top / bottom
    }

    /// `text` without `unit` at its end, in any case; nil when it does not end so.
    static func dropping(_ unit: String, from text: String) -> String? {
        text.suffix(unit.count).lowercased() == unit ? String(text.dropLast(unit.count)) : nil
    }

    /// The name and the argument of `name(argument)`, with no label.
    static func call(_ text: String) -> (name: String, argument: String)? {
        guard text.hasSuffix(")"), let open = text.firstIndex(of: "(") else { return nil }
        let inside: Substring = text[open...].dropFirst().dropLast()
        let argument: Substring = inside.hasPrefix("estimate:") ? inside.dropFirst("estimate:".count) : inside
        return (trim(text[..<open]), trim(argument))
    }

    private static func decimal(_ text: some StringProtocol) -> Double? {
        var digits: String = trim(text)
        if digits.hasPrefix("−") { digits = "-" + digits.dropFirst() }
        if digits.utf8.first?.isDigit == true { digits.unicodeScalars.removeAll { $0 == "_" } }
        // Double() would also take "nan", "infinity" and hexadecimal.
        return digits.utf8.allSatisfy { $0.isDigit || $0.isAny(of: ".-+eE") } ? Double(digits) : nil
    }
}
