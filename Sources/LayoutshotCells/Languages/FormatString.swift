import Foundation

/// Fills in a translated format string, one specifier at a time.
///
/// Foundation here knows no plurals, and a translation may leave out an argument or name one that is not there.
package struct FormatString {
    /// What an argument that is not there is written as.
    static let absent: String = "(null)"
    /// What stands for each specifier in a format's shape.
    static let argumentMark: String = "\u{FFFC}"

    private static var specifier: Regex<(Substring, Substring?, Substring?, Substring?, Substring?)> {
        #/%(?:(\d{1,3})\$)?(?:#@([^@]*)@|([-+ #0']*\d{0,3}(?:\.\d{0,3})?)[hlqztjL]*([@%a-zA-Z]))/#
    }

    let arguments: [any CVarArg]
    /// For numbers; nil writes them as C does.
    let locale: Locale?
    /// The language code whose rules choose plural forms.
    let language: String
    /// Text that is shown for an argument whatever its specifier says, by the argument's index.
    var writtenArguments: [Int: String] = [:]

    package init(arguments: [any CVarArg], locale: Locale?, language: String) {
        self.arguments = arguments
        self.locale = locale
        self.language = language
    }

    /// What formats share that differ only in the kinds of their arguments.
    static func shape(of format: String) -> String {
        format.replacing(specifier) { $0.output.4 == "%" ? "%" : argumentMark }
    }

    /// - Parameter first: The argument that the first specifier takes.
    package func text(of format: String, first: Int = 0, isInPlural: Bool = false) -> String {
        var next: Int = first
        return format.replacing(Self.specifier) {
            let (whole, position, plural, flags, conversion) = $0.output
            guard conversion != "%" else { return "%" }
            let index: Int = position.flatMap { Int($0) }.map { $0 - 1 } ?? next
            next += 1
            if let plural { return isInPlural ? String(whole) : text(ofPlural: plural, at: index) ?? String(whole) }
            guard arguments.indices.contains(index) else { return Self.absent }
            if let written = writtenArguments[index] { return written }
            return text(of: arguments[index], flags: String(flags ?? ""), conversion: String(conversion ?? ""))
        }
    }

    private func text(ofPlural encoded: Substring, at next: Int) -> String? {
        guard let data = Data(base64Encoded: String(encoded)),
            let variable = try? JSONDecoder().decode(PluralVariable.self, from: data)
        else { return nil }
        let index: Int = variable.position.map { max($0, 1) - 1 } ?? next
        // Arguments are counted from 1, so `%0$` names none.
        guard index >= 0 else { return Self.absent }
        let count: Double? = arguments.dropFirst(index).lazy.compactMap(Self.number).first
        return text(of: variable.form(for: count ?? 0, language: language), first: index, isInPlural: true)
    }

    private func text(of argument: any CVarArg, flags: String, conversion: String) -> String {
        if let whole = (argument as? any BinaryInteger).map({ Int(clamping: $0) }), "diuxXo".contains(conversion) {
            if let locale, flags.isEmpty, "diu".contains(conversion) { return whole.formatted(.number.locale(locale)) }
            return String(format: "%\(flags)l\(conversion)", whole)
        }
        guard let number = Self.number(argument), "feEgG".contains(conversion) else { return "\(argument)" }
        return String(format: "%\(flags)\(conversion)", locale: locale, number)
    }

    private static func number(_ argument: any CVarArg) -> Double? {
        (argument as? any BinaryInteger).map { Double($0) } ?? (argument as? any BinaryFloatingPoint).map { Double($0) }
    }
}
