extension Record {
    /// Gives a field a text for each language tag, as `title: {en: Home, de: Start}` does in a file.
    ///
    /// The texts become the fields `title.en` and `title.de`, which is also how a dictionary of fields can hold them.
    public mutating func set(_ field: String, byLanguage texts: [String: String]) {
        fields[field] = nil
        for (tag, text) in texts { fields["\(field).\(tag)"] = text }
    }

    /// The texts of a field that is a map by language tag, without the empty ones; nil for any other. O(fields).
    func languageMap(of field: String) -> LanguageMap? {
        let prefix: String = field + "."
        var texts: [String: String] = [:]
        for (name, text) in fields where name.utf8.starts(with: prefix.utf8) {
            texts[String(decoding: name.utf8.dropFirst(prefix.utf8.count), as: UTF8.self)] = text
        }
        return LanguageTag.areLanguages(texts.keys) ? LanguageMap(texts.filter { !$1.isEmpty }, span: span) : nil
    }

    /// The fields that are a map by language tag in any of `records`, whose fields are all among `names`.
    static func languageFields(among names: Set<String>, in records: () -> [Record]) -> Set<String> {
        let candidates = Set<String>(
            names.compactMap { name in
                guard let dot = name.lastIndex(of: "."), LanguageTag.isLanguage(name[dot...].dropFirst()) else {
                    return nil
                }
                return String(name[..<dot])
            })
        guard !candidates.isEmpty else { return [] }
        let all: [Record] = records()
        return candidates.filter { field in all.contains { $0.languageMap(of: field) != nil } }
    }
}
