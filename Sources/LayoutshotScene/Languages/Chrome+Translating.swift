extension Chrome {
    /// The bars with their texts in the scene's language.
    func translated(by translator: Translator) -> Chrome {
        func show(_ text: String) -> String { translator.show(text, span: span) }
        var copy: Chrome = self
        copy.title = title.map(show)
        copy.largeTitle = largeTitle.map(show)
        copy.back = back.map(show)
        copy.search = search.map(show)
        for index in leadingButtons.indices { copy.leadingButtons[index].title = show(leadingButtons[index].title) }
        for index in trailingButtons.indices { copy.trailingButtons[index].title = show(trailingButtons[index].title) }
        for index in tabs.indices {
            copy.tabs[index].title = show(tabs[index].title)
            copy.tabs[index].badge = tabs[index].badge.map(show)
        }
        return copy
    }
}
