import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// Turns a template into the nodes of one element.
final class Resolver {
    /// What a node takes over from its parent.
    struct Scope {
        var inheritedText: InheritedTextStyle = .init()
        var enclosing: [String] = []
        var arguments: [String: Argument] = [:]
        var depth: Int = 0
        /// Inside a ready-made template, whose fields are all optional.
        var isLenient: Bool = false
    }

    let setting: TemplateSetting
    let element: ElementContent
    let measurements: MeasurementCache
    /// Every field that was read. Another element that agrees on them gets the same nodes, apart from art.
    private(set) var fieldsRead: Set<String> = []
    private(set) var calledClosure: Bool = false
    /// Whether nodes get labels, which only a description of them needs.
    var labelsNodes: Bool = false
    private var nodeCount: Int = 0
    var artworkCount: Int = 0

    init(_ element: ElementContent, in setting: TemplateSetting, measurements: MeasurementCache) {
        self.measurements = measurements
        self.element = element
        self.setting = setting
    }

    /// Nil when the node's condition fails.
    func node(for template: Template, in parent: Scope = Scope()) throws -> TemplateNode? {
        var scope: Scope = parent
        nodeCount += 1
        guard nodeCount <= TemplateLimit.nodes else { throw LayoutshotError.templateTooLarge(span: template.span) }
        var flat: Template = try expand(template, in: &scope)
        for situation in Template.Situation.allCases where holds(situation) {
            guard let override = flat.overrides[situation] else { continue }
            flat = flat.overlaid(with: try expand(override, in: &scope))
        }
        guard let style = try style(of: flat, in: scope) else { return nil }
        scope.inheritedText = style.inheritedText
        scope.depth += 1
        let node = TemplateNode(try content(of: flat, style: style, in: scope), style: style, span: flat.span)
        if labelsNodes { node.label = try label(of: flat, in: scope, inside: parent) }
        return node
    }

    /// A field's text. One that the record lacks is empty, unless no record has it.
    func value(of field: String, span: SourceSpan?, in scope: Scope, isCondition: Bool = false) throws -> String {
        if let text = text(of: field, in: scope, isReporting: !isCondition) { return text }
        guard !scope.isLenient,
            let problem = setting.known.problem(
                with: field, ofItem: element.isItem, isCondition: isCondition, span: span)
        else {
            element.record.problemWithWhole(field, span: span).map(setting.log.add)
            return ""
        }
        guard isCondition else { throw LayoutshotError([problem]) }
        setting.log.add(problem)
        return ""
    }

    /// An argument, or else the record's field in the scene's language; nil when there is neither.
    ///
    /// - Parameter isReporting: Whether to warn of a field that lacks the language.
    func text(of field: String, in scope: Scope, isReporting: Bool = false) -> String? {
        if let argument = scope.arguments[field] { return argument.plain }
        fieldsRead.insert(field)
        if let text = element[field] { return text }
        let chosen: ShownText? = setting.chosenValue(of: field, in: element)
        if isReporting, let chosen { setting.translator.report(chosen.warnings) }
        return chosen?.text
    }

    /// Checks the fields of `texts`, and returns the way to read them.
    func reader(for texts: [FieldText], in scope: Scope) throws -> (String) -> String {
        for text in texts {
            for field in text.fields { _ = try value(of: field, span: text.span, in: scope) }
        }
        return { self.text(of: $0, in: scope) ?? "" }
    }

    /// Nil when the text comes from fields that are all empty here.
    func filled(_ text: FieldText, in scope: Scope) throws -> String? {
        text.filledUnlessEmpty(by: try reader(for: [text], in: scope))
    }

    private func holds(_ situation: Template.Situation) -> Bool {
        switch situation {
        case .accessibilitySizes: setting.traits.textSize >= .ax1
        case .selected: element.state.isSelected
        case .highlighted: element.state.isHighlighted
        }
    }

    /// Follows names and calls closures until the content is the node's own.
    private func expand(_ template: Template, in scope: inout Scope) throws -> Template {
        guard scope.depth <= TemplateLimit.depth else { throw LayoutshotError.templateTooLarge(span: template.span) }
        try bindArguments(of: template, in: &scope)
        let inner: Template
        switch template.content {
        case .built(let build):
            calledClosure = true
            inner = try build(context(in: scope))
        case .named(let pattern):
            guard let name = try filled(pattern, in: scope) else { return template.keysAlone }
            let found: (template: Template, isOwn: Bool) = try setting.library.template(
                named: name, inside: scope.enclosing, span: pattern.span ?? template.span)
            if found.isOwn { scope.enclosing.append(name) } else { scope.isLenient = true }
            inner = found.template
        default: return template
        }
        scope.depth += 1
        return try expand(inner, in: &scope).overlaid(with: template.keysAlone)
    }
}
