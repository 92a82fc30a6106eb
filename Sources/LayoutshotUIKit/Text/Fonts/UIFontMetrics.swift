import Foundation
import LayoutshotCells
import LayoutshotLayout

/// Scales lengths and fonts with the text size, as a style's distance between baselines grows.
open class UIFontMetrics: NSObject, @unchecked Sendable {
    private let style: TextStyle

    public init(forTextStyle style: UIFont.TextStyle) { self.style = style.style }

    open class var `default`: UIFontMetrics { UIFontMetrics(forTextStyle: .body) }

    open func scaledValue(for value: CGFloat) -> CGFloat { scaledValue(for: value, compatibleWith: nil) }
    open func scaledFont(for font: UIFont) -> UIFont { scaledFont(for: font, compatibleWith: nil) }

    open func scaledValue(for value: CGFloat, compatibleWith traitCollection: UITraitCollection?) -> CGFloat {
        let traits: Traits = (traitCollection ?? .current).traits
        return PixelGrid(scale: traits.scale).round(value * style.growth(at: traits.textSize, idiom: traits.idiom))
    }

    open func scaledFont(for font: UIFont, compatibleWith traitCollection: UITraitCollection?) -> UIFont {
        scaledFont(for: font, maximumPointSize: .infinity, compatibleWith: traitCollection)
    }

    open func scaledFont(for font: UIFont, maximumPointSize: CGFloat) -> UIFont {
        scaledFont(for: font, maximumPointSize: maximumPointSize, compatibleWith: nil)
    }

    open func scaledFont(
        for font: UIFont, maximumPointSize: CGFloat, compatibleWith traitCollection: UITraitCollection?
    ) -> UIFont {
        var recipe: FontRecipe = font.recipe
        recipe.scaling = .metrics(
            style, base: font.pointSize, maximum: maximumPointSize > 0 ? maximumPointSize : .infinity)
        return UIFont(recipe.adjusted(to: (traitCollection ?? .current).traits))
    }
}

@preconcurrency @MainActor
public protocol UIContentSizeCategoryAdjusting: NSObjectProtocol {
    var adjustsFontForContentSizeCategory: Bool { get set }
}
