import LayoutshotLayout
import LayoutshotScene

extension Read {
    /// One text in several languages, such as `{en: Home, de: Start}`.
    static let languageMap: ValueReader<LanguageMap> = .init(.languageMap) { node, reading in
        let entries: [FileNode.Entry] = node.entries ?? []
        guard entries.contains(where: { LanguageTag.isLanguage($0.key) && !$0.value.isBlank }) else {
            throw node.mismatch(
                "text, or a map by language tag",
                hint: "put text that starts with { or holds ': ' in quotes, or write {en: Home, de: Start}")
        }
        var texts: [String: String] = [:]
        for entry in entries {
            reading.attempt {
                guard LanguageTag.isLanguage(entry.key) else {
                    throw entry.place.error(
                        .invalidValue, "\(entry.key.quoted) is not a language tag",
                        hint: "write a tag such as en, pt-BR or zh-Hant, and put text that holds a comma in quotes")
                }
                guard !entry.value.isNull, !entry.value.isBlank else { return }
                let words: String = try text.read(entry.value, in: reading)
                try TemplateLimit.check(words, span: entry.value.span)
                texts[entry.key] = words
            }
        }
        return LanguageMap(texts, span: node.span)
    }

    /// A template's text, in one language or in several.
    static let shownText: ValueReader<FieldText> = TemplateKeys.pattern.orMap(
        languageMap.map { map, _ in FieldText(map) })

    /// A text with no fields, such as a bar's title. A language map gives the text that stands for it in the scene's strings.
    static let barText: ValueReader<String> = text.orMap(
        ValueReader(languageMap.schema) { node, reading in
            let map: LanguageMap = try languageMap.read(node, in: reading)
            var key: String = map.usual
            // A title and a tab may be one word in English and two in German.
            if let other = reading.languageMaps[key], other.texts != map.texts {
                key += "~\(reading.languageMaps.count + 1)"
            }
            reading.languageMaps[key] = map
            return key
        })
}

extension FileNode {
    /// Whether this is a map with a language tag among its keys.
    var hasLanguageKey: Bool { entries?.contains { LanguageTag.isLanguage($0.key) } ?? false }
}
