import CCairo
import Foundation
import LayoutshotDisplay

/// A paragraph that Pango has broken into lines. Lengths are points.
final class Paragraph {
    struct Line {
        /// From left to right.
        let runs: [GlyphRun]
        /// The room before the first glyph.
        let bearing: CGFloat
        /// From the start of the line to the end of its last letter's spacing.
        let width: CGFloat
        /// The space that it was wrapped at, which is measured but not aligned.
        let hangingSpace: CGFloat
        /// From the leading edge.
        let indent: CGFloat
    }

    let source: ParagraphSource
    let lines: [Line]
    let isTruncated: Bool
    private let layout: OpaquePointer?

    /// - Parameter lineLimit: 0 for any number.
    init(_ source: ParagraphSource, of text: TextBlock, width: CGFloat, lineLimit: Int, shaper: Shaper) {
        let units = PangoUnits(fontSize: text.font.size)
        let style: TextBlock.ParagraphStyle = source.font.style.paragraph
        let runsOn: Bool = text.overflow == .clip && text.lineLimit == 1
        let room: CGFloat = style.trailingEdge(in: width) - min(style.firstLineIndent, style.headIndent)
        self.source = source
        layout = pango_layout_new(shaper.context)
        pango_layout_set_width(layout, runsOn ? -1 : units.lineWidth(room))
        pango_layout_set_wrap(
            layout, text.overflow == .characters ? LAYOUTSHOT_PANGO_WRAP_CHAR : LAYOUTSHOT_PANGO_WRAP_WORD_CHAR)
        if lineLimit > 0, let mode = text.overflow.ellipsis {
            pango_layout_set_ellipsize(layout, mode)
            pango_layout_set_height(layout, -Int32(clamping: lineLimit))
        }
        Self.apply(style, to: layout, units: units)
        source.write(to: layout, units: units)
        let all: [Line] = Self.readLines(of: layout, source: source, units: units)
        lines = lineLimit > 0 ? Array(all.prefix(lineLimit)) : all
        isTruncated =
            pango_layout_is_ellipsized(layout) != 0 || lines.count < all.count
            || (runsOn && all.contains { $0.width > room })
    }

    deinit {
        g_object_unref(UnsafeMutableRawPointer(layout))
    }

    var style: TextBlock.ParagraphStyle { source.font.style.paragraph }
    var lacksGlyphs: Bool { pango_layout_get_unknown_glyphs_count(layout) > 0 }

    private static func apply(_ style: TextBlock.ParagraphStyle, to layout: OpaquePointer?, units: PangoUnits) {
        pango_layout_set_indent(layout, units.units(style.firstLineIndent - style.headIndent))
        pango_layout_set_justify(layout, style.isJustified ? 1 : 0)
        guard !style.tabStops.isEmpty else { return }
        let tabs: OpaquePointer? = pango_tab_array_new(Int32(style.tabStops.count), 0)
        defer { pango_tab_array_free(tabs) }
        for (index, stop) in style.tabStops.sorted().enumerated() {
            let location: Int32 = units.units(stop - min(style.firstLineIndent, style.headIndent))
            pango_tab_array_set_tab(tabs, Int32(index), LAYOUTSHOT_PANGO_TAB_LEFT, max(Int32(index) + 1, location))
        }
        pango_layout_set_tabs(layout, tabs)
    }

    private static func readLines(of layout: OpaquePointer?, source: ParagraphSource, units: PangoUnits) -> [Line] {
        let text: UnsafePointer<CChar>? = pango_layout_get_text(layout)
        let style: TextBlock.ParagraphStyle = source.font.style.paragraph
        let lines: [UnsafePointer<LayoutshotLine>] = elements(
            of: pango_layout_get_lines_readonly(layout), as: LayoutshotLine.self)
        func spacing(of run: GlyphRun?) -> Int32 {
            run.map { $0.isEllipsis ? 0 : units.spacing(of: $0.segment) } ?? 0
        }
        return lines.enumerated().map { number, line in
            let runs: [GlyphRun] = elements(of: line.pointee.runs, as: LayoutshotRun.self).map {
                GlyphRun($0, of: source, text: text, magnification: units.magnification)
            }
            // Pango spaces letters on both sides and trims the ends of a line. UIKit keeps all of the spacing.
            let trimmed: Int32 = spacing(of: runs.first) / 2 + spacing(of: runs.last) - spacing(of: runs.last) / 2
            let end = Int(line.pointee.start_index + line.pointee.length)
            let hangs: Bool = number < lines.count - 1 && end > 0 && text?[end - 1] == CChar(UInt8(ascii: " "))
            return Line(
                runs: runs, bearing: runs.first.map { $0.segment.fit.tracking * $0.style.font.size / 2 } ?? 0,
                width: runs.reduce(units.points(trimmed)) { $0 + $1.width },
                hangingSpace: hangs ? source.segment(at: end - 1).font.spaceWidth : 0,
                indent: number == 0 ? style.firstLineIndent : style.headIndent)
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

extension TextBlock.Overflow {
    var ellipsis: PangoEllipsizeMode? {
        switch self {
        case .head: LAYOUTSHOT_PANGO_ELLIPSIZE_START
        case .middle: LAYOUTSHOT_PANGO_ELLIPSIZE_MIDDLE
        case .tail: LAYOUTSHOT_PANGO_ELLIPSIZE_END
        case .words, .characters, .clip: nil
        }
    }
}

extension TextBlock.ParagraphStyle {
    /// Where lines end in a box `width` wide, from its leading edge.
    func trailingEdge(in width: CGFloat) -> CGFloat {
        tailIndent > 0 ? min(width, tailIndent) : width + tailIndent
    }
}
