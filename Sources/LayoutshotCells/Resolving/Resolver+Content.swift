import Foundation
import LayoutshotDisplay
import LayoutshotLayout

extension Resolver {
    func content(of template: Template, style: NodeStyle, in scope: Scope) throws -> TemplateNode.Content {
        if let problem = template.alignmentProblem(style.align) { throw LayoutshotError([problem]) }
        let ink: RGBA = style.inheritedText.color ?? setting.theme[.label]
        switch template.content {
        case .box, .named, .built:
            return .box
        case .text(let pattern):
            let span: SourceSpan? = pattern.span ?? template.span
            return .text(
                try block(of: [run(of: pattern, style: style, span: span, in: scope)], style: style, span: span), ink)
        case .runs(let templates):
            let all: [TextBlock.Run] = try templates.flatMap { try runs(of: $0, in: scope) }
            return .text(try block(of: all, style: style, span: template.span), ink)
        case .image(let light, let dark):
            // A record that has no dark picture keeps its light one.
            let chosen: String? = setting.traits.isDark ? try dark.flatMap { try filled($0, in: scope) } : nil
            return try (chosen ?? filled(light, in: scope)).map(picture) ?? .box
        case .symbol(let pattern):
            guard let name = try filled(pattern, in: scope) else { return .stack(.depth, []) }
            let symbol: Symbol = try blamingRecord {
                try measurements.symbol(named: name, span: pattern.span ?? template.span)
            }
            let hasFont: Bool = style.inheritedText.size != nil || style.inheritedText.style != nil
            let hasBox: Bool = style.length.horizontal != nil || style.length.vertical != nil
            let font: TextBlock.Font = try font(of: style, span: template.span)
            return .symbol(
                SymbolImage(
                    symbol, size: font.size, weight: font.weight, color: ink, fillsBox: hasBox && !hasFont,
                    shadow: style.inheritedText.shadow))
        case .spacer(let minimum):
            try ValueCheck(span: template.span).notNegative(minimum, "a spacer's minimum")
            return .spacer(minimum: minimum)
        case .stack(let kind, let templates):
            let nodes: [TemplateNode] = try templates.compactMap { try node(for: $0, in: scope) }
            for node in nodes {
                guard let problem = kind.problem(with: node.style.alignSelf, key: "alignSelf", span: node.span) else {
                    continue
                }
                throw LayoutshotError([problem])
            }
            return .stack(kind, nodes)
        }
    }

    private func picture(named name: String) -> TemplateNode.Content {
        guard Artwork.isArt(name) else { return .image(ImageName(name)) }
        artworkCount += 1
        return .art(Artwork(name, for: element.identity, place: artworkCount - 1))
    }

    func font(of style: NodeStyle, span: SourceSpan?) throws -> TextBlock.Font {
        let chosen: TextBlock.Font = style.inheritedText.font(for: setting.traits)
        guard chosen.size * setting.scale > TemplateLimit.fontPixels else { return chosen }
        throw tooLarge("a font's size", points: chosen.size, limit: TemplateLimit.fontPixels, span: span)
    }
}

extension TemplateLimit {
    /// Throws if text is too long or holds a NUL.
    package static func check(_ text: String, span: SourceSpan?) throws {
        if text.utf8.count > characters, text.unicodeScalars.count > characters {
            throw LayoutshotError(
                .limit, "a text has \(text.unicodeScalars.count) characters, above the limit of \(characters)",
                hint: "cut it, or spread it over several nodes", span: span)
        }
        guard text.utf8.contains(0) else { return }
        throw LayoutshotError(.invalidText, "a text holds a NUL character", hint: "remove it", span: span)
    }
}

extension Template {
    /// What is wrong when this kind of node cannot be aligned that way.
    func alignmentProblem(_ alignment: Alignment?) -> Diagnostic? {
        switch content {
        case .stack(let kind, _): kind.problem(with: alignment, key: "align", span: span)
        case .text, .runs:
            Alignment.problem(with: alignment, among: [.leading, .center, .trailing], key: "align", span: span)
        default: nil
        }
    }
}

extension Template.StackKind {
    func problem(with alignment: Template.Alignment?, key: String, span: SourceSpan?) -> Diagnostic? {
        alignment == nil ? nil : Template.Alignment.problem(with: alignment, among: alignments, key: key, span: span)
    }
}

extension Template.Alignment {
    fileprivate static func problem(with alignment: Self?, among allowed: [Self], key: String, span: SourceSpan?)
        -> Diagnostic?
    {
        guard let alignment, !allowed.contains(alignment) else { return nil }
        return Diagnostic(
            .error, .invalidValue, "\(key) cannot be '\(alignment.rawValue)' here",
            hint: "choose from " + allowed.map(\.rawValue).joined(separator: ", "), span: span)
    }

    /// How far along the spare room a node goes: 0, a half or 1.
    package func fraction(along axis: Axis) -> CGFloat {
        switch (self, axis) {
        case (.leading, .horizontal), (.topLeading, _), (.bottomLeading, .horizontal), (.fill, _): 0
        case (.top, .vertical), (.topTrailing, .vertical): 0
        case (.trailing, .horizontal), (.topTrailing, .horizontal), (.bottomTrailing, _): 1
        case (.bottom, .vertical), (.bottomLeading, .vertical): 1
        default: 0.5
        }
    }
}
