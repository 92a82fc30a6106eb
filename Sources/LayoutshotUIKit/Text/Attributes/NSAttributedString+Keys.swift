import Foundation

extension NSAttributedString.Key {
    public static var font: Self { Self("NSFont") }
    public static var paragraphStyle: Self { Self("NSParagraphStyle") }
    public static var foregroundColor: Self { Self("NSColor") }
    public static var backgroundColor: Self { Self("NSBackgroundColor") }
    public static var ligature: Self { Self("NSLigature") }
    public static var kern: Self { Self("NSKern") }
    public static var tracking: Self { Self("CTTracking") }
    public static var strikethroughStyle: Self { Self("NSStrikethrough") }
    public static var strikethroughColor: Self { Self("NSStrikethroughColor") }
    public static var underlineStyle: Self { Self("NSUnderline") }
    public static var underlineColor: Self { Self("NSUnderlineColor") }
    public static var strokeColor: Self { Self("NSStrokeColor") }
    public static var strokeWidth: Self { Self("NSStrokeWidth") }
    public static var shadow: Self { Self("NSShadow") }
    public static var textEffect: Self { Self("NSTextEffect") }
    public static var attachment: Self { Self("NSAttachment") }
    public static var link: Self { Self("NSLink") }
    public static var baselineOffset: Self { Self("NSBaselineOffset") }
    public static var obliqueness: Self { Self("NSObliqueness") }
    public static var expansion: Self { Self("NSExpansion") }
    public static var writingDirection: Self { Self("NSWritingDirection") }
}

// Foundation on Linux has no empty initializer, and an extension cannot declare NSObject's again.
extension NSAttributedString {
    public convenience init(_empty: Void = ()) { self.init(string: "") }
}

extension NSMutableAttributedString {
    public convenience init(_emptyAndMutable: Void = ()) { self.init(string: "") }
}

public struct NSUnderlineStyle: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let single: Self = .init(rawValue: 0x01)
    public static let thick: Self = .init(rawValue: 0x02)
    public static let double: Self = .init(rawValue: 0x09)
    public static let patternDot: Self = .init(rawValue: 0x100)
    public static let patternDash: Self = .init(rawValue: 0x200)
    public static let patternDashDot: Self = .init(rawValue: 0x300)
    public static let patternDashDotDot: Self = .init(rawValue: 0x400)
    public static let byWord: Self = .init(rawValue: 0x8000)
}

open class NSShadow: NSObject, @unchecked Sendable {
    open var shadowOffset: CGSize = .zero
    open var shadowBlurRadius: CGFloat = 0
    open var shadowColor: Any? = UIColor(white: 0, alpha: 1.0 / 3)

    public override init() {}
}
