import Foundation
import LayoutshotDisplay

/// The text of a label, a text view or a text field, and the settings that apply to all of it.
///
/// As in UIKit, a setting that is made after attributed text replaces that attribute throughout.
@MainActor
struct TextContent {
    private(set) var plain: String?
    private(set) var attributed: NSAttributedString?
    private(set) var font: UIFont
    private(set) var color: UIColor = .label
    private(set) var alignment: NSTextAlignment = .natural
    private(set) var lineBreakMode: NSLineBreakMode = .byTruncatingTail
    var adjustsFont: Bool = false

    init(fontSize: CGFloat) { font = .systemFont(ofSize: fontSize) }

    var attributedText: NSAttributedString? {
        attributed ?? plain.map { NSAttributedString(string: $0, attributes: [.font: font, .foregroundColor: color]) }
    }

    mutating func show(_ text: String?) {
        plain = text
        attributed = nil
    }

    mutating func show(attributed text: NSAttributedString?) {
        plain = text?.string
        attributed = text?.changingAttributes {
            $0[.paragraphStyle] = ($0[.paragraphStyle] as? NSParagraphStyle)?.copy()
        }
    }

    mutating func set(font newFont: UIFont) {
        font = newFont
        attributed = attributed?.changingAttributes { $0[.font] = newFont }
    }

    mutating func set(color newColor: UIColor) {
        color = newColor
        attributed = attributed?.changingAttributes { $0[.foregroundColor] = newColor }
    }

    mutating func set(alignment newAlignment: NSTextAlignment) {
        alignment = newAlignment
        changeParagraphs { $0.alignment = newAlignment }
    }

    mutating func set(lineBreakMode mode: NSLineBreakMode) {
        lineBreakMode = mode
        changeParagraphs { $0.lineBreakMode = mode }
    }

    /// The font as `view` shows it.
    func font(in view: UIView) -> UIFont {
        adjustsFont && font.recipe.scaling != nil ? UIFont(font.recipe.adjusted(to: view.traitCollection.traits)) : font
    }

    /// The text for the engine. Whatever has no colour of its own takes that of the command.
    func block(in view: UIView, lineLimit: Int, linkAttributes: TextLowering.Attributes? = nil) -> TextBlock {
        let isRightToLeft: Bool = view.isRightToLeft
        var style = TextBlock.Style(font: font(in: view).recipe.lowered)
        style.paragraph.isJustified = alignment == .justified
        var block = TextBlock(
            plain ?? "", font: style.font, alignment: alignment.lowered(isRightToLeft: isRightToLeft),
            lineLimit: max(0, lineLimit), isRightToLeft: isRightToLeft, language: view.host.locale)
        block.overflow = (attributed?.paragraphStyle?.lineBreakMode ?? lineBreakMode).lowered
        guard let attributed else {
            return style.paragraph.isJustified ? block.showing([TextBlock.Run(block.string, style: style)]) : block
        }
        var lowering = TextLowering(
            traits: view.traitCollection, owner: { view.debugName }, isRightToLeft: isRightToLeft,
            ink: view.resolve(color), adjustsFonts: adjustsFont)
        lowering.linkAttributes = linkAttributes ?? lowering.linkAttributes
        return block.showing(lowering.runs(of: attributed, over: style))
    }

    private mutating func changeParagraphs(_ change: (NSMutableParagraphStyle) -> Void) {
        attributed = attributed?.changingAttributes { attributes in
            guard let style = attributes[.paragraphStyle] as? NSParagraphStyle else { return }
            let changed: NSMutableParagraphStyle = style.copied(to: NSMutableParagraphStyle())
            change(changed)
            attributes[.paragraphStyle] = changed
        }
    }
}

extension TextBlock {
    /// This block with `change` made to the style of every run.
    func restyled(_ change: (inout Style) -> Void) -> TextBlock {
        var changed: [Run] = styledRuns
        for place in changed.indices { change(&changed[place].style) }
        return showing(changed)
    }
}
