import Foundation
import LayoutshotDisplay
import LayoutshotLayout

extension Resolver {
    /// Nil when a condition fails. Conditions come first, so that a hidden node's other keys are never read.
    func style(of template: Template, in scope: Scope) throws -> NodeStyle? {
        for case .condition(let field, let isSet, let span) in template.properties {
            let text: String = try value(of: field, span: span ?? template.span, in: scope, isCondition: true)
            guard Scalar.isSet(text) == isSet else { return nil }
        }
        for case .presence(let field, let isPresent) in template.properties {
            guard try value(of: field, span: template.span, in: scope).isEmpty != isPresent else { return nil }
        }
        var style = NodeStyle(inheritedText: scope.inheritedText)
        // A node's own style replaces a size that it would otherwise take over.
        for case .style in template.properties { style.inheritedText.size = nil }
        for property in template.properties {
            try property.check(span: template.span)
            try apply(property, to: &style, in: scope)
        }
        for case let radius? in [style.shadow?.radius, style.inheritedText.shadow?.blur]
        where radius * setting.scale > TemplateLimit.blurPixels {
            throw tooLarge("a shadow's radius", points: radius, limit: TemplateLimit.blurPixels, span: template.span)
        }
        return style
    }

    func tooLarge(_ name: String, points: CGFloat, limit: CGFloat, span: SourceSpan?) -> LayoutshotError {
        LayoutshotError(
            .limit, "\(name) is \((points * setting.scale).text) pixels, above the limit of \(limit.text)",
            hint: "at this scale, use at most \((limit / setting.scale).rounded(.down).text) points", span: span)
    }

    private func apply(_ property: Template.Property, to style: inout NodeStyle, in scope: Scope) throws {
        switch property {
        case .width(let length): style.length.horizontal = length
        case .height(let length): style.length.vertical = length
        case .minWidth(let length): style.minimum.horizontal = length
        case .maxWidth(let length): style.maximum.horizontal = length
        case .minHeight(let length): style.minimum.vertical = length
        case .maxHeight(let length): style.maximum.vertical = length
        case .aspectRatio(let ratio): style.aspectRatio = ratio
        case .priority(let priority): style.priority = priority
        case .align(let alignment): style.align = alignment
        case .alignSelf(let alignment): style.alignSelf = alignment
        case .padding(let insets): style.padding = insets
        case .spacing(let spacing): style.spacing = spacing
        case .background(let fill):
            let colors: [RGBA] = try fill.colors.compactMap { try resolve($0, in: scope) }
            if !colors.isEmpty { style.background = NodeStyle.Gradient(colors: colors, angle: fill.angle) }
        case .material(let kind): style.material = (kind, setting.theme.appearance == .dark)
        case .offset(let offset): style.offset = offset
        case .rotation(let degrees): style.rotation = degrees
        case .cornerRadius(let corners): style.corners = corners
        case .cornerCurve(let curve): style.curve = curve
        case .border(let width, let color):
            let old: NodeStyle.Border = style.border ?? NodeStyle.Border(color: setting.theme[.separator])
            style.border = NodeStyle.Border(
                width: width ?? old.width, color: color == nil ? old.color : try resolve(color, in: scope))
        case .shadow(let radius, let offset, let color):
            let old: NodeStyle.Shadow = style.shadow ?? NodeStyle.Shadow()
            style.shadow = NodeStyle.Shadow(
                radius: radius ?? old.radius, offset: offset ?? old.offset,
                color: try resolve(color, in: scope) ?? old.color)
        case .opacity(let opacity): style.opacity = opacity
        case .clip(let clips): style.clips = clips
        case .contentMode(let mode): style.contentMode = mode
        case .tint(let color): style.tint = try resolve(color, in: scope) ?? style.tint
        case .style(let textStyle): style.inheritedText.style = textStyle
        case .font(let family): style.inheritedText.family = family
        case .size(let size): style.inheritedText.size = size
        case .weight(let weight): style.inheritedText.weight = weight
        case .color(let color): style.inheritedText.color = try resolve(color, in: scope) ?? style.inheritedText.color
        case .lines(let count): style.inheritedText.lines = count
        case .maxTextSize(let size): style.inheritedText.maxTextSize = size
        case .lettering(let lettering): try apply(lettering, to: &style.inheritedText, in: scope)
        case .condition, .presence: break
        case .deferred(let key, let pattern):
            guard let text = try filled(pattern, in: scope) else { return }
            try apply(
                try blamingRecord { try Template.Property(key, value: text, span: pattern.span) }, to: &style, in: scope
            )
        }
    }

    func resolve(_ color: Color?, in scope: Scope) throws -> RGBA? {
        guard let color else { return nil }
        let field: (String) -> String = try reader(for: color.fieldTexts, in: scope)
        return color.fieldTexts.isEmpty
            ? try setting.theme.resolve(color) : try blamingRecord { try setting.theme.resolve(color, field: field) }
    }

    /// Adds to an error in a value that came from a field which record that was.
    func blamingRecord<Value>(_ work: () throws -> Value) throws -> Value {
        do {
            return try work()
        } catch var error as LayoutshotError {
            let owner: String =
                element.isItem ? "item \(element.section).\(element.item)" : "section \(element.section)"
            let place: String = element.record.span.map { " (\($0.file):\($0.line))" } ?? ""
            for index in error.diagnostics.indices {
                error.diagnostics[index].message += ", in \(owner)\(place)"
                error.diagnostics[index].span = error.diagnostics[index].span ?? element.record.span
            }
            throw error
        }
    }
}
