import Foundation
import LayoutshotDisplay

/// The system font, which Inter stands in for, or one of the app's own.
open class UIFont: NSObject, @unchecked Sendable {
    let recipe: FontRecipe

    init(_ recipe: FontRecipe) { self.recipe = recipe }

    public override convenience init() { self.init(FontRecipe(size: 12)) }

    /// It is never nil: the system font stands in for one that is missing, with a warning.
    public convenience init?(name: String, size: CGFloat) {
        self.init(descriptor: UIFontDescriptor(name: name, size: size), size: size)
    }

    public convenience init(descriptor: UIFontDescriptor, size: CGFloat) {
        self.init(descriptor.recipe.sized(size))
        _ = recipe.lowered
    }

    open class var systemFontSize: CGFloat { 14 }
    open class var smallSystemFontSize: CGFloat { 12 }
    open class var labelFontSize: CGFloat { 17 }
    open class var buttonFontSize: CGFloat { 18 }
    open class var familyNames: [String] { Set(AppFonts.faces.map(\.family)).sorted() }

    open class func fontNames(forFamilyName family: String) -> [String] {
        AppFonts.faces.filter { $0.family == family }.compactMap(\.names.first)
    }

    open class func systemFont(ofSize size: CGFloat) -> UIFont { UIFont(FontRecipe(size: size)) }
    open class func boldSystemFont(ofSize size: CGFloat) -> UIFont { systemFont(ofSize: size, weight: .semibold) }
    open class func italicSystemFont(ofSize size: CGFloat) -> UIFont { system(size, .regular) { $0.isItalic = true } }
    open class func systemFont(ofSize size: CGFloat, weight: Weight) -> UIFont { system(size, weight) { _ in } }

    open class func systemFont(ofSize size: CGFloat, weight: Weight, width: Width) -> UIFont {
        let descriptor: UIFontDescriptor = systemFont(ofSize: size, weight: weight).fontDescriptor
        return UIFont(
            descriptor: descriptor.addingAttributes([.traits: [UIFontDescriptor.TraitKey.width: width]]), size: 0)
    }

    open class func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
        system(size, weight) { $0.hasTabularDigits = true }
    }

    open class func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
        system(size, weight) { $0.design = .monospaced }
    }

    open class func preferredFont(forTextStyle style: TextStyle) -> UIFont {
        preferredFont(forTextStyle: style, compatibleWith: nil)
    }

    open class func preferredFont(forTextStyle style: TextStyle, compatibleWith traits: UITraitCollection?) -> UIFont {
        UIFont(UIFontDescriptor.preferredFontDescriptor(withTextStyle: style, compatibleWith: traits).recipe)
    }

    open var pointSize: CGFloat { recipe.font.size }
    open var ascender: CGFloat { pointSize * recipe.proportions.ascent }
    open var descender: CGFloat { -pointSize * recipe.proportions.descent }
    open var lineHeight: CGFloat { ascender - descender }
    open var leading: CGFloat { recipe.leading }
    open var capHeight: CGFloat { pointSize * recipe.proportions.capHeight }
    open var xHeight: CGFloat { pointSize * recipe.proportions.xHeight }
    open var familyName: String { recipe.face?.family ?? ".AppleSystemUIFont" }
    open var fontName: String { fontDescriptor.postscriptName }
    open var fontDescriptor: UIFontDescriptor { UIFontDescriptor(recipe) }

    open func withSize(_ size: CGFloat) -> UIFont { UIFont(recipe.sized(size)) }

    open override func isEqual(_ object: Any?) -> Bool { (object as? UIFont)?.recipe == recipe }
    open override var hash: Int { recipe.hashValue }
    open override var description: String { "\(fontName) \(pointSize)" }

    /// From 100 to 900.
    var cssWeight: Int { recipe.font.weight }

    private static func system(_ size: CGFloat, _ weight: Weight, _ edit: (inout TextBlock.Font) -> Void) -> UIFont {
        var recipe = FontRecipe(size: size, weight: weight.css)
        recipe.change(edit)
        return UIFont(recipe)
    }
}
