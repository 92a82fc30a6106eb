import Foundation
import LayoutshotDisplay

/// An image in a line of text.
open class NSTextAttachment: NSObject, @unchecked Sendable {
    public static var character: Int { 0xFFFC }

    open var image: UIImage?
    /// From the baseline, upward. An empty one takes the image's size.
    open var bounds: CGRect = .zero

    public override init() {}

    public convenience init(image: UIImage) {
        self.init()
        self.image = image
    }

    /// A symbol takes the size and colour of its text, and sits on the baseline as a capital does.
    func lowered(in style: TextBlock.Style, traits: UITraitCollection, tint: RGBA) -> TextBlock.Attachment {
        guard var picture = image else { return TextBlock.Attachment([], size: bounds.size, descent: -bounds.minY) }
        if picture.isSymbolImage, picture.symbolConfiguration == nil {
            let font = UIFont(FontRecipe(size: style.font.size, weight: style.font.weight))
            picture = picture.withConfiguration(UIImage.SymbolConfiguration(font: font))
        }
        let size: CGSize = bounds.isEmpty ? picture.size(for: traits.traits) : bounds.size
        let capHeight: CGFloat = style.font.size * FontProportions.system.capHeight
        let descent: CGFloat = bounds.isEmpty && picture.isSymbolImage ? (size.height - capHeight) / 2 : -bounds.minY
        let commands: [Command] = picture.commands(
            in: CGRect(origin: .zero, size: size), traits: traits.traits, tint: tint)
        return TextBlock.Attachment(commands, size: size, descent: descent)
    }
}

extension NSAttributedString {
    public convenience init(attachment: NSTextAttachment) { self.init(attachment: attachment, attributes: [:]) }

    public convenience init(attachment: NSTextAttachment, attributes: [Key: Any]) {
        self.init(string: "\u{FFFC}", attributes: attributes.merging([.attachment: attachment]) { $1 })
    }
}
