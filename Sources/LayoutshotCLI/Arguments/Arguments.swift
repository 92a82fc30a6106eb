import Foundation
import Layoutshot

/// The flags and operands that one command was given.
struct Arguments: Sendable {
    var operands: [String] = []
    /// By the name of the flag. A switch has no values.
    var values: [String: [String]] = [:]

    func has(_ flag: Flag) -> Bool { values[flag.name] != nil }

    func text(_ flag: Flag) -> String? { values[flag.name]?.first }

    /// Every value of a repeated flag or a comma list, in order.
    func list(_ flag: Flag) -> [String] { values[flag.name] ?? [] }

    /// The value of a flag that the command cannot do without.
    func required(_ flag: Flag, example: String) throws -> String {
        if let text = text(flag) { return text }
        throw LayoutshotError(usage: "\(flag.spelling) is missing", hint: "add \(example)")
    }

    /// The values of a `.choice` flag, which the parser has already checked.
    func choices<Choice: RawRepresentable<String>>(_ flag: Flag) -> [Choice] {
        list(flag).compactMap(Choice.init(rawValue:))
    }

    func choice<Choice: RawRepresentable<String>>(_ flag: Flag) -> Choice? {
        text(flag).flatMap(Choice.init(rawValue:))
    }

    func integer(_ flag: Flag, in range: ClosedRange<Int>) throws -> Int? {
        guard let text = text(flag) else { return nil }
        if let number = Int(text), range.contains(number) { return number }
        throw LayoutshotError(
            usage:
                "\(flag.spelling) takes a whole number from \(range.lowerBound) to \(range.upperBound), not '\(text)'")
    }

    func number(_ flag: Flag, in range: ClosedRange<Double>) throws -> Double? {
        guard let text = text(flag) else { return nil }
        if let number = Double(text), range.contains(number) { return number }
        let bounds = String(format: "%g to %g", range.lowerBound, range.upperBound)
        throw LayoutshotError(usage: "\(flag.spelling) takes a number from \(bounds), not '\(text)'")
    }

    /// Throws when `flag` is given together with one of `others`.
    func refuse(_ flag: Flag, with others: [Flag], because reason: String) throws {
        guard has(flag), let other = others.first(where: has) else { return }
        throw LayoutshotError(usage: "\(flag.spelling) cannot be combined with \(other.spelling)", hint: reason)
    }

    /// A warning that `flag` does nothing in `situation`, such as "on a PDF"; none when it was not given.
    func warnings(unused flag: Flag, _ situation: String) -> [Diagnostic] {
        has(flag) ? [Diagnostic(.warning, .unusedFlag, "\(flag.spelling) has no effect \(situation)")] : []
    }
}

extension Flag.Value {
    /// A choice among the cases of an enumeration.
    static func cases<Choice: CaseIterable & RawRepresentable<String>>(_ name: String, of _: Choice.Type) -> Flag.Value
    {
        .choice(name, Choice.allCases.map(\.rawValue))
    }
}
