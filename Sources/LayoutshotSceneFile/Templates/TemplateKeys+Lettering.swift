import Foundation
import LayoutshotLayout
import LayoutshotScene

extension TemplateKeys {
    /// The keys of text that a symbol does not follow.
    static let letteringKeys: [Key<Template>] = [
        key(.italic, Read.flag, "Whether the text is italic.") { .lettering(.italic($0)) },
        key(.underline, Read.flag, "Whether a line runs under the text.") { .lettering(.underline($0)) },
        key(.strikethrough, Read.flag, "Whether a line runs through the text.") { .lettering(.strikethrough($0)) },
        key(.tracking, Read.length, "Points added after each character.") { .lettering(.tracking($0)) },
        key(.textCase, textCase, "Shows the text in capitals or in small letters.") { .lettering(.textCase($0)) },
        key(.minimumScaleFactor, Read.number(.unit), "How far text shrinks before it is cut. The default is 1.") {
            .lettering(.minimumScaleFactor($0))
        },
        key(.format, Read.choice(Template.NumberFormat.self), "How fields that hold numbers are written.") {
            .lettering(.format($0))
        },
        key(.currency, Read.name, "Writes numbers as amounts of this currency, such as EUR.") {
            .lettering(.currency($0))
        },
        key(.decimals, Read.integer(0...20), "Writes numbers with this many decimal places.") {
            .lettering(.decimals($0))
        },
    ]

    private static let textCase: ValueReader<Template.TextCase> = Read.choice(
        Template.TextCase.self, synonyms: ["uppercase": "upper", "lowercase": "lower"])

    static let textShadow: ValueReader<Template.Property> = shadowForm.reader { _ in (nil, nil, nil) }
        .map { shadow, _ in .lettering(.shadow(radius: shadow.radius, offset: shadow.offset, color: shadow.color)) }
}
