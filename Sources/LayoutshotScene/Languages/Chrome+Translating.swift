extension Chrome {
    /// What an empty search field says, by language.
    private static let searchWords: [String: String] = [
        "ar": "بحث", "da": "Søg", "de": "Suchen", "en": "Search", "es": "Buscar", "fr": "Rechercher", "he": "חיפוש",
        "it": "Cerca", "ja": "検索", "ko": "검색", "nb": "Søk", "nl": "Zoek", "pl": "Szukaj", "pt": "Buscar",
        "ru": "Поиск", "sv": "Sök", "tr": "Ara", "uk": "Пошук", "zh-Hans": "搜索", "zh-Hant": "搜尋",
    ]

    /// Every text of the bars.
    var texts: [String] {
        let optional: [String?] = [title, largeTitle, back, search] + tabs.map(\.badge)
        return optional.compactMap(\.self) + (leadingButtons + trailingButtons).map(\.title) + tabs.map(\.title)
    }

    /// The bars with their texts in the scene's language.
    func translated(by translator: Translator) -> Chrome {
        func show(_ text: String) -> String { translator.show(text, span: span) }
        var copy: Chrome = self
        copy.title = title.map(show)
        copy.largeTitle = largeTitle.map(show)
        copy.back = back.map(show)
        copy.search = search.map {
            $0 == Self.searchWords["en"] ? translator.show($0, system: Self.searchWords, span: span) : show($0)
        }
        for index in leadingButtons.indices { copy.leadingButtons[index].title = show(leadingButtons[index].title) }
        for index in trailingButtons.indices { copy.trailingButtons[index].title = show(trailingButtons[index].title) }
        for index in tabs.indices {
            copy.tabs[index].title = show(tabs[index].title)
            copy.tabs[index].badge = tabs[index].badge.map(show)
        }
        return copy
    }
}
