import LayoutshotLayout

extension Scene {
    /// The locale of the long pseudo-language, in which lint finds the text that a translation would cut short.
    public static let pseudoLocale: String = LanguageTag.pseudo

    /// Right to left mirrors the layout and the templates, but never text or images.
    ///
    /// Setting it turns ``directionFollowsLocale`` off.
    public var direction: LayoutDirection {
        get { directionFollowsLocale ? localeDirection : ownDirection ?? .leftToRight }
        set {
            ownDirection = newValue
            directionFollowsLocale = false
        }
    }

    func makeTranslator(log: DiagnosticLog) -> Translator {
        Translator(
            strings, locale: locale, idiom: device.idiom, sections: sections,
            hasDirection: directionFollowsLocale || ownDirection != nil, log: log)
    }

    mutating func updateLocaleDirection() {
        guard directionFollowsLocale else { return }
        localeDirection = LanguageTag.isRightToLeft(locale) ? .rightToLeft : .leftToRight
    }
}
