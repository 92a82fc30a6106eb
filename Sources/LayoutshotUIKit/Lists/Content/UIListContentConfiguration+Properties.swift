import Foundation
import LayoutshotLayout
import LayoutshotScene

extension UIListContentConfiguration {
    /// How one of the texts looks.
    public struct TextProperties: Hashable {
        public enum TextAlignment: Hashable, Sendable { case natural, center, justified }
        public enum TextTransform: Hashable, Sendable { case none, uppercase, lowercase, capitalized }

        public var font: UIFont
        public var color: UIColor
        public var colorTransformer: UIConfigurationColorTransformer?
        public var alignment: TextAlignment = .natural
        public var lineBreakMode: NSLineBreakMode = .byTruncatingTail
        public var numberOfLines: Int = 0
        public var adjustsFontSizeToFitWidth: Bool = false
        public var minimumScaleFactor: CGFloat = 0
        public var allowsDefaultTighteningForTruncation: Bool = false
        public var adjustsFontForContentSizeCategory: Bool = true
        public var showsExpansionTextWhenTruncated: Bool = false
        public var transform: TextTransform = .none

        public func resolvedColor() -> UIColor { color.transformed(by: colorTransformer) }
    }

    /// How the image looks.
    public struct ImageProperties: Hashable {
        /// In `reservedLayoutSize`, the room that a symbol takes.
        public static let standardDimension: CGFloat = -.greatestFiniteMagnitude

        public var preferredSymbolConfiguration: UIImage.SymbolConfiguration?
        /// With nil, the view's tint colour.
        public var tintColor: UIColor?
        public var tintColorTransformer: UIConfigurationColorTransformer?
        public var cornerRadius: CGFloat = 0
        /// A length of 0 is no limit.
        public var maximumSize: CGSize = .zero
        /// The room that the image is centred in. A length of 0 is the image's own, or for a symbol the standard one.
        public var reservedLayoutSize: CGSize = .zero
        public var accessibilityIgnoresInvertColors: Bool = false
        public var strokeColor: UIColor?
        public var strokeColorTransformer: UIConfigurationColorTransformer?
        public var strokeWidth: CGFloat = 0

        public func resolvedTintColor(for tintColor: UIColor) -> UIColor {
            (self.tintColor ?? tintColor).transformed(by: tintColorTransformer)
        }

        public func resolvedStrokeColor(for tintColor: UIColor) -> UIColor {
            (strokeColor ?? tintColor).transformed(by: strokeColorTransformer)
        }
    }
}

extension UIListContentConfiguration.TextProperties {
    /// - Parameter weight: Nil for the style's own.
    init(_ style: TextStyle, weight: Template.Weight? = nil, color: Color) {
        var recipe = FontRecipe(style: style, traits: UITraitCollection.current.traits)
        if let weight { recipe.change { $0.weight = weight.number } }
        self.init(font: UIFont(recipe), color: UIColor(lowered: color))
    }

    init(_ text: ListMetrics.Text) { self.init(text.style, weight: text.weight, color: text.color) }

    /// Makes a label show one of the texts, or hides it if both are empty.
    @MainActor
    func show(_ text: String?, or attributed: NSAttributedString?, in label: UILabel) {
        label.font = font
        label.textColor = resolvedColor()
        label.textAlignment = alignment == .center ? .center : alignment == .justified ? .justified : .natural
        label.lineBreakMode = lineBreakMode
        label.numberOfLines = numberOfLines
        label.adjustsFontSizeToFitWidth = adjustsFontSizeToFitWidth
        label.minimumScaleFactor = minimumScaleFactor
        label.allowsDefaultTighteningForTruncation = allowsDefaultTighteningForTruncation
        label.adjustsFontForContentSizeCategory = adjustsFontForContentSizeCategory
        if let attributed { label.attributedText = attributed } else { label.text = text.map(transformed) }
        label.isHidden = (attributed?.string ?? text ?? "").isEmpty
    }

    private func transformed(_ text: String) -> String {
        switch transform {
        case .none: text
        case .uppercase: text.uppercased()
        case .lowercase: text.lowercased()
        case .capitalized: text.capitalized
        }
    }
}
