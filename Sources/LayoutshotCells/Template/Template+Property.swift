import Foundation
import LayoutshotLayout

extension Template {
    /// One key of a node, with its value.
    package enum Property: Sendable {
        case width(Length)
        case height(Length)
        case minWidth(Length)
        case maxWidth(Length)
        case minHeight(Length)
        case maxHeight(Length)
        case aspectRatio(CGFloat)
        case priority(CGFloat)
        case align(Alignment)
        case alignSelf(Alignment)
        case padding(Insets)
        case spacing(CGFloat)
        case background(Fill)
        case material(Material)
        case offset(CGPoint)
        /// Degrees clockwise.
        case rotation(CGFloat)
        case cornerRadius(Corners)
        case cornerCurve(CornerCurve)
        /// Nil parts keep what an earlier border set, so that a state can change only the colour.
        case border(width: CGFloat?, color: Color?)
        /// Nil parts keep what an earlier shadow set.
        case shadow(radius: CGFloat?, offset: CGPoint?, color: Color?)
        case opacity(CGFloat)
        case clip(Bool)
        /// `if` when `isSet`, else `unless`.
        case condition(field: String, isSet: Bool, span: SourceSpan?)
        /// A condition on whether the field has any text at all.
        case presence(field: String, isPresent: Bool)
        case style(TextStyle)
        case font(String)
        case size(CGFloat)
        case weight(Int)
        case color(Color)
        case lines(Int)
        case maxTextSize(TextSize)
        case lettering(Lettering)
        case contentMode(ContentMode)
        case tint(Color)
        /// A value that is read once the fields are known.
        case deferred(Key, FieldText)
    }

    /// The keys whose value can be one piece of text.
    package enum Key: String, CaseIterable, Sendable {
        case width, height, minWidth, maxWidth, minHeight, maxHeight, aspectRatio, priority, align, alignSelf
        case padding, spacing, background, cornerRadius, cornerCurve, opacity, clip, `if`, unless, material, rotation
        case style, font, size, weight, color, lines, maxTextSize, contentMode, tint
        case italic, underline, strikethrough, tracking, textCase, minimumScaleFactor, format, currency, decimals
    }

    package func adding(_ property: Property) -> Template {
        var copy: Template = self
        copy.properties.append(property)
        return copy
    }
}
