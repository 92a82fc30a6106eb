import LayoutshotLayout
import LayoutshotScene

extension Table {
    /// Headings of columns that translators keep beside the languages.
    private static let notes: Set<String> = ["comment", "comments", "context", "description", "note", "notes"]

    /// The first column that is not of notes holds the keys, and each that is headed by a language tag holds that language.
    func translations(log: ProblemLog) throws -> Translations {
        let named: [Int] = columns.indices.filter { !columns[$0].isEmpty }
        let used: [Int] = named.filter { !Self.notes.contains(Spelling.fold(columns[$0])) }
        let keys: Int = used.first { Spelling.fold(columns[$0]) == "key" } ?? used.first ?? 0
        // A first column named id holds keys, not Indonesian.
        let languages: [(column: Int, tag: String)] = named.compactMap { column in
            Self.language(ofHeading: columns[column]).flatMap { column == keys && $0 == "id" ? nil : (column, $0) }
        }
        guard languages.contains(where: { $0.column != keys }) else {
            throw headerPlace.error(
                .invalidStrings, "the header names no language to translate into",
                hint: "head the columns like key,en,de or en,de,pt-BR")
        }
        guard Set(languages.map(\.tag)).count == languages.count else {
            throw headerPlace.error(.duplicateColumn, "two columns hold one language", hint: "remove one of them")
        }
        for column in used where column != keys && !languages.contains(where: { $0.column == column }) {
            log.add(
                headerPlace.warning(
                    .invalidStrings, "the column \(columns[column].quoted) is left out, as it is not a language tag",
                    hint: "head it with a tag such as de or pt-BR, or with 'comment'"))
        }
        var all = Translations(sourceLanguage: languages.first { $0.column == keys }?.tag ?? "en")
        for row in rows { add(row, keys: keys, languages: languages, to: &all, log: log) }
        return all
    }

    private func add(
        _ row: TableReader.Row, keys: Int, languages: [(column: Int, tag: String)], to all: inout Translations,
        log: ProblemLog
    ) {
        func cell(_ column: Int) -> String { column < row.cells.count ? row.cells[column] : "" }
        let key: String = cell(keys)
        let texts = [String: String](uniqueKeysWithValues: languages.map { ($1, cell($0)) }).filter { !$1.isEmpty }
        guard !key.isEmpty else {
            return log.add(row.place.warning(.invalidStrings, "the row has no key, and is left out", hint: "add one"))
        }
        guard let earlier = all.texts[key] else {
            all.texts[key] = texts
            all.spans[key] = row.place.span
            return
        }
        guard earlier != texts else { return }
        log.add(
            row.place.error(
                .duplicateKey, "the key \(key.quoted) has other texts on line \(all.spans[key]?.line ?? 1)",
                hint: "remove one row, or give them keys that differ"))
    }

    /// `de`, `pt_BR`, or `German (de)` as translation tools write it.
    private static func language(ofHeading heading: String) -> String? {
        let tag: String = Spelling.call(heading)?.argument ?? heading
        return LanguageTag.isLanguage(tag) ? LanguageTag.normalised(tag) : nil
    }
}
