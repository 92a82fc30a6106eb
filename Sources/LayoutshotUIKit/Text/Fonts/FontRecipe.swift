import Foundation
import LayoutshotCells
import LayoutshotDisplay
import LayoutshotLayout

/// All that a `UIFont` or a `UIFontDescriptor` stands for.
struct FontRecipe: Hashable, Sendable {
    /// How a font follows the text size.
    enum Scaling: Hashable, Sendable {
        case style(TextStyle)
        case metrics(TextStyle, base: CGFloat, maximum: CGFloat)
    }

    /// A warning about something that was asked for and is not drawn.
    struct Shortfall: Hashable, Sendable {
        let rule: DiagnosticRule
        let message: String
        let hint: String
    }

    private(set) var font: TextBlock.Font
    var scaling: Scaling?
    /// Nil for the system font.
    private(set) var face: FontFace?
    /// Each use warns of it, since an app may keep a font across scenes.
    var unmet: Shortfall?

    init(size: CGFloat, weight: Int = 400) {
        font = TextBlock.Font(size: size > 0 ? size : 12, weight: weight)
        font.design = .system
    }

    init(style: TextStyle, traits: Traits) {
        font = style.font(at: traits.textSize, idiom: traits.idiom)
        font.design = .system
        scaling = .style(style)
    }

    var proportions: FontProportions { face?.proportions ?? .system }
    var leading: CGFloat { face.map { $0.proportions.leading * font.size } ?? font.leading }

    /// The font for the engine.
    var lowered: TextBlock.Font {
        if let unmet { Host.current.warn(unmet.rule, unmet.message, hint: unmet.hint) }
        return font
    }

    /// Zero keeps the size. Another size no longer follows a text style.
    func sized(_ size: CGFloat) -> FontRecipe {
        guard size > 0, size != font.size else { return self }
        var copy: FontRecipe = self
        copy.font.size = size
        copy.font.leading = 0
        copy.scaling = nil
        return copy
    }

    /// The font at the text size of `traits`, if it follows one.
    func adjusted(to traits: Traits) -> FontRecipe {
        var copy: FontRecipe = self
        switch scaling {
        case .style(let style):
            let preferred: TextBlock.Font = style.font(at: traits.textSize, idiom: traits.idiom)
            copy.font.size = preferred.size
            copy.font.leading = preferred.leading
        case .metrics(let style, let base, let maximum):
            copy.font.size = min(style.scaledFontSize(base, at: traits.textSize, idiom: traits.idiom), maximum)
        case nil: break
        }
        return copy
    }

    /// Changes the font. A bundled one becomes the nearest face of its family.
    mutating func change(_ edit: (inout TextBlock.Font) -> Void) {
        let before: TextBlock.Font = font
        edit(&font)
        guard let family = face?.family, (before.weight, before.isItalic) != (font.weight, font.isItalic) else {
            return
        }
        AppFonts.face(inFamily: family, weight: font.weight, isItalic: font.isItalic).map { use($0) }
    }

    /// Takes the face or the family of that name. One that the app does not bundle leaves the system font in its place.
    mutating func choose(named name: String) {
        if let found = AppFonts.face(named: name) ?? AppFonts.face(inFamily: name, weight: 400, isItalic: false) {
            return use(found)
        }
        face = nil
        font.face = nil
        AppFonts.guessStyle(of: &font, fromName: name)
        guard !name.hasPrefix(".") else { return }
        unmet = Shortfall(
            rule: .unknownFont, message: "there is no font '\(name)', so the system font stands in",
            hint: "link its .ttf or .otf file with the app's files; the fonts that come with iOS are not here")
    }

    private mutating func use(_ chosen: FontFace) {
        face = chosen
        unmet = nil
        font.face = chosen.location
        font.weight = chosen.weight
        font.isItalic = chosen.isItalic
    }
}
