import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// A font that is still being described.
open class UIFontDescriptor: NSObject, @unchecked Sendable {
    let recipe: FontRecipe

    init(_ recipe: FontRecipe) { self.recipe = recipe }

    public override convenience init() { self.init(FontRecipe(size: 12)) }
    public convenience init(name: String, size: CGFloat) { self.init(fontAttributes: [.name: name, .size: size]) }

    public convenience init(fontAttributes attributes: [AttributeName: Any] = [:]) {
        self.init(FontRecipe(size: 12).adding(attributes))
    }

    open class func preferredFontDescriptor(withTextStyle style: UIFont.TextStyle) -> UIFontDescriptor {
        preferredFontDescriptor(withTextStyle: style, compatibleWith: nil)
    }

    open class func preferredFontDescriptor(
        withTextStyle style: UIFont.TextStyle, compatibleWith traitCollection: UITraitCollection?
    ) -> UIFontDescriptor {
        UIFontDescriptor(FontRecipe(style: style.style, traits: (traitCollection ?? .current).traits))
    }

    open var pointSize: CGFloat { recipe.font.size }

    open var postscriptName: String {
        let weights: [String] = [
            "Ultralight", "Thin", "Light", "Regular", "Medium", "Semibold", "Bold", "Heavy", "Black",
        ]
        return recipe.face?.names.first
            ?? ".SFUI-\(weights[recipe.font.weight / 100 - 1])\(recipe.font.isItalic ? "Italic" : "")"
    }

    open var symbolicTraits: SymbolicTraits {
        var traits: SymbolicTraits = recipe.font.weight >= 600 ? .traitBold : []
        if recipe.font.isItalic { traits.insert(.traitItalic) }
        if recipe.font.design == .monospaced { traits.insert(.traitMonoSpace) }
        return traits
    }

    open var fontAttributes: [AttributeName: Any] {
        let traits: [TraitKey: Any] = [
            .weight: UIFont.Weight(css: recipe.font.weight).rawValue, .symbolic: symbolicTraits.rawValue,
        ]
        var attributes: [AttributeName: Any] = [.size: pointSize, .traits: traits]
        attributes[.name] = recipe.face?.names.first
        if case .style(let style) = recipe.scaling { attributes[.textStyle] = UIFont.TextStyle(style).rawValue }
        return attributes
    }

    open func object(forKey attribute: AttributeName) -> Any? { fontAttributes[attribute] }
    open func withSize(_ size: CGFloat) -> UIFontDescriptor { UIFontDescriptor(recipe.sized(size)) }
    open func withFamily(_ family: String) -> UIFontDescriptor { addingAttributes([.family: family]) }
    open func withFace(_ face: String) -> UIFontDescriptor { addingAttributes([.face: face]) }

    open func addingAttributes(_ attributes: [AttributeName: Any] = [:]) -> UIFontDescriptor {
        UIFontDescriptor(recipe.adding(attributes))
    }

    open func withSymbolicTraits(_ traits: SymbolicTraits) -> UIFontDescriptor? {
        var changed: FontRecipe = recipe
        changed.apply(traits)
        return UIFontDescriptor(changed)
    }

    open func withDesign(_ design: SystemDesign) -> UIFontDescriptor? {
        guard recipe.face == nil else { return nil }
        var changed: FontRecipe = recipe
        changed.change {
            $0.design = design == .monospaced ? .monospaced : .system
            $0.family = design == .serif ? "Noto Serif" : nil
        }
        if design == .rounded { changed.ignore("the rounded design", hint: "the plain system font stands in") }
        if design == .serif { changed.ignore("the serif design", hint: "Noto Serif stands in, with its own sizes") }
        return UIFontDescriptor(changed)
    }

    open override func isEqual(_ object: Any?) -> Bool { (object as? UIFontDescriptor)?.recipe == recipe }
    open override var hash: Int { recipe.hashValue }
}
