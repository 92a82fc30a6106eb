import CCairo
import Foundation

/// A Pango context that sees some faces and nothing else.
///
/// Nothing is hinted, so text of every size is shaped at `size` and scaled. That also keeps the longest text within
/// Pango's 32-bit lengths.
final class Shaper {
    static let size: CGFloat = 16

    let context: OpaquePointer?
    /// How far the baseline lies below the middle of a line, at `size`. Only the first face counts.
    let baselineDrop: CGFloat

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
        Self.choose(families: faces.indices.map(Self.family), in: context)
        baselineDrop = Self.measureBaselineDrop(in: context)
    }

    deinit {
        g_object_unref(UnsafeMutableRawPointer(context))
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

    private static func choose(families: [String], in context: OpaquePointer?) {
        let description: OpaquePointer? = pango_font_description_new()
        defer { pango_font_description_free(description) }
        pango_font_description_set_family(description, families.joined(separator: ","))
        pango_font_description_set_absolute_size(description, Double(size) * Double(LAYOUTSHOT_PANGO_SCALE))
        pango_context_set_font_description(context, description)
    }

    private static func measureBaselineDrop(in context: OpaquePointer?) -> CGFloat {
        guard let font = pango_context_load_font(context, pango_context_get_font_description(context)) else { return 0 }
        defer { g_object_unref(UnsafeMutableRawPointer(font)) }
        guard let scaled = pango_cairo_font_get_scaled_font(font) else { return 0 }
        var extents: cairo_font_extents_t = cairo_font_extents_t()
        cairo_scaled_font_extents(scaled, &extents)
        return (extents.ascent - extents.descent) / 2
    }
}
