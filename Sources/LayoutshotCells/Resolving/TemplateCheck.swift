import LayoutshotLayout

/// Looks through templates for what is wrong whatever the item, so that a file's errors come in one run.
package struct TemplateCheck {
    /// Whose fields a template may name.
    package enum Fields {
        case ofItems, ofAnything, unchecked
    }

    let library: TemplateLibrary
    let known: KnownFields
    let theme: Theme
    let symbols: SymbolFolder
    package var problems: [Diagnostic] = []
    private var visited: Set<String> = []
    /// Whether a template gets one of these at a given use shows only when it is resolved.
    private var argumentNames: Set<String>

    package init(library: TemplateLibrary, known: KnownFields, theme: Theme, symbols: SymbolFolder) {
        argumentNames = library.argumentNames
        self.symbols = symbols
        self.library = library
        self.known = known
        self.theme = theme
    }

    /// Each of the scene's templates is looked at once, on the terms of its first use.
    package mutating func visit(_ root: Template, fields: Fields) {
        var roots: [Template] = [root]
        while let next = roots.popLast() {
            guard let nodes = next.nodes else {
                problems += LayoutshotError.templateTooLarge(span: next.span).diagnostics
                continue
            }
            argumentNames.formUnion(nodes.flatMap(\.argumentNames))
            for node in nodes {
                check(node, fields: fields)
                problems += library.idleArguments(of: node)
                guard case .named(let pattern) = node.content, pattern.fields.isEmpty else { continue }
                let name: String = pattern.filled { $0 }
                problems += Diagnostic.thrown {
                    _ = try library.template(named: name, inside: [], span: pattern.span ?? node.span)
                }
                if let own = library.own[name], visited.insert(name).inserted { roots.append(own) }
            }
        }
    }

    /// For a colour outside any template, where there are no fields.
    package mutating func visit(fixed color: Color, span: SourceSpan?) {
        problems += Diagnostic.thrown { _ = try theme.resolve(color) }
        guard let text = color.fieldTexts.first(where: { !$0.fields.isEmpty }) else { return }
        problems.append(
            Diagnostic(.error, .unknownField, "fields work only inside templates", span: text.span ?? span))
    }

    private mutating func check(_ node: Template, fields: Fields) {
        for text in node.fieldTexts {
            for field in text.fields { check(field, isCondition: false, span: text.span ?? node.span, among: fields) }
        }
        for property in node.properties {
            problems += Diagnostic.thrown {
                try property.check(span: node.span)
                for color in property.colors { _ = try theme.resolve(color) }
            }
            if case .condition(let field, _, let span) = property {
                check(field, isCondition: true, span: span ?? node.span, among: fields)
            }
            if case .align(let alignment) = property, let problem = node.alignmentProblem(alignment) {
                problems.append(problem)
            }
        }
        if case .symbol(let name) = node.content, name.fields.isEmpty {
            problems += Diagnostic.thrown { try symbols.check(name.filled { $0 }, span: name.span ?? node.span) }
        }
        if case .runs(let runs) = node.content { problems += runs.compactMap(\.problemAsRun) }
        if case .text(let text) = node.content {
            problems += Diagnostic.thrown {
                try TemplateLimit.check(text.filled { _ in "" }, span: text.span ?? node.span)
            }
        }
    }

    private mutating func check(_ field: String, isCondition: Bool, span: SourceSpan?, among fields: Fields) {
        guard fields == .ofItems || fields == .ofAnything && !known.ofSections.contains(field),
            !argumentNames.contains(field),
            var problem = known.problem(with: field, ofItem: true, isCondition: isCondition, span: span)
        else { return }
        if fields == .ofAnything {
            problem.message = "no item or section has the field '\(field)'"
            problem.hint =
                Suggestion.hint(for: field, among: known.ofItems.union(known.ofSections).sorted()) ?? problem.hint
        }
        problems.append(problem)
    }
}
