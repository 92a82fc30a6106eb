import Foundation
import LayoutshotLayout
import LayoutshotScene

extension TemplateKeys {
    /// The keys whose `{field}` must give a number.
    static let numericKeys: Set<String> = [
        "width", "height", "minWidth", "maxWidth", "minHeight", "maxHeight", "aspectRatio", "priority", "padding",
        "spacing", "cornerRadius", "opacity", "size", "tracking", "minimumScaleFactor", "rotation",
    ]

    static let boxKeys: [Key<Template>] = [
        key(
            .width, length, "Points, a percentage of the parent, or fill. Padding is included.", Template.Property.width
        ),
        key(
            .height, length, "Points, a percentage of the parent, or fill. Padding is included.",
            Template.Property.height),
        key(.minWidth, length, "The least width.", Template.Property.minWidth),
        key(.maxWidth, length, "The greatest width.", Template.Property.maxWidth),
        key(.minHeight, length, "The least height.", Template.Property.minHeight),
        key(.maxHeight, length, "The greatest height.", Template.Property.maxHeight),
        key(.aspectRatio, ratio, "Width over height: 1.5, 3/2 or 3:2.", Template.Property.aspectRatio),
        key(.priority, Read.number(), "When room is short, the lowest shrinks first.", Template.Property.priority),
        key(.align, alignment, "Where a stack puts its nodes, or text lies in its box.", Template.Property.align),
        key(.alignSelf, alignment, "Where this node lies across its stack.", Template.Property.alignSelf),
        key(.padding, Read.insets, "Between the node's edge and its content.", Template.Property.padding),
        key(.spacing, Read.length, "Points between a stack's nodes.", Template.Property.spacing),
        key(.background, Read.fill, "A colour or a gradient.", Template.Property.background),
        key(.material, Read.choice(Material.self), "Blurs what is behind the node.", Template.Property.material),
        key(.rotation, Read.degrees, "Degrees clockwise about the node's centre.", Template.Property.rotation),
        Key("offset", Read.point, "Points that the node is drawn toward the trailing side, and down.") {
            $0.properties.append(.offset($1))
        },
        key(.cornerRadius, corners, "Points, capsule, or a radius for each corner.", Template.Property.cornerRadius),
        key(
            .cornerCurve, Read.choice(Template.CornerCurve.self), "The shape of a corner.",
            Template.Property.cornerCurve),
        key(.opacity, Read.number(.unit), "From 0 to 1.", Template.Property.opacity),
        key(.clip, Read.flag, "Whether the content is cut off at the node's edge.", Template.Property.clip),
        key(
            .contentMode, contentMode, "Whether an image covers its box or is shown whole.",
            Template.Property.contentMode),
        key(.tint, Read.color, "One colour for the shape of an image.", Template.Property.tint),
        Key("border", border, "A line inside the node's edge.") { $0.properties.append($1) },
        Key("shadow", shadow, "A soft shadow.") { $0.properties.append($1) },
        condition(.if, "Drawn only where this field is set, and not empty, 0 or false."),
        condition(.unless, "Drawn only where this field is not set, or is empty, 0 or false."),
    ]

    static let textKeys: [Key<Template>] = [
        key(.style, Read.choice(TextStyle.self), "A Dynamic Type style. The default is body.", Template.Property.style),
        key(.font, Read.name, "A font family.", Template.Property.font),
        key(.size, Read.positiveLength, "The font's size in points.", Template.Property.size),
        key(.weight, weight, "A name such as semibold, or 100 to 900.", Template.Property.weight),
        key(.color, Read.color, "The colour of text and symbols.", Template.Property.color),
        key(
            .lines, Read.integer(0...TemplateLimit.characters), "The most lines; 0 is any number.",
            Template.Property.lines),
        key(.maxTextSize, Read.textSize, "The text size past which it grows no more.", Template.Property.maxTextSize),
        Key("textShadow", textShadow, "A shadow in the shape of the letters or the symbol.") {
            $0.properties.append($1)
        },
    ]

    /// A key whose value may instead be text with a `{field}`, which is read for each item.
    static func key<Value>(
        _ key: Template.Key, _ reader: ValueReader<Value>, _ summary: String,
        _ make: @escaping @Sendable (Value) -> Template.Property
    ) -> Key<Template> {
        Key(key.rawValue, summary, .either([reader.schema, Read.fieldSchema])) { template, node, reading in
            if let text = node.scalar, !FieldText(text).fields.isEmpty {
                return template.properties.append(try Template.Property(key, text: text, span: node.span))
            }
            let property: Template.Property = make(try reader.read(node, in: reading))
            try property.check(span: node.span)
            template.properties.append(property)
        }
    }

    private static func condition(_ key: Template.Key, _ summary: String) -> Key<Template> {
        let reader: ValueReader<Template.Property> = Read.name.map {
            try Template.Property(key, text: $0, span: $1.span)
        }
        return Key(key.rawValue, reader, summary) { $0.properties.append($1) }
    }
}
