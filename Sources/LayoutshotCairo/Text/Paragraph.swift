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
                    width: CGFloat(pango_glyph_string_get_width(run.pointee.glyphs)) / CGFloat(LAYOUTSHOT_PANGO_SCALE))
            }
        }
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
