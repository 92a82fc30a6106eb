import Foundation
import LayoutshotDisplay
import LayoutshotLayout

public enum UIVibrancyEffectStyle: Int, Sendable {
    case label, secondaryLabel, tertiaryLabel, quaternaryLabel, fill, secondaryFill, tertiaryFill, separator
}

/// Draws its view's content in the translucent system colour that the style names, so that what is behind shows through.
open class UIVibrancyEffect: UIVisualEffect {
    private let blur: UIBlurEffect
    private let style: UIVibrancyEffectStyle

    public init(blurEffect: UIBlurEffect, style: UIVibrancyEffectStyle = .label) {
        blur = blurEffect
        self.style = style
    }

    /// The colour over this effect's blur, which may be light or dark whatever `traits` say.
    func color(for traits: Traits) -> RGBA {
        let colors: [UIColor] = [
            .label, .secondaryLabel, .tertiaryLabel, .quaternaryLabel, .systemFill, .secondarySystemFill,
            .tertiarySystemFill, .separator,
        ]
        let isDark: Bool = blur.isDark ?? traits.isDark
        return colors[style.rawValue].value(in: UITraitCollection(userInterfaceStyle: isDark ? .dark : .light))
    }
}
