import LayoutshotLayout

extension DiagnosticRule {
    package static let missingTranslation: Self = .init("missing-translation")
    static let unmirroredLanguage: Self = .init("unmirrored-language")
}

/// Text in the scene's language, with what to say if it is shown.
struct ShownText {
    var text: String
    var warnings: [Diagnostic] = []
}

/// Puts the texts of one variant into its language. It belongs to one thread at a time.
package final class Translator {
    /// Past this many, a variant's missing translations are no longer listed.
    private static let warningLimit: Int = 20
    /// The records of a section that are looked at to tell whether a field is translated.
    private static let sampleCount: Int = 200

    /// The language that is looked for.
    let locale: String
    let translations: Translations
    lazy var entries: [String: LanguageMap] = translations.entries(on: idiom)
    /// For each text with fields, the key that has format specifiers in their places.
    var formatKeys: [[FieldText.Part]: String?] = [:]
    private lazy var keysBySpelling: [String: String] = Dictionary(
        entries.keys.map { (Self.spelling(of: $0), $0) }, uniquingKeysWith: min)
    private let isPseudo: Bool
    private let idiom: Idiom
    private let sections: [Section]
    private let log: DiagnosticLog
    private var mayLackDirection: Bool
    private var distances: [String: Int?] = [:]
    private var translatedFields: [Int: Set<String>] = [:]
    private var reported: Set<Diagnostic> = []

    /// - Parameter hasDirection: Whether the scene says which way it is read, or that the locale decides.
    package init(
        _ translations: Translations, locale: String, idiom: Idiom, sections: [Section], hasDirection: Bool,
        log: DiagnosticLog
    ) {
        let tag: String = LanguageTag.normalised(locale) ?? locale
        isPseudo = tag.lowercased() == LanguageTag.pseudo.lowercased()
        self.locale = isPseudo ? translations.sourceLanguage : tag
        self.translations = translations
        self.idiom = idiom
        self.sections = sections
        self.log = log
        mayLackDirection = !hasDirection
    }

    /// A text that has no fields, such as a bar's title, as it is shown.
    package func show(_ text: String, span: SourceSpan?) -> String {
        show(translations.languageMaps[text].map { choose(from: $0) } ?? translate(text, isExpected: true, span: span))
    }

    /// A text that iOS translates by itself, as it is shown. The scene's strings come first.
    package func show(_ text: String, system texts: [String: String], span: SourceSpan?) -> String {
        guard translations.languageMaps[text] == nil, entries[text] == nil else { return show(text, span: span) }
        return show(choose(from: LanguageMap(texts, span: span)))
    }

    /// Logs the text's warnings, and lengthens it in the pseudo-language.
    func show(_ shown: ShownText) -> String {
        report(shown.warnings)
        return isPseudo ? PseudoLanguage.lengthening(shown.text) : shown.text
    }

    func report(_ warnings: [Diagnostic]) {
        for warning in warnings where reported.count <= Self.warningLimit && reported.insert(warning).inserted {
            let last = Diagnostic(.warning, .missingTranslation, "more translations into \(locale) are missing")
            log.add(reported.count > Self.warningLimit ? last : warning)
        }
    }

    /// The locale's text. Without one it is the source language's, or else any, with a warning.
    ///
    /// - Parameter key: What the warning calls it; nil for the text that is shown.
    func choose(from map: LanguageMap, key: String? = nil) -> ShownText {
        let nearest: (distance: Int, tag: String)? = map.texts.keys.compactMap { tag in
            distance(to: tag).map { ($0, tag) }
        }.min { $0 < $1 }
        if let text = nearest.flatMap({ map.texts[$0.tag] }) {
            warnIfUnmirrored()
            return ShownText(text: text)
        }
        let text: String = map.texts[translations.sourceLanguage] ?? map.usual
        guard !isPseudo, !map.texts.isEmpty else { return ShownText(text: text) }
        let hint: String = "it has " + map.texts.keys.sorted().prefix(12).joined(separator: ", ")
        return ShownText(text: text, warnings: [missing(key ?? text, hint: hint, span: map.span)])
    }

    /// The text of the key that `text` is, or else `text` itself.
    ///
    /// - Parameter isExpected: Whether it is part of the interface, so that the strings should have it.
    func translate(_ text: String, isExpected: @autoclosure () -> Bool, span: SourceSpan?) -> ShownText {
        guard !translations.texts.isEmpty, !translations.untranslatedKeys.contains(text) else {
            return ShownText(text: text)
        }
        guard let map = entries[text] else {
            if let spaced = SpacedText(text) {
                let shown: ShownText = translate(spaced.words, isExpected: isExpected(), span: span)
                return ShownText(text: spaced.replacingWords(with: shown.text), warnings: shown.warnings)
            }
            let isMissing: Bool = text.contains(where: \.isLetter) && !isSourceLanguage && isExpected()
            return ShownText(text: text, warnings: isMissing ? [missingKey(text, span: span)] : [])
        }
        let shown: ShownText = choose(from: LanguageMap(map.texts, span: map.span ?? span), key: text)
        // Xcode puts keys such as "" and "•" in a catalog, and nobody translates them.
        guard shown.text.contains(PluralVariable.opening) else {
            return shown.text.contains(where: \.isLetter) ? shown : ShownText(text: shown.text)
        }
        let hint: String = "put the number's field in the text, as in \"{count} songs\" or \"songs_count {count}\""
        return ShownText(text: text, warnings: [lackingArgument(text, hint: hint, span: span)])
    }

    /// The value of an element's field. Names and other content are not translated, so only some are expected.
    func translate(_ text: String, of field: String, in element: ElementContent) -> ShownText {
        translate(
            text, isExpected: !element.isItem || fieldsTranslated(inSection: element.section).contains(field),
            span: element.record.span)
    }

    var isSourceLanguage: Bool { distance(to: translations.sourceLanguage) != nil }

    func missingKey(_ key: String, span: SourceSpan?) -> Diagnostic {
        let hint: String? = keysBySpelling[Self.spelling(of: key)].map {
            "the strings have \($0.quoted()), which differs"
        }
        return missing(key, hint: hint ?? "add it to the scene's strings", span: span)
    }

    func lackingArgument(_ key: String, hint: String, span: SourceSpan?) -> Diagnostic {
        Diagnostic(
            .warning, .missingTranslation,
            "the \(locale) translation of '\(key.prefix(60))' needs a value that it lacks",
            hint: hint, span: span)
    }

    private func missing(_ text: String, hint: String, span: SourceSpan?) -> Diagnostic {
        let start: Substring = text.prefix(60).prefix { !$0.isNewline }
        let message: String = "'\(start)\(start.endIndex < text.endIndex ? "…" : "")' has no translation into \(locale)"
        return Diagnostic(.warning, .missingTranslation, message, hint: hint, span: span)
    }

    /// What stays the same when a text is retyped with other capitals, quotes or dots.
    private static func spelling(of text: String) -> String { text.lowercased().filter { $0.isLetter || $0.isNumber } }

    private func distance(to tag: String) -> Int? {
        if let known = distances[tag] { return known }
        let distance: Int? = LanguageTag.distance(from: locale, to: tag)
        distances[tag] = .some(distance)
        return distance
    }

    /// The fields of which the strings have at least half of a section's values.
    private func fieldsTranslated(inSection index: Int) -> Set<String> {
        if let known = translatedFields[index] { return known }
        guard sections.indices.contains(index) else { return [] }
        var balances: [String: Int] = [:]
        for record in sections[index].items.pattern.prefix(Self.sampleCount) {
            for (field, text) in record.fields where !text.isEmpty {
                balances[field, default: 0] += entries[text] == nil ? -1 : 1
            }
        }
        let fields = Set<String>(balances.filter { $1 >= 0 }.keys)
        translatedFields[index] = fields
        return fields
    }

    private func warnIfUnmirrored() {
        guard mayLackDirection else { return }
        mayLackDirection = false
        guard LanguageTag.isRightToLeft(locale) else { return }
        log.add(
            Diagnostic(
                .warning, .unmirroredLanguage, "\(locale) is read from right to left, but the scene is not mirrored",
                hint: "write 'direction: auto' to follow the locale, or 'direction: ltr' if this is meant"))
    }
}
