import Foundation

/// The rules of BCP 47 tags, such as `pt-BR`.
package enum LanguageTag {
    /// The long pseudo-language.
    package static let pseudo: String = "en-XA"

    private static let twoLetterCodes: Set<String> = .init(
        Locale.LanguageCode.isoLanguageCodes.map(\.identifier).filter { $0.count == 2 })
    /// Most three-letter codes are also English words, so only those that apps are translated into count.
    private static let longerCodes: Set<String> = ["ast", "ceb", "chr", "ckb", "fil", "gsw", "haw", "kok", "yue"]
    /// Languages whose codes are likelier to be the names of fields.
    private static let commonWords: Set<String> = ["id", "no", "to", "is", "as", "or", "am", "my", "be", "so", "an"]
    private static let rightToLeftScripts: Set<Substring> = [
        "Adlm", "Arab", "Aran", "Hebr", "Mand", "Mend", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa", "Yezi",
    ]

    /// `text` with hyphens and a small language code; nil when it is no tag. Apple's `en_US` and `pseudo` are taken too.
    package static func normalised(_ text: String) -> String? {
        if text.lowercased() == "pseudo" { return pseudo }
        let parts: [Substring] = parts(of: text)
        let isTag: Bool =
            text.utf8.count <= 64 && (2...3).contains(parts[0].count) && parts[0].allSatisfy(\.isLetter)
            && parts.allSatisfy {
                (1...8).contains($0.count) && $0.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
            }
        return isTag ? ([parts[0].lowercased()] + parts.dropFirst().map(String.init)).joined(separator: "-") : nil
    }

    /// Whether a name that might be anything is a known language, perhaps with a script and a region.
    package static func isLanguage(_ name: some StringProtocol) -> Bool {
        let parts: [Substring] = parts(of: String(name))
        let hasShape: Bool = parts.dropFirst().allSatisfy { part in
            (2...4).contains(part.count) && part.allSatisfy { part.count == 3 ? $0.isNumber : $0.isLetter }
        }
        guard hasShape, parts.count <= 3 else { return false }
        let code: String = parts[0].lowercased()
        return code.utf8.count == 2 ? twoLetterCodes.contains(code) : longerCodes.contains(code)
    }

    /// Whether a map with these keys is one text in several languages, and not a group of fields such as `{id, no}`.
    static func areLanguages(_ names: some Collection<String>) -> Bool {
        names.allSatisfy(isLanguage) && !names.allSatisfy(commonWords.contains)
    }

    /// The tags to try for a locale, best first: itself, its language with the script, and its language alone.
    package static func fallbacks(for locale: String) -> [String] {
        let written: [Substring] = languageAndScript(of: locale)
        return [locale, written.joined(separator: "-"), String(written.first ?? "")]
    }

    /// How well `tag` serves a reader of `locale`, from 0 for the best; nil when it is another language or script.
    static func distance(from locale: String, to tag: String) -> Int? {
        let name: String = (normalised(tag) ?? tag).lowercased()
        if name == locale.lowercased() { return 0 }
        guard languageAndScript(of: name) == languageAndScript(of: locale) else { return nil }
        let preferred: [String] = fallbacks(for: locale).map { $0.lowercased() }
        return preferred.firstIndex(of: name) ?? preferred.count + (maximal(name) == maximal(locale) ? 0 : 1)
    }

    /// The script decides. Foundation's own answer goes by the language where it has no data, as for `az-Arab`.
    package static func isRightToLeft(_ locale: String) -> Bool {
        languageAndScript(of: locale).contains { rightToLeftScripts.contains($0) }
    }

    private static func parts(of text: String) -> [Substring] {
        text.split(omittingEmptySubsequences: false) { $0 == "-" || $0 == "_" }
    }

    private static func maximal(_ tag: String) -> String { Locale.Language(identifier: tag).maximalIdentifier }

    private static func languageAndScript(of tag: String) -> [Substring] {
        Array(maximal(tag).split(separator: "-").prefix(2))
    }
}
