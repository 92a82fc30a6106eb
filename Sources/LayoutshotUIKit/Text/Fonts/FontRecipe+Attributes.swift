import Foundation
import LayoutshotDisplay
import LayoutshotLayout

extension FontRecipe {
    func adding(_ attributes: [UIFontDescriptor.AttributeName: Any]) -> FontRecipe {
        var recipe: FontRecipe = self
        var left: [UIFontDescriptor.AttributeName: Any] = attributes
        if let value = left.removeValue(forKey: .textStyle) {
            let style: UIFont.TextStyle = value as? UIFont.TextStyle ?? .init(rawValue: value as? String ?? "")
            recipe = FontRecipe(style: style.style, traits: UITraitCollection.current.traits)
        }
        if let size = CGFloat(attribute: left.removeValue(forKey: .size)) { recipe = recipe.sized(size) }
        for key in [UIFontDescriptor.AttributeName.family, .name] {
            if let name = left.removeValue(forKey: key) as? String { recipe.choose(named: name) }
        }
        if let face = left.removeValue(forKey: .face) as? String {
            recipe.change { AppFonts.guessStyle(of: &$0, fromName: face) }
        }
        if let traits = left.removeValue(forKey: .traits) { recipe.apply(traits: traits) }
        if let features = left.removeValue(forKey: .featureSettings) { recipe.apply(features: features) }
        if let name = left.keys.map(\.rawValue).min() { recipe.ignore("the font attribute \(name)") }
        return recipe
    }

    /// Bold is the next heavier weight that the system gives a text style: semibold, or bold for titles.
    mutating func apply(_ traits: UIFontDescriptor.SymbolicTraits) {
        let isTitle: Bool = [.style(.largeTitle), .style(.title1), .style(.title2)].contains(scaling)
        let bold: Int = face != nil || isTitle ? 700 : 600
        let isStyle: Bool = if case .style = scaling { true } else { false }
        change { font in
            font.weight = traits.contains(.traitBold) ? max(font.weight, bold) : font.weight < 600 ? font.weight : 400
            font.isItalic = traits.contains(.traitItalic)
            if traits.contains(.traitMonoSpace) { font.design = .monospaced }
            if isStyle, traits.contains(.traitTightLeading) { font.leading -= 2 }
            if isStyle, traits.contains(.traitLooseLeading) { font.leading += 2 }
        }
        if !traits.isDisjoint(with: [.traitCondensed, .traitExpanded]) { ignore("a font's width") }
    }

    mutating func ignore(_ setting: String, hint: String = "the font is drawn without it") {
        unmet = Shortfall(rule: .uikitNoEffect, message: "\(setting) has no effect here", hint: hint)
    }

    private mutating func apply(traits value: Any) {
        guard let traits = value as? [UIFontDescriptor.TraitKey: Any] else {
            return ignore("a font's traits attribute that is not keyed by TraitKey")
        }
        if let bits = traits[.symbolic] as? UIFontDescriptor.SymbolicTraits {
            apply(bits)
        } else if let bits = CGFloat(attribute: traits[.symbolic]).flatMap({ UInt32(exactly: Double($0)) }) {
            apply(UIFontDescriptor.SymbolicTraits(rawValue: bits))
        }
        if let weight = traits[.weight] as? UIFont.Weight ?? CGFloat(attribute: traits[.weight]).map({ .init($0) }) {
            change { $0.weight = weight.css }
        }
        if let slant = CGFloat(attribute: traits[.slant]) { change { $0.isItalic = slant > 0 } }
        let width: CGFloat = (traits[.width] as? UIFont.Width)?.rawValue ?? CGFloat(attribute: traits[.width]) ?? 0
        if width != 0 { ignore("a font's width") }
    }

    private mutating func apply(features value: Any) {
        for feature in value as? [[UIFontDescriptor.FeatureKey: Any]] ?? [[:]] {
            guard CGFloat(attribute: feature[.type]) == CGFloat(kNumberSpacingType) else {
                ignore("a font feature other than number spacing")
                continue
            }
            change {
                $0.hasTabularDigits = CGFloat(attribute: feature[.selector]) == CGFloat(kMonospacedNumbersSelector)
            }
        }
    }
}

extension CGFloat {
    /// Any kind of number in a dictionary of attributes. Linux does not bridge them to each other.
    init?(attribute value: Any?) {
        switch value {
        case let number as CGFloat: self = number
        case let number as any BinaryFloatingPoint: self = CGFloat(Double(number))
        case let number as any BinaryInteger: self = CGFloat(Double(number))
        case let number as NSNumber: self = CGFloat(number.doubleValue)
        default: return nil
        }
    }
}
