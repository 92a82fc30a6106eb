import Foundation

/// Fills in a translated format string, one specifier at a time.
///
/// Foundation here knows no plurals, and a translation may leave out an argument or name one that is not there.
struct FormatString {
    let arguments: [any CVarArg]
    /// For numbers; nil writes them as C does.
    let locale: Locale?

    /// - Parameter first: The argument that the first specifier takes.
    func text(of format: String, first: Int = 0, isInPlural: Bool = false) -> String {
        var next: Int = first
        return format.replacing(
            #/%(?:(\d{1,3})\$)?(?:#@([^@]*)@|([-+ #0']*\d{0,3}(?:\.\d{0,3})?)[hlqztjL]*([@%a-zA-Z]))/#
        ) {
            let (whole, position, plural, flags, conversion) = $0.output
            guard conversion != "%" else { return "%" }
            let index: Int = position.flatMap { Int($0) }.map { $0 - 1 } ?? next
            next += 1
            if let plural { return isInPlural ? String(whole) : text(ofPlural: plural, at: index) ?? String(whole) }
            guard arguments.indices.contains(index) else { return "(null)" }
            return text(of: arguments[index], flags: String(flags ?? ""), conversion: String(conversion ?? ""))
        }
    }

    private func text(ofPlural encoded: Substring, at next: Int) -> String? {
        guard let data = Data(base64Encoded: String(encoded)),
            let variable = try? JSONDecoder().decode(PluralVariable.self, from: data)
        else { return nil }
        let index: Int = variable.position.map { max($0, 1) - 1 } ?? next
        let count: Double? = arguments.dropFirst(index).lazy.compactMap(Self.number).first
        let language: String = _Scene.locale.language.languageCode?.identifier ?? "en"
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
