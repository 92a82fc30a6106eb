import CCairo
import Foundation
import LayoutshotDisplay

/// A Pango context that sees some faces and nothing else.
///
/// Nothing is hinted, so text of every size is shaped at `size` and scaled. That also keeps the longest text within
/// Pango's 32-bit lengths.
final class Shaper {
    static let size: CGFloat = 16

    private struct Sample: Hashable {
        let string: Exact
        let face: Face
    }

    let context: OpaquePointer?
    private let faces: [Face]
    private var knownProportions: [Face: FontProportions] = [:]
    private var knownWidths: [Sample: CGFloat] = [:]

    /// Without this rule a font of bitmaps, as the emoji are, is drawn at the size they are stored at.
    private static let bitmapScaling: String = """
        <fontconfig><match target="font">
          <test name="outline"><bool>false</bool></test>
          <edit name="factor"><divide>
            <name target="pattern">pixelsize</name><name target="font">pixelsize</name>
          </divide></edit>
          <edit name="matrix"><matrix>
            <name>factor</name><double>0</double><double>0</double><name>factor</name>
          </matrix></edit>
        </match></fontconfig>
        """

    init(faces: [Face], language: String, isRightToLeft: Bool) {
        self.faces = faces
        let map: OpaquePointer? = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT)
        let configuration: OpaquePointer? = Self.configuration(holding: faces)
        pango_fc_font_map_set_config(map, configuration)
        context = pango_font_map_create_context(map)
        FcConfigDestroy(configuration)
        g_object_unref(UnsafeMutableRawPointer(map))
        pango_context_set_language(context, pango_language_from_string(language.isEmpty ? "en" : language))
        pango_context_set_base_dir(
            context, isRightToLeft ? LAYOUTSHOT_PANGO_DIRECTION_RTL : LAYOUTSHOT_PANGO_DIRECTION_LTR)
        Self.turnOffHinting(in: context)
        describing(faces) { pango_context_set_font_description(context, $0) }
    }

    deinit {
        g_object_unref(UnsafeMutableRawPointer(context))
    }

    /// Pango's name for these faces, in this order.
    func families(of chosen: [Face]) -> String {
        chosen.compactMap { faces.firstIndex(of: $0) }.map(Self.family).joined(separator: ",")
    }

    func proportions(of face: Face) -> FontProportions {
        if let known = knownProportions[face] { return known }
        guard let font = describing([face], { pango_context_load_font(context, $0) }) else { return .system }
        defer { g_object_unref(UnsafeMutableRawPointer(font)) }
        guard let scaled = pango_cairo_font_get_scaled_font(font) else { return .system }
        func height(of letter: String) -> CGFloat {
            var ink = cairo_text_extents_t()
            cairo_scaled_font_text_extents(scaled, letter, &ink)
            return -ink.y_bearing / Self.size
        }
        var extents = cairo_font_extents_t()
        cairo_scaled_font_extents(scaled, &extents)
        let found = FontProportions(
            ascent: extents.ascent / Self.size, descent: extents.descent / Self.size,
            leading: max(0, extents.height - extents.ascent - extents.descent) / Self.size, capHeight: height(of: "H"),
            xHeight: height(of: "x"))
        knownProportions[face] = found
        return found
    }

    /// The width of a short string in ems. It is remembered.
    func width(of string: String, in face: Face) -> CGFloat {
        let sample = Sample(string: Exact(string), face: face)
        if let known = knownWidths[sample] { return known }
        let layout: OpaquePointer? = pango_layout_new(context)
        defer { g_object_unref(UnsafeMutableRawPointer(layout)) }
        describing([face]) { pango_layout_set_font_description(layout, $0) }
        pango_layout_set_text(layout, string, -1)
        var units: Int32 = 0
        pango_layout_get_size(layout, &units, nil)
        let width: CGFloat = CGFloat(units) / CGFloat(LAYOUTSHOT_PANGO_SCALE) / Self.size
        knownWidths[sample] = width
        return width
    }

    private static func family(at place: Int) -> String { "face\(place)" }

    /// Each face becomes a family of its own, which leaves Fontconfig no choice to make.
    private static func configuration(holding faces: [Face]) -> OpaquePointer? {
        let configuration: OpaquePointer? = FcConfigCreate()
        if faces.contains(where: \.isColor) { FcConfigParseAndLoadFromMemory(configuration, bitmapScaling, 1) }
        FcConfigBuildFonts(configuration)
        for (place, face) in faces.enumerated() {
            let pattern: OpaquePointer? = FcPatternDuplicate(face.pattern)
            FcPatternDel(pattern, FC_FAMILY)
            FcPatternDel(pattern, FC_FAMILYLANG)
            FcPatternAddString(pattern, FC_FAMILY, family(at: place))
            // Pango asks for this family when it meets an emoji.
            if face.isColor { FcPatternAddString(pattern, FC_FAMILY, "emoji") }
            FcFontSetAdd(FcConfigGetFonts(configuration, FcSetSystem), pattern)
        }
        return configuration
    }

    private static func turnOffHinting(in context: OpaquePointer?) {
        let options: OpaquePointer? = cairo_font_options_create()
        defer { cairo_font_options_destroy(options) }
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
        pango_cairo_context_set_font_options(context, options)
        pango_context_set_round_glyph_positions(context, 0)
    }

    private func describing<Value>(_ chosen: [Face], _ body: (OpaquePointer?) -> Value) -> Value {
        let description: OpaquePointer? = pango_font_description_new()
        defer { pango_font_description_free(description) }
        pango_font_description_set_family(description, families(of: chosen))
        pango_font_description_set_absolute_size(description, Double(Self.size) * Double(LAYOUTSHOT_PANGO_SCALE))
        return body(description)
    }
}
