import Foundation
import LayoutshotLayout

extension Translator {
    /// What a template's text becomes before its fields are filled in.
    enum Wording {
        case fields(FieldText)
        /// An app's format string, whose arguments are the fields of the template's text.
        case format(String)
    }

    /// - Parameter isExpected: Whether the strings should have it, as they need not for a ready-made template's.
    func wording(of pattern: FieldText, isExpected: Bool, span: SourceSpan?) -> (Wording, warnings: [Diagnostic]) {
        if let map = pattern.languages {
            let chosen: ShownText = choose(from: LanguageMap(map.texts, span: span))
            return (.fields(FieldText(chosen.text, span: span)), chosen.warnings)
        }
        guard !translations.texts.isEmpty else { return (.fields(pattern), []) }
        let key: String = pattern.filled { "{\($0)}" }
        guard !pattern.fields.isEmpty else {
            let shown: ShownText = translate(key, isExpected: isExpected, span: span)
            return (.fields(FieldText(verbatim: shown.text)), shown.warnings)
        }
        if let map = entries[key] {
            let chosen: ShownText = choose(from: map, key: key)
            return (.fields(FieldText(chosen.text, span: map.span ?? span)), chosen.warnings)
        }
        let hasWords: Bool = pattern.filled { _ in "" }.contains(where: \.isLetter)
        if let formatKey = formatKey(for: pattern), let map = entries[formatKey] {
            guard !translations.untranslatedKeys.contains(formatKey) else { return (.fields(pattern), []) }
            let chosen: ShownText = choose(from: LanguageMap(map.texts, span: map.span ?? span), key: formatKey)
            return (.format(chosen.text), hasWords ? chosen.warnings : [])
        }
        if hasWords, let spaced = SpacedText(pattern.source) {
            let words = FieldText(spaced.words, span: pattern.span)
            let (inner, warnings): (Wording, [Diagnostic]) = wording(of: words, isExpected: isExpected, span: span)
            switch inner {
            case .fields(let text): return (.fields(spaced.replacingWords(with: text)), warnings)
            case .format(let format): return (.format(spaced.replacingWords(with: format)), warnings)
            }
        }
        let isMissing: Bool = isExpected && !isSourceLanguage && hasWords
        return (.fields(pattern), isMissing ? [missingKey(key, span: span)] : [])
    }

    /// Fills in a format string, and chooses its plural forms.
    ///
    /// - Parameter values: Each field's own text, and how it is shown.
    func fill(_ format: String, of pattern: FieldText, with values: [(plain: String, shown: String)]) -> ShownText {
        let language = Locale(identifier: locale)
        var filler = FormatString(
            arguments: values.map { Self.argument($0.plain) }, locale: language,
            language: language.language.languageCode?.identifier ?? "en")
        for (index, value) in values.enumerated() where value.shown != value.plain {
            filler.writtenArguments[index] = value.shown
        }
        let text: String = filler.text(of: format)
        let lacksNumber: Bool = format.contains(PluralVariable.opening) && !values.contains { Double($0.plain) != nil }
        guard lacksNumber || text.contains(FormatString.absent) else { return ShownText(text: text) }
        let hint: String = "give the text a field for each specifier, with a plain number for a plural"
        return ShownText(
            text: text, warnings: [lackingArgument(pattern.filled { "{\($0)}" }, hint: hint, span: pattern.span)])
    }

    /// `%lld songs` for `{count} songs`, or `songs_count` for `songs_count {count}` if its texts take arguments.
    private func formatKey(for pattern: FieldText) -> String? {
        if let known = formatKeys[pattern.parts] { return known }
        let shape: String = pattern.filled { _ in FormatString.argumentMark }
        let words: [Substring] = shape.split { !$0.isLetter }
        let name: String = pattern.filled { _ in "" }.trimmingCharacters(in: .whitespaces)
        let isName: Bool =
            shape.hasPrefix(name + " ") && entries[name]?.texts.values.contains { $0.contains("%") } == true
        let key: String? =
            entries.keys.filter { key in
                key.utf8.contains(UInt8(ascii: "%")) && words.allSatisfy { key.contains($0) }
                    && FormatString.shape(of: key) == shape
            }.min() ?? (isName ? name : nil)
        formatKeys[pattern.parts] = .some(key)
        return key
    }

    /// A number only where nothing of its spelling is lost, so that `007` stays as it is.
    private static func argument(_ text: String) -> any CVarArg {
        if let whole = Int(text), String(whole) == text { return whole }
        if let number = Double(text), number.isFinite, String(number) == text { return number }
        return text
    }
}

extension FieldText {
    /// The text as it is typed, with its own braces doubled.
    fileprivate var source: String {
        parts.map { part in
            switch part {
            case .literal(let text): text.replacing("{", with: "{{").replacing("}", with: "}}")
            case .field(let name): "{\(name)}"
            }
        }.joined()
    }
}
