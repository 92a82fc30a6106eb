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
    /// Written once under `definitions`, so it may contain itself.
    case named(String, @Sendable () -> Schema)

    var isText: Bool { if case .text = self { true } else { false } }
}
