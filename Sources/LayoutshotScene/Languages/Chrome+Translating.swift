extension Chrome {
    /// The bars with their texts in the scene's language.
    func translated(by translator: Translator) -> Chrome {
        func show(_ text: String) -> String { translator.show(text, span: span) }
        var copy: Chrome = self
        copy.title = title.map(show)
        copy.largeTitle = largeTitle.map(show)
        for index in tabs.indices { copy.tabs[index].title = show(tabs[index].title) }
        return copy
    }
}
