import LayoutshotLayout

/// The strings of a scene in several languages. Text that is shown and equals a key is replaced by the locale's.
///
///     scene.strings = ["See All": ["de": "Alle"], "{count} songs": ["de": "{count} Lieder"]]
public struct Translations: Hashable, Sendable, ExpressibleByDictionaryLiteral {
    /// By key, and then by language tag.
    public var texts: [String: [String: String]]
    /// The language that is shown where a translation is missing. A key with no text in it stands for itself.
    public var sourceLanguage: String
    /// What replaces `texts` on a device, by a catalog's name for it.
    package var textsByDevice: [String: [String: [String: String]]] = [:]
    /// Keys that are the same in every language.
    package var untranslatedKeys: Set<String> = []
    /// Where keys were written.
    package var spans: [String: SourceSpan] = [:]
    /// The language maps that a file gives in place of a bar's title or a caption, by the text that stands for each.
    package var languageMaps: [String: LanguageMap] = [:]

    /// Creates strings from their texts, by key and then by language tag.
    public init(_ texts: [String: [String: String]] = [:], sourceLanguage: String = "en") {
        self.texts = texts
        self.sourceLanguage = sourceLanguage
    }

    /// Creates strings whose keys are English. The last of two with one key wins.
    public init(dictionaryLiteral pairs: (String, [String: String])...) {
        self.init(Dictionary(pairs) { $1 })
    }

    /// Adds other strings, which win where both have a key in one language. The first strings set the source language.
    package mutating func merge(_ other: Translations) {
        if texts.isEmpty { sourceLanguage = other.sourceLanguage }
        texts.merge(other.texts) { $0.merging($1) { $1.isEmpty ? $0 : $1 } }
        textsByDevice.merge(other.textsByDevice) { $0.merging($1) { $1 } }
        untranslatedKeys.formUnion(other.untranslatedKeys)
        spans.merge(other.spans) { $1 }
    }

    /// The texts on a kind of device, each with one in the source language, by its key, by that text and by its
    /// English one, so that the order of a table's columns does not matter.
    func entries(on idiom: Idiom) -> [String: LanguageMap] {
        let device: String = ["phone": "iphone", "pad": "ipad", "tv": "appletv"][idiom.rawValue] ?? idiom.rawValue
        var entries: [String: LanguageMap] = [:]
        for (key, general) in texts {
            var own: [String: String] = general.merging(textsByDevice[device]?[key] ?? [:]) { $1.isEmpty ? $0 : $1 }
            // Translation tools leave an empty text for what is still to do.
            own = own.filter { !$1.isEmpty }
            own[sourceLanguage] = own[sourceLanguage] ?? key
            entries[key] = LanguageMap(own, span: spans[key])
        }
        let keys: [String] = texts.keys.sorted()
        for language in [sourceLanguage, "en"] {
            for key in keys {
                guard let text = entries[key]?.texts[language], entries[text] == nil else { continue }
                entries[text] = entries[key]
            }
        }
        return entries
    }
}

/// One text in several languages.
package struct LanguageMap: Hashable, Sendable {
    /// By language tag.
    package let texts: [String: String]
    package let span: SourceSpan?

    package init(_ texts: [String: String], span: SourceSpan?) {
        self.texts = texts
        self.span = span
    }

    /// The text that stands for the map where no language is chosen.
    package var usual: String { texts["en"] ?? texts.min { $0.key < $1.key }?.value ?? "" }
}
