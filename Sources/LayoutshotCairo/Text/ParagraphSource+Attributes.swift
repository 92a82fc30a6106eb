import CCairo
import Foundation
import LayoutshotDisplay

extension ParagraphSource {
    /// Gives `layout` the text, with its fonts, spacing and hyphens.
    func write(to layout: OpaquePointer?, units: PangoUnits) {
        let list: OpaquePointer? = pango_attr_list_new()
        defer { pango_attr_list_unref(list) }
        func insert(_ attribute: OpaquePointer?, over bytes: Range<Int>) {
            let fields: UnsafeMutablePointer<LayoutshotAttribute>? = .init(attribute)
            fields?.pointee.start_index = UInt32(bytes.lowerBound)
            fields?.pointee.end_index = UInt32(bytes.upperBound)
            pango_attr_list_insert(list, attribute)
        }
        for segment in segments {
            let style: TextBlock.Style = segment.font.style
            insert(pango_attr_family_new(segment.font.families), over: segment.bytes)
            let size: Int32 = max(64, units.units(style.font.size * segment.fit.widthScale))
            insert(pango_attr_size_new_absolute(size), over: segment.bytes)
            let spacing: Int32 = units.spacing(of: segment)
            if spacing != 0 { insert(pango_attr_letter_spacing_new(spacing), over: segment.bytes) }
            if !segment.fit.features.isEmpty {
                insert(pango_attr_font_features_new(segment.fit.features.joined(separator: ",")), over: segment.bytes)
            }
            guard let attachment = style.attachment else { continue }
            let box: [Int32] = [0, 0, units.units(max(0, attachment.size.width), atMost: 100), 0]
            box.withUnsafeBufferPointer {
                let rectangle: OpaquePointer? = .init($0.baseAddress)
                insert(pango_attr_shape_new(rectangle, rectangle), over: segment.bytes)
            }
        }
        for bytes in rangesBetweenSoftHyphens { insert(pango_attr_insert_hyphens_new(0), over: bytes) }
        pango_layout_set_attributes(layout, list)
        pango_layout_set_text(layout, string, -1)
    }

    /// Pango would put a hyphen wherever it breaks a word. UIKit does so only at a soft hyphen.
    private var rangesBetweenSoftHyphens: [Range<Int>] {
        guard !string.isPrintableASCII else { return [0..<string.utf8.count] }
        var ranges: [Range<Int>] = []
        var start: Int = 0
        for piece in string.unicodeScalars.split(separator: "\u{AD}", omittingEmptySubsequences: false) {
            let end: Int = start + Substring(piece).utf8.count
            if end > start { ranges.append(start..<end) }
            start = end + "\u{AD}".utf8.count
        }
        return ranges
    }
}
