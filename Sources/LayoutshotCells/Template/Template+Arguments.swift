import LayoutshotLayout

extension Template {
    /// Text in several languages, by language tag. `{field}` stands for a field in each.
    public static func text(byLanguage texts: [String: String]) -> Template {
        Template(.text(FieldText(LanguageMap(texts, span: nil))))
    }

    /// One of the scene's templates, or a ready-made one, which sees `arguments` as fields.
    public static func named(_ name: String, with arguments: [String: String]) -> Template {
        named(name).with(arguments)
    }

    /// Gives this node, and all inside it, fields that hide the item's. A value may hold the item's `{field}`.
    public func with(_ arguments: [String: String]) -> Template {
        var copy: Template = self
        copy.arguments.merge(arguments.mapValues { FieldText($0) }) { $1 }
        return copy
    }

    /// Gives values to the fields that neither an argument nor the item fills.
    public func defaults(_ values: [String: String]) -> Template {
        var copy: Template = self
        copy.defaults.merge(values.mapValues { FieldText($0) }) { $1 }
        return copy
    }
}

extension TemplateLibrary {
    /// The fields that any of the scene's templates is given, or has a default for.
    var argumentNames: Set<String> { Set(own.values.flatMap { $0.nodes ?? [] }.flatMap(\.argumentNames)) }

    /// A warning for each argument of `node` that nothing in it reads, which is usually a misspelling.
    func idleArguments(of node: Template) -> [Diagnostic] {
        guard !node.arguments.isEmpty else { return [] }
        var inside: Template = node
        inside.arguments = [:]
        guard let read = fieldsRead(by: inside) else { return [] }
        return node.arguments.filter { !read.contains($0.key) }.sorted { $0.key < $1.key }.map { name, value in
            Diagnostic(
                .warning, .noEffect, "the argument '\(name)' has no effect, as the template has no {\(name)}",
                hint: Suggestion.hint(for: name, among: read.sorted()), span: value.span ?? node.span)
        }
    }

    /// Nil when a closure or a field decides what is in it, or a name in it is unknown.
    private func fieldsRead(by root: Template) -> Set<String>? {
        var fields: Set<String> = []
        var visited: Set<String> = []
        var waiting: [Template] = [root]
        while let next = waiting.popLast() {
            for node in next.nodes ?? [] {
                fields.formUnion(node.fieldTexts.flatMap(\.fields))
                for case .condition(let field, _, _) in node.properties { fields.insert(field) }
                if case .built = node.content { return nil }
                guard case .named(let pattern) = node.content else { continue }
                let name: String = pattern.filled { $0 }
                let named: [Template] = [own[name], readyMade[name]].compactMap(\.self)
                guard pattern.fields.isEmpty, !named.isEmpty else { return nil }
                if visited.insert(name).inserted { waiting += named }
            }
        }
        return fields
    }
}

extension Template {
    var argumentNames: [String] { Array(arguments.keys) + defaults.keys }
}
