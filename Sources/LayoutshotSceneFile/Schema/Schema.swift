/// What a value may look like, in the terms of JSON Schema. Every `ValueReader` carries one.
indirect enum Schema: Sendable {
    struct Property: Sendable {
        let name: String
        let summary: String
        let schema: Schema
        let isRequired: Bool
    }

    /// Any scalar, since an editor takes `007` for a number.
    case text
    case boolean
    case null
    case number(minimum: Double? = nil, maximum: Double? = nil, isWhole: Bool = false)
    /// Text that matches a regular expression; the examples are offered as completions.
    case pattern(String, examples: [String] = [])
    case choice([String])
    case list(Schema, count: ClosedRange<Int>? = nil)
    /// A map with these keys and no others, apart from any that match `freeKeys`.
    case map([Property], freeKeys: String? = nil)
    /// A map with these keys, and any others.
    case openMap([Property], others: Schema)
    /// A map with keys of the user's choosing.
    case dictionary(Schema)
    case either([Schema])
    /// Text by language tag.
    case languageMap
    /// Written once under `definitions`, so it may contain itself.
    case named(String, @Sendable () -> Schema)

    var isText: Bool {
        switch self {
        case .text: true
        case .either(let options): options.count == 2 && options[0].isText && options[1].isLanguageMap
        default: false
        }
    }

    private var isLanguageMap: Bool { if case .languageMap = self { true } else { false } }
}
