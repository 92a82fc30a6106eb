import Foundation
import LayoutshotCells
import LayoutshotDisplay

public enum CATextLayerAlignmentMode: String, Sendable {
    case natural, left, right, center, justified
}

public enum CATextLayerTruncationMode: String, Sendable {
    case none, start, end, middle
}

/// What `name as CFString` makes.
public typealias CFString = String
public typealias CFTypeRef = Any

/// A font's name, as apps give it to a text layer.
public final class CGFont: Sendable {
    public let postScriptName: CFString?

    public init?(_ name: CFString) { postScriptName = name }
}

/// Text that starts at the top of the layer.
open class CATextLayer: CALayer {
    /// A `String` or an `NSAttributedString`, which brings its own font and colour.
    open var string: Any?
    /// A `UIFont`, a `CGFont` or a font's name. Its size does not count. Nil is the system's, where iOS uses Helvetica.
    open var font: Any?
    open var fontSize: CGFloat = 36
    open var foregroundColor: CGColor? = CGColor(gray: 1, alpha: 1)
    open var isWrapped: Bool = false
    open var alignmentMode: CATextLayerAlignmentMode = .natural
    open var truncationMode: CATextLayerTruncationMode = .none
    open var allowsFontSubpixelQuantization: Bool = false

    open func preferredFrameSize() -> CGSize { text.size() }

    override func content(in shape: RoundedBox) -> [Command] {
        let context = CGContext(bounds: bounds, scale: contentsScale)
        var options: NSStringDrawingOptions = .usesLineFragmentOrigin
        if truncationMode != .none { options.insert(.truncatesLastVisibleLine) }
        GraphicsStack.with(context) { text.draw(with: bounds, options: options, context: nil) }
        return context.clippedCommands
    }

    private var text: NSAttributedString {
        let alignments: [CATextLayerAlignmentMode: NSTextAlignment] = [
            .left: .left, .right: .right, .center: .center, .justified: .justified,
        ]
        let cuts: [CATextLayerTruncationMode: NSLineBreakMode] = [
            .start: .byTruncatingHead, .end: .byTruncatingTail, .middle: .byTruncatingMiddle,
        ]
        return (string as? NSAttributedString ?? plainText).changingAttributes { attributes in
            let own: NSParagraphStyle = attributes[.paragraphStyle] as? NSParagraphStyle ?? .default
            let style: NSMutableParagraphStyle = own.copied(to: NSMutableParagraphStyle())
            style.alignment = alignments[alignmentMode] ?? .natural
            style.lineBreakMode = isWrapped ? .byWordWrapping : cuts[truncationMode] ?? .byClipping
            attributes[.paragraphStyle] = style
        }
    }

    private var plainText: NSAttributedString {
        let named: UIFont? = (font as? String ?? (font as? CGFont)?.postScriptName as String?).flatMap {
            UIFont(name: $0, size: fontSize)
        }
        return NSAttributedString(
            string: string as? String ?? "",
            attributes: [
                .font: (font as? UIFont)?.withSize(fontSize) ?? named ?? .systemFont(ofSize: fontSize),
                .foregroundColor: foregroundColor.map(UIColor.init(cgColor:)) ?? .clear,
            ])
    }
}
