import LayoutshotLayout

extension Resolver {
    /// A field that a template was given in place of the record's.
    struct Argument {
        /// For a colour, a number or a name.
        let plain: String
        let shown: ShownText
    }

    /// Makes a node's arguments fields of `scope`, and then its defaults where those are still empty.
    func bindArguments(of template: Template, in scope: inout Scope) throws {
        guard !template.arguments.isEmpty || !template.defaults.isEmpty else { return }
        scope.arguments.merge(try values(of: template.arguments, in: scope)) { $1 }
        let needed: [String: FieldText] = template.defaults.filter { text(of: $0.key, in: scope)?.isEmpty != false }
        scope.arguments.merge(try values(of: needed, in: scope)) { $1 }
    }

    /// What a closure is told: the record's fields in the scene's language, and the arguments over them.
    func context(in scope: Scope) -> Template.Context {
        var content: ElementContent = element
        for field in setting.known.languageFields.sorted() + scope.arguments.keys {
            content.record[field] = text(of: field, in: scope)
        }
        return content.context
    }

    private func values(of texts: [String: FieldText], in scope: Scope) throws -> [String: Argument] {
        var values: [String: Argument] = [:]
        for (name, text) in texts.sorted(by: { $0.key < $1.key }) {
            let shown: ShownText = try shown(text, writing: NumberWriter(), span: text.span, in: scope)
            // Arguments that repeat each other would otherwise double at every level.
            try TemplateLimit.check(shown.text, span: text.span)
            let plain: String = text.languages == nil ? try filled(text, in: scope) ?? "" : shown.text
            try TemplateLimit.check(plain, span: text.span)
            values[name] =
                plain.isEmpty ? Argument(plain: "", shown: ShownText(text: "")) : Argument(plain: plain, shown: shown)
        }
        return values
    }
}
