import LayoutshotDisplay
import LayoutshotPixels

/// Cuts one renderer's pictures into bands that move with their content, and converts each, on any number of threads.
///
/// A band that an earlier picture also had is neither drawn nor converted again.
package final class BandCache<Band: Sendable>: Sendable {
    /// Is given the band's rows within a bitmap that also holds its margins, as far as they lie on the page.
    package typealias Conversion = @Sendable (Bitmap, _ rows: Range<Int>) -> Band

    private struct Key: Hashable {
        let look: Strip.Look
        let rows: Range<Int>
    }

    private let renderer: Renderer
    private let period: Int
    private let margin: Int
    private let convert: Conversion
    private let kept: SharedCache<Key, Band>

    /// - Parameters:
    ///   - period: Every band starts at a multiple of this many rows, which divides the height of a band.
    ///   - margin: How many rows above and below a band its conversion reads.
    ///   - pictureHeight: The rows of a picture, which decide how many bands are kept.
    package init(
        renderer: Renderer, period: Int = 1, margin: Int = 0, pictureHeight: Int, convert: @escaping Conversion
    ) {
        self.renderer = renderer
        self.period = period
        self.margin = margin
        self.convert = convert
        // Content lies in one of `period` ways across the bands, and it may take some frames until one recurs.
        kept = SharedCache(budget: (pictureHeight / PNGBand.height + 2) * 3 * period) { _ in 1 }
    }

    /// From the top.
    package func bands(of list: DisplayList) throws -> [Band] {
        let plan = try RasterPlan(list)
        let offset: Int = list.scrollPixels % PNGBand.height + PNGBand.height
        let page = Strip(plan.nodes, in: plan.page.grown(x: 0, y: margin))
        return try page.split(height: PNGBand.height, offset: offset - offset % period, overlap: 2 * margin).map {
            band in
            // The page ends where it does, and has no margin.
            let place: PixelRect = plan.page.moved(x: 0, y: margin - band.top)
                .intersection(PixelRect(width: band.look.width, height: band.look.height))
            let strip: Strip = place.height == band.look.height ? band : Strip(band.look.nodes, in: place)
            let rows: Range<Int> = margin - place.y..<band.look.height - margin - place.y
            return try kept.value(for: Key(look: strip.look, rows: rows)) {
                try renderer.prepare(strip)
                return convert(try renderer.draw(strip), rows)
            }
        }
    }
}
