import Foundation
import LayoutshotDisplay

/// The style of one run, with the faces that show it and the room that its lines need. Lengths are points.
final class RunFont {
    let style: TextBlock.Style
    /// Pango's name for its faces.
    let families: String
    let ascent: CGFloat
    let descent: CGFloat
    let leading: CGFloat
    private let chain: FontChain
    private let shaper: Shaper
    private lazy var letters: GlyphFit = standInFit(for: .letters)
    private lazy var digits: GlyphFit = standInFit(for: .digits)

    init(_ style: TextBlock.Style, chain: FontChain, shaper: Shaper) {
        self.style = style
        self.chain = chain
        self.shaper = shaper
        families = shaper.families(of: chain.faces)
        let size: CGFloat = style.font.size
        // A font of bitmaps reports the size that they are stored at.
        let isSystem: Bool = chain.faces[0] == chain.standIn || !chain.faces[0].hasOutlines
        let proportions: FontProportions = isSystem ? .system : shaper.proportions(of: chain.faces[0])
        let picture: TextBlock.Attachment? = style.attachment
        ascent =
            max(proportions.ascent * size, picture.map { $0.size.height - $0.descent } ?? 0) + max(0, style.rise)
        descent = max(proportions.descent * size, picture?.descent ?? 0) - min(0, style.rise)
        leading = isSystem ? style.font.leading : proportions.leading * size
    }

    var spaceWidth: CGFloat {
        let fit: GlyphFit = fit(for: " ")
        return (shaper.width(of: " ", in: chain.faces[0]) * fit.widthScale + fit.tracking) * style.font.size
            + style.tracking
    }

    /// Whether all printable ASCII digits share one fit, and so do all the other printable ASCII characters.
    var fitsASCIIInTwoWays: Bool {
        chain.faces[0].coversASCII && style.font.design != .monospaced && style.attachment == nil
    }

    /// Whether the user chose the face that shows `character`. Its lines are then as high as that font says.
    func isChosen(for character: Character) -> Bool {
        chain.faces[0] != chain.standIn && chain.face(for: character) == chain.faces[0]
    }

    func fit(for character: Character) -> GlyphFit {
        guard let face = chain.face(for: character) else { return GlyphFit() }
        guard face == chain.standIn else { return styled(GlyphFit(), for: face) }
        guard style.font.design == .monospaced else {
            return character.isASCII && character.isNumber ? digits : letters
        }
        var fit: GlyphFit = styled(
            GlyphFit(of: face, giving: String(character), width: SystemFontSample.monospacedAdvance, shaper: shaper),
            for: face)
        fit.features += ["kern 0", "liga 0"]
        return fit
    }

    private func standInFit(for sample: SystemFontSample) -> GlyphFit {
        guard let face = chain.standIn else { return GlyphFit() }
        let width: CGFloat = sample.width(size: style.font.size, weight: style.font.weight)
        return styled(GlyphFit(of: face, giving: sample.string, width: width, shaper: shaper), for: face)
    }

    private func styled(_ plain: GlyphFit, for face: Face) -> GlyphFit {
        var fit: GlyphFit = plain
        fit.isSlanted = style.font.isItalic && !face.isItalic && face == chain.faces[0]
        // Inter's contextual alternates would redraw 4x4, -> and => as other characters.
        if face.isInter || face.belongs(to: "Inter Display") { fit.features.append("calt 0") }
        if style.font.hasTabularDigits, style.font.design != .monospaced { fit.features.append("tnum 1") }
        return fit
    }
}
