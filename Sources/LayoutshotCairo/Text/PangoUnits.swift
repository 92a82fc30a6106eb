import CCairo
import Foundation

/// Converts between points and the whole units of one block of text, whose largest font is shaped at `Shaper.size`.
struct PangoUnits {
    /// Points to one of Pango's pixels.
    let magnification: CGFloat

    init(fontSize: CGFloat) {
        magnification = fontSize / Shaper.size
    }

    /// Held to `ems` of the largest font, so that no sum of lengths overflows.
    func units(_ points: CGFloat, atMost ems: CGFloat = 10_000) -> Int32 {
        let limit: CGFloat = ems * Shaper.size
        return Int32((min(max(points / magnification, -limit), limit) * CGFloat(LAYOUTSHOT_PANGO_SCALE)).rounded())
    }

    func points(_ units: Int32) -> CGFloat {
        CGFloat(units) / CGFloat(LAYOUTSHOT_PANGO_SCALE) * magnification
    }

    /// Pango's width for a line; -1 for no limit.
    func lineWidth(_ points: CGFloat) -> Int32 {
        // The spare unit lets text fit its own measured width, whatever rounding that went through.
        let units: CGFloat = (max(0, points / magnification) * CGFloat(LAYOUTSHOT_PANGO_SCALE)).rounded() + 1
        return units < 2e9 ? Int32(units) : -1
    }

    func spacing(of segment: ParagraphSource.Segment) -> Int32 {
        guard segment.font.style.attachment == nil else { return 0 }
        return units(segment.fit.tracking * segment.font.style.font.size + segment.font.style.tracking, atMost: 8)
    }
}
