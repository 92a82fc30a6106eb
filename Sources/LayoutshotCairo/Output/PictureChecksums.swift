import LayoutshotDisplay
import LayoutshotPixels

/// Finds the checksums of one renderer's pictures, on any number of threads, without ever holding a whole picture.
///
/// A band that an earlier picture also had is not drawn again.
package final class PictureChecksums: Sendable {
    package let renderer: Renderer
    private let bands: SharedCache<Strip.Look, [Checksum]> = .init(budget: 1_000) { _ in 1 }

    package init(renderer: Renderer) {
        self.renderer = renderer
    }

    /// The same as `renderer.bitmap(of: list).checksum`.
    package func checksum(of list: DisplayList) throws -> Checksum {
        let plan = try RasterPlan(list)
        var rows: [Checksum] = []
        for strip in Strip(plan.nodes, in: plan.page).split(height: PNGBand.height, offset: list.scrollPixels) {
            rows += try bands.value(for: strip.look) {
                try renderer.prepare(strip)
                return try renderer.draw(strip).rowChecksums
            }
        }
        return Checksum(rows: rows, width: plan.page.width)
    }
}
