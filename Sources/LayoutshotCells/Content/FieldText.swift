import LayoutshotLayout

/// Text in which `{name}` stands for a field and `{{` for a brace. A field's own text is never searched again.
package struct FieldText: Hashable, Sendable {
    package enum Part: Hashable, Sendable {
        case literal(String)
        case field(String)
    }

    package let parts: [Part]
    /// Where the text was written.
    package let span: SourceSpan?
    /// The text in each language, when it was given so. `parts` are then those of the usual one.
    private(set) var languages: LanguageMap?
    /// Whether it is never translated.
    private(set) var isVerbatim: Bool = false

    /// A brace that opens no field, as in `{}` or one that is never closed, stays a brace.
    package init(_ text: String, span: SourceSpan? = nil) {
        var parts: [Part] = []
        var literal: String = ""
        var rest: Substring.UnicodeScalarView = text[...].unicodeScalars
        while let scalar = rest.popFirst() {
            if scalar == "{" || scalar == "}", rest.first == scalar {
                rest.removeFirst()
            } else if scalar == "{", let name = Self.takeName(from: &rest) {
                parts += (literal.isEmpty ? [] : [.literal(literal)]) + [.field(name)]
                literal = ""
                continue
            }
            literal.unicodeScalars.append(scalar)
        }
        self.parts = parts + (literal.isEmpty ? [] : [.literal(literal)])
        self.span = span
    }

    /// Text that is shown as it is.
    package init(verbatim text: String) {
        self.init(parts: [.literal(text)])
        isVerbatim = true
    }

    package init(_ languages: LanguageMap) {
        self.init(languages.usual, span: languages.span)
        self.languages = languages
    }

    package init(parts: [Part], span: SourceSpan? = nil) {
        self.parts = parts
        self.span = span
    }

    /// The text in each of its languages.
    var inEveryLanguage: [FieldText] { languages?.texts.values.sorted().map { FieldText($0, span: span) } ?? [self] }

    /// The names between braces, in order.
    package var fields: [String] {
        parts.compactMap { if case .field(let name) = $0 { name } else { nil } }
    }

    /// The text with each field replaced by its value.
    package func filled(by value: (String) -> String) -> String {
        parts.reduce(into: "") { text, part in
            switch part {
            case .literal(let literal): text += literal
            case .field(let name): text += value(name)
            }
        }
    }

    private static func takeName(from rest: inout Substring.UnicodeScalarView) -> String? {
        let name: Substring.UnicodeScalarView = rest.prefix { $0 != "}" && $0 != "{" && $0 != "\n" }
        guard !name.isEmpty, rest[name.endIndex...].first == "}" else { return nil }
        rest = rest[name.endIndex...].dropFirst()
        return String(name)
    }
}
