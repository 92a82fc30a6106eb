import Foundation
import TestSupport
import Testing

struct PangoDeclarationTests {
    /// A C compiler refuses a second declaration of a function that differs from the first.
    @Test func ourDeclarationsAgreeWithPangosHeaders() throws {
        let header: String = Project.root.appendingPathComponent("Sources/CCairo/pango_subset.h").path
        let text = try String(contentsOfFile: header, encoding: .utf8)
        let constants: [String] = text.matches(of: /LAYOUTSHOT_(\w+) = (\d+);/).map { "\($0.1) == \($0.2)" }
        let functions: [String] = text.matches(of: /\b((?:pango|g)_\w+)\(/).map { "sizeof(&\($0.1))" }
        let fields: [String] = [
            ("List", "GSList", "data", "data"), ("List", "GSList", "next", "next"),
            ("Line", "PangoLayoutLine", "runs", "runs"), ("Item", "PangoItem", "font", "analysis.font"),
            ("Item", "PangoItem", "flags", "analysis.flags"), ("Item", "PangoItem", "length", "length"),
            ("Line", "PangoLayoutLine", "start_index", "start_index"), ("Line", "PangoLayoutLine", "length", "length"),
            ("Attribute", "PangoAttribute", "start_index", "start_index"),
            ("Attribute", "PangoAttribute", "end_index", "end_index"),
            ("Glyphs", "PangoGlyphString", "num_glyphs", "num_glyphs"),
            ("Glyphs", "PangoGlyphString", "first_glyph", "glyphs"),
            ("Run", "PangoGlyphItem", "item", "item"), ("Run", "PangoGlyphItem", "glyphs", "glyphs"),
        ].map { "offsetof(Layoutshot\($0.0), \($0.2)) == offsetof(\($0.1), \($0.3))" }
        func assertions(_ claims: [String]) -> String { claims.map { "_Static_assert(\($0), \"\");\n" }.joined() }
        let folder = try ScratchFolder()
        let source: URL = try folder.write(
            """
            #include <pango/pangocairo.h>
            #include <pango/pangofc-fontmap.h>
            \(assertions(constants + functions))
            #define LAYOUTSHOT_HAS_PANGO_HEADERS
            #include "\(header)"
            \(assertions(fields + ["offsetof(PangoGlyphInfo, glyph) == 0"]))
            """, to: "check.c")
        let flags: [String] = try ProgramRun("pkg-config", ["--cflags", "pangocairo", "pangofc"]).output
            .split(whereSeparator: \.isWhitespace).map(String.init)
        let run = try ProgramRun("clang", ["-fsyntax-only", source.path] + flags)
        #expect(run.status == 0, "\(run.errors)")
        #expect(!constants.isEmpty && !functions.isEmpty)
    }
}
