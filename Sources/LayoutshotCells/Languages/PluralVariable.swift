import Foundation

/// The forms of a phrase for each plural category, which `%#@name@` stands for in a format string.
struct PluralVariable: Codable {
    /// How a placeholder starts.
    static let opening: String = "%#@"

    /// By category: `zero`, `one`, `two`, `few`, `many` or `other`.
    var forms: [String: String]
    /// The argument that counts, from 1; nil for the next one.
    var position: Int?

    /// A specifier that carries the forms, since the format string is all that reaches `String(format:)`.
    var placeholder: String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        return "\(Self.opening)\((try? encoder.encode(self))?.base64EncodedString() ?? "")@"
    }

    /// `format` with the forms in place of each variable's name.
    static func embed(_ variables: [String: PluralVariable], in format: String) -> String {
        variables.reduce(format) { $0.replacingOccurrences(of: "#@\($1.key)@", with: $1.value.placeholder.dropFirst()) }
    }

    /// The form for a number. As on iOS, a `zero` form is used for 0 in every language.
    func form(for number: Double, language: String) -> String {
        let category: String = Int(exactly: abs(number)).map { Self.category(of: $0, language: language) } ?? "other"
        return (number == 0 ? forms["zero"] : nil) ?? forms[category] ?? forms["other"] ?? ""
    }

    /// The Unicode CLDR's rules for whole numbers. A language that is not listed follows English.
    static func category(of count: Int, language: String) -> String {
        let last: Int = count % 10
        let lastTwo: Int = count % 100
        let endsInOne: Bool = last == 1 && lastTwo != 11
        let endsInFew: Bool = (2...4).contains(last) && !(12...14).contains(lastTwo)
        switch language {
        case "ja", "ko", "zh", "th", "vi", "id", "ms": return "other"
        case "fr", "pt", "hi", "bn", "fa": return count <= 1 ? "one" : "other"
        case "ru", "uk", "be": return endsInOne ? "one" : endsInFew ? "few" : "many"
        case "hr", "sr", "bs": return endsInOne ? "one" : endsInFew ? "few" : "other"
        case "pl": return count == 1 ? "one" : endsInFew ? "few" : "many"
        case "cs", "sk": return count == 1 ? "one" : (2...4).contains(count) ? "few" : "other"
        case "sl": return [1: "one", 2: "two", 3: "few", 4: "few"][lastTwo] ?? "other"
        case "lt": return (11...19).contains(lastTwo) || last == 0 ? "other" : last == 1 ? "one" : "few"
        case "ro": return count == 1 ? "one" : count == 0 || (1...19).contains(lastTwo) ? "few" : "other"
        case "he": return [1: "one", 2: "two"][count] ?? "other"
        case "ar":
            return [0: "zero", 1: "one", 2: "two"][count]
                ?? ((3...10).contains(lastTwo) ? "few" : lastTwo > 10 ? "many" : "other")
        default: return count == 1 ? "one" : "other"
        }
    }
}
