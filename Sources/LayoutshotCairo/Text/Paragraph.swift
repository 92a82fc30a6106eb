import CCairo
import Foundation

/// A paragraph that Pango has broken into lines. Lengths are at `Shaper.size`.
final class Paragraph {
    /// Glyphs of one font. The pointers live as long as the paragraph.
    struct Run {
        let text: UnsafePointer<CChar>?
        let item: OpaquePointer
        let font: OpaquePointer?
        let glyphs: OpaquePointer?
        let width: CGFloat

        var isColor: Bool { font != nil && Face.flag(FC_COLOR, of: pango_fc_font_get_pattern(font)) }
    }

    /// The runs of each line, from left to right.
    let lines: [[Run]]
    private let layout: OpaquePointer?

    /// - Parameter lineLimit: 0 for any number.
    init(_ string: String, width: CGFloat, lineLimit: Int, shaper: Shaper) {
        layout = pango_layout_new(shaper.context)
        // The spare unit lets text fit its own measured width, whatever rounding that went through.
        let units: CGFloat = (max(0, width) * CGFloat(LAYOUTSHOT_PANGO_SCALE)).rounded() + 1
        pango_layout_set_width(layout, units < 2e9 ? Int32(units) : -1)
        pango_layout_set_wrap(layout, LAYOUTSHOT_PANGO_WRAP_WORD_CHAR)
        if lineLimit > 0 {
            pango_layout_set_ellipsize(layout, LAYOUTSHOT_PANGO_ELLIPSIZE_END)
            pango_layout_set_height(layout, -Int32(clamping: lineLimit))
        }
        let attributes: OpaquePointer? = pango_attr_list_new()
        pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(0))
        pango_layout_set_attributes(layout, attributes)
        pango_attr_list_unref(attributes)
        pango_layout_set_text(layout, string, -1)
        lines = Self.readLines(of: layout)
    }

    deinit {
        g_object_unref(UnsafeMutableRawPointer(layout))
    }

    var isTruncated: Bool { pango_layout_is_ellipsized(layout) != 0 }
    var lacksGlyphs: Bool { pango_layout_get_unknown_glyphs_count(layout) > 0 }

    private static func readLines(of layout: OpaquePointer?) -> [[Run]] {
        elements(of: pango_layout_get_lines_readonly(layout), as: LayoutshotLine.self).map { line in
            elements(of: line.pointee.runs, as: LayoutshotRun.self).map { run in
                Run(
                    text: pango_layout_get_text(layout), item: OpaquePointer(run), font: run.pointee.item.pointee.font,
                    glyphs: run.pointee.glyphs,
                    width: width(of: run.pointee))
            }
        }
    }

    /// Pango widens an ellipsis to fill its line, which would leave a gap in right-to-left text and upset centring.
    private static func width(of run: LayoutshotRun) -> CGFloat {
        guard run.item.pointee.flags & LAYOUTSHOT_PANGO_ANALYSIS_FLAG_IS_ELLIPSIS != 0,
            let glyphs = UnsafePointer<LayoutshotGlyphs>(run.glyphs)?.pointee, glyphs.num_glyphs == 1,
            glyphs.first_glyph.pointee <= 0xFFFF, let font = pango_cairo_font_get_scaled_font(run.item.pointee.font)
        else { return CGFloat(pango_glyph_string_get_width(run.glyphs)) / CGFloat(LAYOUTSHOT_PANGO_SCALE) }
        var extents: cairo_text_extents_t = cairo_text_extents_t()
        cairo_scaled_font_glyph_extents(
            font, [cairo_glyph_t(index: UInt(glyphs.first_glyph.pointee), x: 0, y: 0)], 1, &extents)
        return (extents.x_advance * CGFloat(LAYOUTSHOT_PANGO_SCALE)).rounded(.up) / CGFloat(LAYOUTSHOT_PANGO_SCALE)
    }

    private static func elements<Element>(of list: OpaquePointer?, as type: Element.Type) -> [UnsafePointer<Element>] {
        var elements: [UnsafePointer<Element>] = []
        var next: OpaquePointer? = list
        while let link = UnsafePointer<LayoutshotList>(next)?.pointee {
            elements.append(UnsafePointer(link.data.assumingMemoryBound(to: type)))
            next = link.next
        }
        return elements
    }
}
