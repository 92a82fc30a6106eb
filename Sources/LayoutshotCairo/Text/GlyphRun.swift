import CCairo
import Foundation
import LayoutshotDisplay

/// Glyphs of one face and style on one line. The pointers live as long as its paragraph. Lengths are points.
struct GlyphRun {
    /// The text of the whole paragraph.
    let text: UnsafePointer<CChar>?
    let item: OpaquePointer
    let font: OpaquePointer?
    let glyphs: OpaquePointer?
    let segment: ParagraphSource.Segment
    let isEllipsis: Bool
    let width: CGFloat
    /// Points to one of Pango's pixels.
    private let magnification: CGFloat
    private let bytes: Range<Int>

    init(
        _ run: UnsafePointer<LayoutshotRun>, of source: ParagraphSource, text: UnsafePointer<CChar>?,
        magnification: CGFloat
    ) {
        let shaped: LayoutshotItem = run.pointee.item.pointee
        self.text = text
        self.magnification = magnification
        item = OpaquePointer(run)
        font = shaped.font
        glyphs = run.pointee.glyphs
        bytes = Int(shaped.offset)..<Int(shaped.offset + shaped.length)
        segment = source.segment(at: bytes.lowerBound)
        isEllipsis = shaped.flags & LAYOUTSHOT_PANGO_ANALYSIS_FLAG_IS_ELLIPSIS != 0
        let ellipsis: CGFloat? = isEllipsis ? Self.widthOfOneGlyph(in: run.pointee) : nil
        let units: CGFloat = ellipsis ?? CGFloat(pango_glyph_string_get_width(run.pointee.glyphs))
        width = units / CGFloat(LAYOUTSHOT_PANGO_SCALE) * magnification
    }

    var style: TextBlock.Style { segment.font.style }
    var attachment: TextBlock.Attachment? { isEllipsis ? nil : style.attachment }
    var isColor: Bool { font != nil && Face.flag(FC_COLOR, of: pango_fc_font_get_pattern(font)) }

    /// Whether a PDF can hold its characters beside its glyphs.
    var hasValidText: Bool {
        guard let text else { return false }
        let raw = UnsafeRawBufferPointer(start: text + bytes.lowerBound, count: bytes.count)
        return !String(decoding: raw, as: UTF8.self).unicodeScalars.contains(
            where: \.properties.isNoncharacterCodePoint)
    }

    /// From Pango's pixels to points. Pango shapes at the fitted width, so only the height is left to scale.
    func projection(to origin: CGPoint) -> Projection {
        Projection(
            a: magnification, c: segment.fit.isSlanted ? -0.2 * heightScale : 0, d: heightScale, tx: origin.x,
            ty: origin.y)
    }

    /// How far its ink reaches above and below the baseline.
    var ink: (ascent: CGFloat, descent: CGFloat) {
        var box: [Int32] = [0, 0, 0, 0]
        box.withUnsafeMutableBufferPointer {
            pango_glyph_string_extents(glyphs, font, OpaquePointer($0.baseAddress), nil)
        }
        let scale: CGFloat = heightScale / CGFloat(LAYOUTSHOT_PANGO_SCALE)
        return (-CGFloat(box[1]) * scale + style.rise, CGFloat(box[1] + box[3]) * scale - style.rise)
    }

    private var heightScale: CGFloat { magnification * segment.fit.heightScale / segment.fit.widthScale }

    /// Pango widens an ellipsis to fill its line, which would leave a gap in right-to-left text and upset centring.
    private static func widthOfOneGlyph(in run: LayoutshotRun) -> CGFloat? {
        guard let glyphs = UnsafePointer<LayoutshotGlyphs>(run.glyphs)?.pointee, glyphs.num_glyphs == 1,
            glyphs.first_glyph.pointee <= 0xFFFF, let font = pango_cairo_font_get_scaled_font(run.item.pointee.font)
        else { return nil }
        var extents = cairo_text_extents_t()
        cairo_scaled_font_glyph_extents(
            font, [cairo_glyph_t(index: UInt(glyphs.first_glyph.pointee), x: 0, y: 0)], 1, &extents)
        return (extents.x_advance * CGFloat(LAYOUTSHOT_PANGO_SCALE)).rounded(.up)
    }
}
