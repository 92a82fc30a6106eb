import LayoutshotLayout
import LayoutshotScene

extension Read {
    static let orientation: ValueReader<Orientation> = choice(Orientation.self)
    static let appearance: ValueReader<Appearance> = choice(Appearance.self)
    static let idiom: ValueReader<Idiom> = choice(Idiom.self, synonyms: ["iphone": "phone", "ipad": "pad"])

    static let direction: ValueReader<LayoutDirection> = choice(
        LayoutDirection.self, synonyms: ["leftToRight": "ltr", "rightToLeft": "rtl"])

    /// Also takes the names of `UIContentSizeCategory` and of SwiftUI's `DynamicTypeSize`.
    static let textSize: ValueReader<TextSize> = choice(
        TextSize.self,
        synonyms: [
            "extraSmall": "xSmall", "extraLarge": "xLarge", "extraExtraLarge": "xxLarge",
            "extraExtraExtraLarge": "xxxLarge",
            "accessibilityMedium": "ax1", "accessibilityLarge": "ax2", "accessibilityExtraLarge": "ax3",
            "accessibilityExtraExtraLarge": "ax4", "accessibilityExtraExtraExtraLarge": "ax5",
            "accessibility1": "ax1", "accessibility2": "ax2", "accessibility3": "ax3", "accessibility4": "ax4",
            "accessibility5": "ax5",
        ])

    /// A BCP 47 tag. Apple's `en_US` is taken too.
    static let locale: ValueReader<String> = word(
        "a language tag",
        .pattern("^([A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*|pseudo)$", examples: ["en", "ar", "zh-Hant", "pseudo"]),
        hint: "write a tag such as en, pt-BR or zh-Hant"
    ) { text, _ in LanguageTag.normalised(text) }

    /// Any form that `--offset` takes, but for a list with commas.
    static let offset: ValueReader<Offset> = word(
        "an offset",
        .either([length.schema, .choice(["top", "bottom", "pages"]), .pattern(":", examples: ["item:0.10"])])
    ) { text, node in try Offset(parsing: canonicalOffset(text), span: node.span) }

    /// Any form that `--section-offset` takes after its `=`.
    static let sectionOffset: ValueReader<SectionOffset> = word(
        "a section offset", .either([length.schema, .choice(["end"]), .pattern(":", examples: ["page:1"])])
    ) { text, node in try SectionOffset(parsing: canonicalOffset(text), span: node.span) }

    static let crossOffset: ValueReader<SectionOffset> = word("a cross offset", sectionOffset.schema) { text, node in
        try SectionOffset(parsing: canonicalOffset(text), span: node.span, noun: "cross offset")
    }

    static let singleCrossOffset: ValueReader<SectionOffset> = crossOffset.map { offset, node in
        if case .range = offset { throw node.mismatch("one position") }
        return offset
    }

    /// Ids keep their letter case.
    private static func canonicalOffset(_ text: String) -> String {
        if text.lowercased().hasPrefix("item:") { return "item:" + Spelling.trim(text.dropFirst("item:".count)) }
        return text.split(separator: ":", omittingEmptySubsequences: false).map { part in
            Spelling.trim(Spelling.dropping("pt", from: Spelling.trim(part)) ?? String(part)).lowercased()
        }.joined(separator: ":")
    }
}
