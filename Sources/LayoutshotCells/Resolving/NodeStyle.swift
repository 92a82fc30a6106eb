import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// The keys of one node, each with its final value.
struct NodeStyle {
    struct Gradient {
        var colors: [RGBA]
        var angle: Double
    }

    struct Border {
        var width: CGFloat = 1
        var color: RGBA?
    }

    struct Shadow {
        var radius: CGFloat = 3
        var offset: CGPoint = .zero
        var color: RGBA = RGBA.black.faded(to: 0.2)
    }

    var length: PerAxis<Template.Length?> = .init { _ in nil }
    var minimum: PerAxis<Template.Length?> = .init { _ in nil }
    var maximum: PerAxis<Template.Length?> = .init { _ in nil }
    var aspectRatio: CGFloat?
    var priority: CGFloat = 0
    var align: Template.Alignment?
    var alignSelf: Template.Alignment?
    var padding: Insets = .zero
    var spacing: CGFloat = 0
    var background: Gradient?
    var material: (kind: Material, isDark: Bool)?
    var corners: Template.Corners = 0
    var curve: Template.CornerCurve = .continuous
    var border: Border?
    var shadow: Shadow?
    var opacity: CGFloat = 1
    var offset: CGPoint = .zero
    /// Degrees clockwise.
    var rotation: CGFloat = 0
    var clips: Bool = false
    var contentMode: Template.ContentMode = .fill
    var tint: RGBA?
    var inheritedText: InheritedTextStyle = .init()
}

/// The keys that pass from a stack to the text and symbols inside it.
struct InheritedTextStyle {
    var style: TextStyle?
    var family: String?
    var size: CGFloat?
    var weight: Int?
    var color: RGBA?
    var lines: Int = 1
    var maxTextSize: TextSize = .ax5
    var isItalic: Bool = false
    var underline: TextBlock.Rule?
    var strikethrough: TextBlock.Rule?
    var tracking: CGFloat = 0
    var textCase: Template.TextCase = .none
    var minimumScale: CGFloat = 1
    var shadow: TextBlock.Shadow?
    var numbers: NumberWriter = .init()

    /// A `size` beside a `style` grows as the style does. Alone, it is fixed.
    func font(for traits: Traits) -> TextBlock.Font {
        let textSize: TextSize = min(traits.textSize, maxTextSize)
        var font: TextBlock.Font = (style ?? .body).font(at: textSize, idiom: traits.idiom)
        font.family = family
        font.isItalic = isItalic
        font.weight = weight ?? font.weight
        guard let size else { return font }
        font.size = style?.scaledFontSize(size, at: textSize, idiom: traits.idiom) ?? size
        font.leading = 0
        return font
    }
}
