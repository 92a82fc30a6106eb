import Foundation
import LayoutshotLayout
import LayoutshotScene

/// The system font's sizes, for layouts that work lengths out from them. It measures no text.
public final class UIFont: NSObject, Sendable {
    public struct TextStyle: Hashable, Sendable {
        let style: LayoutshotScene.TextStyle

        public static let largeTitle: Self = Self(style: .largeTitle), title1: Self = Self(style: .title1)
        public static let title2: Self = Self(style: .title2), title3: Self = Self(style: .title3)
        public static let headline: Self = Self(style: .headline), subheadline: Self = Self(style: .subheadline)
        public static let body: Self = Self(style: .body), callout: Self = Self(style: .callout)
        public static let footnote: Self = Self(style: .footnote), caption1: Self = Self(style: .caption1)
        public static let caption2: Self = .init(style: .caption2)

        func metrics(_ traits: UITraitCollection?, at size: TextSize? = nil) -> (size: CGFloat, leading: CGFloat) {
            let traits: Traits = (traits ?? .current).traits
            return style.metrics(at: size ?? traits.textSize, idiom: traits.idiom)
        }
    }

    public struct Weight: RawRepresentable, Hashable, Sendable {
        public let rawValue: CGFloat

        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        public static let ultraLight: Self = Self(rawValue: -0.8), thin: Self = Self(rawValue: -0.6)
        public static let light: Self = Self(rawValue: -0.4), regular: Self = Self(rawValue: 0)
        public static let medium: Self = Self(rawValue: 0.23), semibold: Self = Self(rawValue: 0.3)
        public static let bold: Self = Self(rawValue: 0.4), heavy: Self = Self(rawValue: 0.56)
        public static let black: Self = .init(rawValue: 0.62)
    }

    public static let systemFontSize: CGFloat = 14
    public static let labelFontSize: CGFloat = 17

    public let pointSize: CGFloat

    init(pointSize: CGFloat) { self.pointSize = pointSize }

    public convenience init?(name: String, size: CGFloat) {
        Host.current.warnOfNoEffect("the font name '\(name)'", hint: "a layout gets the system font's metrics")
        self.init(pointSize: size)
    }

    // San Francisco has 2,048 units to the em, at every weight.
    public var ascender: CGFloat { pointSize * 1950 / 2048 }
    public var descender: CGFloat { pointSize * -494 / 2048 }
    public var lineHeight: CGFloat { ascender - descender }

    public var capHeight: CGFloat { pointSize * 1443 / 2048 }

    public func withSize(_ size: CGFloat) -> UIFont { UIFont(pointSize: size) }

    public static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> UIFont { UIFont(pointSize: size) }
    public static func italicSystemFont(ofSize size: CGFloat) -> UIFont { UIFont(pointSize: size) }
    public static func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
        UIFont(pointSize: size)
    }
    public static func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont { UIFont(pointSize: size) }
    public static func boldSystemFont(ofSize size: CGFloat) -> UIFont { UIFont(pointSize: size) }

    public static func preferredFont(forTextStyle style: TextStyle, compatibleWith traits: UITraitCollection? = nil)
        -> UIFont
    {
        UIFont(pointSize: style.metrics(traits).size)
    }
}

/// Scales lengths with the text size, as a style's leading does.
public final class UIFontMetrics: NSObject, Sendable {
    public static let `default`: UIFontMetrics = UIFontMetrics(forTextStyle: .body)

    private let style: UIFont.TextStyle

    public init(forTextStyle style: UIFont.TextStyle) { self.style = style }

    public func scaledValue(for value: CGFloat, compatibleWith traits: UITraitCollection? = nil) -> CGFloat {
        let factor: CGFloat = style.metrics(traits).leading / style.metrics(traits, at: .large).leading
        return PixelGrid(scale: (traits ?? .current).displayScale).round(value * factor)
    }

    public func scaledFont(
        for font: UIFont, maximumPointSize: CGFloat, compatibleWith traits: UITraitCollection? = nil
    ) -> UIFont {
        font.withSize(min(scaledFont(for: font, compatibleWith: traits).pointSize, maximumPointSize))
    }

    public func scaledFont(for font: UIFont, compatibleWith traits: UITraitCollection? = nil) -> UIFont {
        font.withSize(scaledValue(for: font.pointSize, compatibleWith: traits).rounded())
    }
}
