import Foundation
import LayoutshotCells

extension UIFont {
    public struct TextStyle: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        public static let largeTitle: Self = .init(rawValue: "UICTFontTextStyleTitle0")
        public static let title1: Self = .init(rawValue: "UICTFontTextStyleTitle1")
        public static let title2: Self = .init(rawValue: "UICTFontTextStyleTitle2")
        public static let title3: Self = .init(rawValue: "UICTFontTextStyleTitle3")
        public static let headline: Self = .init(rawValue: "UICTFontTextStyleHeadline")
        public static let body: Self = .init(rawValue: "UICTFontTextStyleBody")
        public static let callout: Self = .init(rawValue: "UICTFontTextStyleCallout")
        public static let subheadline: Self = .init(rawValue: "UICTFontTextStyleSubhead")
        public static let footnote: Self = .init(rawValue: "UICTFontTextStyleFootnote")
        public static let caption1: Self = .init(rawValue: "UICTFontTextStyleCaption1")
        public static let caption2: Self = .init(rawValue: "UICTFontTextStyleCaption2")
        public static let extraLargeTitle: Self = .init(rawValue: "UICTFontTextStyleExtraLargeTitle")
        public static let extraLargeTitle2: Self = .init(rawValue: "UICTFontTextStyleExtraLargeTitle2")

        private static let styles: [Self: LayoutshotCells.TextStyle] = [
            .largeTitle: .largeTitle, .title1: .title1, .title2: .title2, .title3: .title3, .headline: .headline,
            .body: .body, .callout: .callout, .subheadline: .subheadline, .footnote: .footnote, .caption1: .caption1,
            .caption2: .caption2,
        ]

        init(_ style: LayoutshotCells.TextStyle) { self = Self.styles.first { $0.value == style }?.key ?? .body }

        /// The engine's style.
        var style: LayoutshotCells.TextStyle {
            if let known = Self.styles[self] { return known }
            let nearest: LayoutshotCells.TextStyle = rawValue.contains("LargeTitle") ? .largeTitle : .body
            Host.current.warnOfNoEffect("the text style '\(rawValue)'", hint: "\(nearest.rawValue) stands in for it")
            return nearest
        }
    }

    public struct Weight: RawRepresentable, Hashable, Comparable, Sendable {
        public let rawValue: CGFloat

        public init(rawValue: CGFloat) { self.rawValue = rawValue }
        public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

        public static let ultraLight: Self = .init(-0.8)
        public static let thin: Self = .init(-0.6)
        public static let light: Self = .init(-0.4)
        public static let regular: Self = .init(0)
        public static let medium: Self = .init(0.23)
        public static let semibold: Self = .init(0.3)
        public static let bold: Self = .init(0.4)
        public static let heavy: Self = .init(0.56)
        public static let black: Self = .init(0.62)

        public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }

        private static let named: [Self] = [
            .ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black,
        ]

        init(css: Int) { self = Self.named[min(max((css + 50) / 100, 1), 9) - 1] }

        /// The nearest named weight, from 100 to 900.
        var css: Int {
            let distances: [CGFloat] = Self.named.map { abs($0.rawValue - rawValue) }
            return 100 + 100 * (distances.min().flatMap { distances.firstIndex(of: $0) } ?? 3)
        }
    }

    public struct Width: RawRepresentable, Hashable, Sendable {
        public let rawValue: CGFloat

        public init(rawValue: CGFloat) { self.rawValue = rawValue }
        public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

        public static let compressed: Self = .init(-0.3)
        public static let condensed: Self = .init(-0.2)
        public static let standard: Self = .init(0)
        public static let expanded: Self = .init(0.2)
    }
}
