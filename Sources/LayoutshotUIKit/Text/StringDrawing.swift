import Foundation
import LayoutshotCells
import LayoutshotDisplay
import LayoutshotLayout

public struct NSStringDrawingOptions: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let usesLineFragmentOrigin: Self = .init(rawValue: 1 << 0)
    public static let usesFontLeading: Self = .init(rawValue: 1 << 1)
    public static let usesDeviceMetrics: Self = .init(rawValue: 1 << 3)
    public static let truncatesLastVisibleLine: Self = .init(rawValue: 1 << 5)
}

open class NSStringDrawingContext: NSObject {
    open var minimumScaleFactor: CGFloat = 0
    public fileprivate(set) var actualScaleFactor: CGFloat = 1
    public fileprivate(set) var totalBounds: CGRect = .zero

    public override init() {}
}

extension NSAttributedString {
    public func size() -> CGSize { boundingRect(with: .zero, options: .usesLineFragmentOrigin, context: nil).size }

    /// The size is not rounded. Without `usesLineFragmentOrigin` the text is one line, whose baseline is the origin.
    public func boundingRect(with size: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?)
        -> CGRect
    {
        let metrics: TextMetrics? = fitted(in: size, options: options, context: context)?.metrics
        let y: CGFloat = options.contains(.usesLineFragmentOrigin) ? 0 : -(metrics?.lastDescent ?? 0)
        let box = CGRect(origin: CGPoint(x: 0, y: y), size: metrics?.size ?? .zero)
        context?.totalBounds = box
        return box
    }

    public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size())) }
    public func draw(in rect: CGRect) { draw(with: rect, options: .usesLineFragmentOrigin, context: nil) }

    public func draw(with rect: CGRect, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?) {
        guard length > 0, let text = fitted(in: rect.size, options: options, context: context) else { return }
        let top: CGFloat = rect.minY - (options.contains(.usesLineFragmentOrigin) ? 0 : text.metrics.firstBaseline)
        let width: CGFloat = rect.width > 0 && rect.width < 1e6 ? rect.width : text.metrics.size.width
        let box = CGRect(x: rect.minX, y: top, width: width + PixelGrid.hair, height: text.metrics.size.height)
        UIGraphicsGetCurrentContext()?.add([.text(text.text, .black, in: box)])
    }

    /// A length of 0 is no limit.
    private func fitted(in size: CGSize, options: NSStringDrawingOptions, context: NSStringDrawingContext?)
        -> FittedText?
    {
        if options.contains(.usesDeviceMetrics) {
            Host.current.warnOfNoEffect(
                "usesDeviceMetrics", hint: "a string's box is that of its lines, not of its ink")
        }
        let text: TextBlock = block(options: options)
        let least: CGFloat = context.map { $0.minimumScaleFactor > 0 ? min($0.minimumScaleFactor, 1) : 1 } ?? 1
        let room = CGSize(
            width: size.width > 0 ? size.width : .infinity, height: size.height > 0 ? size.height : .infinity)
        let fitted: FittedText? = Host.current.fit(text, in: room, minimumScale: least)
        context?.actualScaleFactor = (fitted?.text.font.size ?? text.font.size) / text.font.size
        return fitted
    }

    private func block(options: NSStringDrawingOptions) -> TextBlock {
        let traits: UITraitCollection = .current
        let isRightToLeft: Bool = traits.direction == .rightToLeft
        let base = TextBlock.Style(font: FontRecipe(size: 12).font)
        let mode: TextBlock.Overflow = paragraphStyle?.lineBreakMode.lowered ?? .words
        // A paragraph style that truncates keeps a paragraph on one line.
        let wraps: Bool = mode == .words || mode == .characters || string.contains(where: \.isNewline)
        var block = TextBlock(
            "", font: base.font, alignment: isRightToLeft ? .right : .left,
            lineLimit: options.contains(.usesLineFragmentOrigin) && wraps ? 0 : 1, isRightToLeft: isRightToLeft,
            language: Host.current.locale)
        block.overflow = options.contains(.usesLineFragmentOrigin) || paragraphStyle != nil ? mode : .clip
        if options.contains(.truncatesLastVisibleLine), mode == .words || mode == .characters { block.overflow = .tail }
        let lowering = TextLowering(
            traits: traits, owner: { "a drawn string" }, isRightToLeft: isRightToLeft, ink: .black)
        block = block.showing(lowering.runs(of: self, over: base))
        return options.contains(.usesFontLeading) ? block : block.restyled { $0.font.leading = 0 }
    }
}

/// Not for apps to name. The strings that UIKit measures and draws; Linux does not bridge one to the other.
public protocol _DrawableString: CustomStringConvertible {}

extension String: _DrawableString {}
extension Substring: _DrawableString {}
extension NSString: _DrawableString {}

extension _DrawableString {
    public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        measurable(attributes).size()
    }

    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
        context: NSStringDrawingContext?
    ) -> CGRect {
        measurable(attributes).boundingRect(with: size, options: options, context: context)
    }

    public func draw(at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        NSAttributedString(string: description, attributes: attributes).draw(at: point)
    }

    public func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        NSAttributedString(string: description, attributes: attributes).draw(in: rect)
    }

    public func draw(
        with rect: CGRect, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
        context: NSStringDrawingContext?
    ) {
        NSAttributedString(string: description, attributes: attributes).draw(
            with: rect, options: options, context: context)
    }

    /// An empty string still has the height of a line.
    private func measurable(_ attributes: [NSAttributedString.Key: Any]?) -> NSAttributedString {
        NSAttributedString(string: description.isEmpty ? "\u{200B}" : description, attributes: attributes)
    }
}
