import CCairo
import Foundation
import LayoutshotDisplay

extension CairoPainter {
    /// Pixels come from outlines, because Cairo's versions agree on those and not on glyphs. A document gets real text.
    func paintText(_ text: TextBlock, color: RGBA, in box: CGRect) throws {
        var lacksEmoji: Bool = false
        try renderer.fonts.typeset(text, width: box.width) { typeset in
            let marks = try TextMarks(of: typeset, color: color, in: box, visible: visible)
            try paintMarks(marks.below)
            for (run, origin) in typeset.runs(in: box, visible: visible) {
                context.setSource(.solid(run.style.color ?? color))
                switch (target, run.isColor) {
                case (.pixels, false):
                    context.setOutline(of: run, at: origin)
                    GlyphLock.pausing { cairo_fill(context.pointer) }
                case (.document, true): lacksEmoji = true
                default: context.show(run, at: origin)
                }
            }
            try paintMarks(marks.above)
        }
        // Cairo would put emoji into a document at one pixel to a point.
        if lacksEmoji { try paint(renderer.emoji(of: text, in: box, visible: visible)) }
    }

    /// A shadow or an attachment may be one that another thread is drawing.
    private func paintMarks(_ commands: [Command]) throws {
        if !commands.isEmpty { try GlyphLock.pausing { try paint(commands) } }
    }
}

extension Context {
    func setOutline(of run: GlyphRun, at origin: CGPoint) {
        cairo_new_path(pointer)
        cairo_set_fill_rule(pointer, CAIRO_FILL_RULE_WINDING)
        applying(run.projection(to: origin)) { pango_cairo_glyph_string_path(pointer, run.font, run.glyphs) }
    }

    func show(_ run: GlyphRun, at origin: CGPoint) {
        applying(run.projection(to: origin)) {
            guard run.hasValidText else { return pango_cairo_show_glyph_string(pointer, run.font, run.glyphs) }
            pango_cairo_show_glyph_item(pointer, run.text, run.item)
        }
    }

    private func applying(_ projection: Projection, _ body: () -> Void) {
        saving {
            concatenate(projection)
            // FreeType refuses a size beyond 16 bits or near zero, and its refusal would spoil the context.
            var x: Double = Shaper.size
            var y: Double = Shaper.size
            cairo_user_to_device_distance(pointer, &x, &y)
            guard (0.01..<60000).contains(max(abs(x), abs(y))) else { return }
            cairo_move_to(pointer, 0, 0)
            body()
        }
    }
}
