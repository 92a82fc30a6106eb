import LayoutshotLayout

extension Resolver {
    /// A text node's string: in the scene's language, with its fields filled in.
    func string(of pattern: FieldText, writing numbers: NumberWriter, span: SourceSpan?, in scope: Scope) throws
        -> String
    {
        let shown: ShownText = try shown(pattern, writing: numbers, span: span, in: scope)
        return pattern.isVerbatim ? shown.text : setting.translator.show(shown)
    }

    /// A format applies to each field that holds a number, or to text without fields that is one.
    func shown(_ pattern: FieldText, writing numbers: NumberWriter, span: SourceSpan?, in scope: Scope) throws
        -> ShownText
    {
        let (wording, own): (Translator.Wording, [Diagnostic]) =
            pattern.isVerbatim
            ? (.fields(pattern), []) : setting.translator.wording(of: pattern, isExpected: !scope.isLenient, span: span)
        var warnings: [Diagnostic] = own
        func text(of field: String) -> String {
            let value: ShownText = shownValue(of: field, in: scope)
            warnings += value.warnings
            return write(value.text, of: field, as: numbers, span: span)
        }
        switch wording {
        case .fields(let translated):
            try checkFields(of: translated, translating: pattern, in: scope)
            let filled: String = translated.filled(by: text)
            let isNumber: Bool = numbers.format != .none && translated.fields.isEmpty
            return ShownText(
                text: isNumber ? numbers.write(filled, locale: setting.locale) ?? filled : filled, warnings: warnings)
        case .format(let format):
            let plain: (String) -> String = try reader(for: [pattern], in: scope)
            let filled: ShownText = setting.translator.fill(
                format, of: pattern, with: pattern.fields.map { (plain($0), text(of: $0)) })
            return ShownText(text: filled.text, warnings: warnings + filled.warnings)
        }
    }

    /// A translator may translate the name in braces too, and then the fault is not the items'.
    private func checkFields(of translated: FieldText, translating pattern: FieldText, in scope: Scope) throws {
        do {
            _ = try reader(for: [translated], in: scope)
        } catch {
            let own: [String] = pattern.fields
            let stray: String? = translated.fields.first { field in
                !own.contains(field) && (try? reader(for: [FieldText(parts: [.field(field)])], in: scope)) == nil
            }
            guard let stray, !own.isEmpty, pattern.languages == nil else { throw error }
            throw LayoutshotError(
                .unknownField,
                "the \(setting.locale) translation of \(pattern.filled { "{\($0)}" }.quoted()) names the unknown field \(stray.quoted())",
                hint: "leave the names in braces as they are: " + own.map { "{\($0)}" }.joined(separator: ", "),
                span: translated.span)
        }
    }

    private func shownValue(of field: String, in scope: Scope) -> ShownText {
        scope.arguments[field]?.shown ?? setting.shownValue(of: field, in: element) ?? ShownText(text: "")
    }

    private func write(_ value: String, of field: String, as numbers: NumberWriter, span: SourceSpan?) -> String {
        guard numbers.format != .none else { return value }
        if let written = numbers.write(value, locale: setting.locale) { return written }
        // A word such as Free is meant as it is. A number with separators or a sign was meant to be read.
        if value.contains(where: \.isNumber), !value.contains(where: \.isLetter) {
            setting.log.add(
                Diagnostic(
                    .warning, .noEffect, "a number format has no effect on a '\(field)' that is not a plain number",
                    hint: "write 1234.5, with no separators or currency sign", span: span))
        }
        return value
    }
}

extension TemplateSetting {
    /// The locale's text of a field that is a map by language tag; nil for any other field.
    func chosenValue(of field: String, in element: ElementContent) -> ShownText? {
        guard known.languageFields.contains(field) else { return nil }
        return element.record.languageMap(of: field).map { translator.choose(from: $0) }
    }

    /// A field as text shows it; nil when the element lacks it.
    func shownValue(of field: String, in element: ElementContent) -> ShownText? {
        element[field].map { translator.translate($0, of: field, in: element) } ?? chosenValue(of: field, in: element)
    }
}
