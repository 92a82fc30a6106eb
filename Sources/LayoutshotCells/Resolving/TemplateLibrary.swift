import LayoutshotLayout

/// The templates that a scene can name: its own, then the ready-made ones.
package struct TemplateLibrary {
    let own: [String: Template]
    var readyMade: [String: Template]

    package init(own: [String: Template], os: SystemVersion) {
        self.own = own
        readyMade = ReadyMade.templates(for: os)
    }

    /// - Parameter enclosing: The scene's templates that this use lies in. One that names itself means the ready-made
    ///   template that it hides.
    func template(named name: String, inside enclosing: [String], span: SourceSpan?) throws -> (
        template: Template, isOwn: Bool
    ) {
        if let template = own[name], !enclosing.contains(name) { return (template, true) }
        if let template = readyMade[name] { return (template, false) }
        guard own[name] == nil else {
            throw LayoutshotError(
                .templateCycle, "the template '\(name)' contains itself",
                hint: (enclosing + [name]).joined(separator: " uses "), span: span)
        }
        throw LayoutshotError(
            .unknownTemplate, "there is no template '\(name)'",
            hint: Suggestion.hint(for: name, among: own.keys.sorted() + Template.readyMadeNames), span: span)
    }
}

extension Template {
    /// This node with another's keys over its own, and the other's content unless that is a box.
    func overlaid(with top: Template) -> Template {
        var merged: Template = self
        merged.span = span ?? top.span
        if case .box = top.content {
        } else {
            merged.content = top.content
            // An alignment means something else in another kind of node.
            if form != top.form { merged.properties.removeAll { if case .align = $0 { true } else { false } } }
        }
        merged.properties += top.properties
        merged.arguments.merge(top.arguments) { $1 }
        merged.overrides.merge(top.overrides) { $0.overlaid(with: $1) }
        return merged
    }

    /// The node's keys without its content.
    var keysAlone: Template {
        var keys: Template = self
        keys.content = .box
        return keys
    }

    /// The key that a scene file writes the content under.
    var form: String {
        switch content {
        case .box: "box"
        case .text, .runs: "text"
        case .image: "image"
        case .symbol: "symbol"
        case .spacer: "spacer"
        case .stack(let kind, _): kind == .depth ? "zstack" : kind == .vertical ? "vstack" : "hstack"
        case .named, .built: "template"
        }
    }
}

extension LayoutshotError {
    static func templateTooLarge(span: SourceSpan?) -> LayoutshotError {
        LayoutshotError(
            .limit,
            "a template has more than \(TemplateLimit.nodes) nodes, or nests more than \(TemplateLimit.depth) deep",
            hint: "these are the limits; let the layout repeat cells instead", span: span)
    }
}
