import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// Turns attributes into the engine's styles, and warns of those that are not drawn.
struct TextLowering {
    typealias Attributes = [NSAttributedString.Key: Any]

    let traits: UITraitCollection
    /// What shows the text, for warnings.
    let owner: () -> String
    var isRightToLeft: Bool
    /// The colour of text that has none of its own.
    let ink: RGBA
    var adjustsFonts: Bool = false
    /// What a link adds to its run.
    var linkAttributes: Attributes = [
        .foregroundColor: UIColor.link, .underlineStyle: NSUnderlineStyle.single.rawValue,
    ]

    func font(_ font: UIFont) -> TextBlock.Font {
        (adjustsFonts ? font.recipe.adjusted(to: traits.traits) : font.recipe).lowered
    }

    /// - Parameter base: The style of whatever has no attribute.
    func runs(of string: NSAttributedString, over base: TextBlock.Style) -> [TextBlock.Run] {
        string.attributeRuns.map { text, own in
            let attributes: Attributes = own[.link] == nil ? own : own.merging(linkAttributes) { $1 }
            return TextBlock.Run(text, style: style(from: attributes, over: base))
        }
    }

    private func style(from attributes: Attributes, over base: TextBlock.Style) -> TextBlock.Style {
        func color(_ key: NSAttributedString.Key) -> RGBA? { (attributes[key] as? UIColor)?.value(in: traits) }
        func number(_ key: NSAttributedString.Key) -> CGFloat? { CGFloat(attribute: attributes[key]) }
        var style: TextBlock.Style = base
        if let chosen = attributes[.font] as? UIFont { style.font = font(chosen) }
        style.color = color(.foregroundColor) ?? base.color
        style.background = color(.backgroundColor)
        style.tracking = number(.tracking) ?? number(.kern) ?? 0
        style.rise = number(.baselineOffset) ?? 0
        style.underline = rule(attributes[.underlineStyle], color: color(.underlineColor))
        style.strikethrough = rule(attributes[.strikethroughStyle], color: color(.strikethroughColor))
        if let shadow = attributes[.shadow] as? NSShadow, let ink = shadow.shadowColor as? UIColor {
            let offset = CGPoint(x: shadow.shadowOffset.width, y: shadow.shadowOffset.height)
            style.shadow = TextBlock.Shadow(color: ink.value(in: traits), offset: offset, blur: shadow.shadowBlurRadius)
        }
        if let paragraph = attributes[.paragraphStyle] as? NSParagraphStyle { style.paragraph = lowered(paragraph) }
        style.attachment = (attributes[.attachment] as? NSTextAttachment)?.lowered(
            in: style, traits: traits, tint: style.color ?? ink)
        for key in [NSAttributedString.Key.strokeWidth, .obliqueness, .expansion] where number(key) ?? 0 != 0 {
            warn(of: "the attribute \(key.rawValue)")
        }
        for key in [NSAttributedString.Key.textEffect, .writingDirection] where attributes[key] != nil {
            warn(of: "the attribute \(key.rawValue)")
        }
        return style
    }

    private func rule(_ value: Any?, color: RGBA?) -> TextBlock.Rule? {
        guard let style = NSUnderlineStyle(attribute: value), style.rawValue & 0xFF != 0 else { return nil }
        if style.rawValue > 0xFF { warn(of: "the pattern of an underline or a strikethrough") }
        return TextBlock.Rule(
            style.contains(.double) ? .double : style.contains(.thick) ? .thick : .single, color: color)
    }

    private func lowered(_ style: NSParagraphStyle) -> TextBlock.ParagraphStyle {
        let direction: NSWritingDirection = style.baseWritingDirection
        var result = TextBlock.ParagraphStyle()
        result.alignment = style.alignment.lowered(
            isRightToLeft: direction == .natural ? isRightToLeft : direction == .rightToLeft)
        result.isJustified = style.alignment == .justified
        result.lineSpacing = style.lineSpacing
        result.spacingBefore = style.paragraphSpacingBefore
        result.spacingAfter = style.paragraphSpacing
        result.lineHeightMultiple = style.lineHeightMultiple
        result.minimumLineHeight = style.minimumLineHeight
        result.maximumLineHeight = style.maximumLineHeight
        result.firstLineIndent = style.firstLineHeadIndent
        result.headIndent = style.headIndent
        result.tailIndent = style.tailIndent
        result.tabStops = style.tabStops.map(\.location)
        if result.tabStops.isEmpty, style.defaultTabInterval > 0 { result.tabStops = [style.defaultTabInterval] }
        if style.tabStops.contains(where: { ![.left, .natural].contains($0.alignment) }) {
            warn(of: "a tab's alignment")
        }
        if style.hyphenationFactor > 0 || style.usesDefaultHyphenation { warn(of: "hyphenation") }
        return result
    }

    private func warn(of setting: String) {
        Host.current.warnOfNoEffect("\(setting) in \(owner())", hint: "the text is drawn without it")
    }
}

extension NSAttributedString {
    /// The first that any run has.
    var paragraphStyle: NSParagraphStyle? {
        attributeRuns.lazy.compactMap { $0.attributes[.paragraphStyle] as? NSParagraphStyle }.first
    }
}
