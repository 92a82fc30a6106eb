import LayoutshotDisplay
import LayoutshotPixels

/// Finds the checksums of one renderer's pictures, on any number of threads, without ever holding a whole picture.
package final class PictureChecksums: Sendable {
    package let renderer: Renderer
    private let bands: BandCache<[Checksum]>

    package init(renderer: Renderer) {
        self.renderer = renderer
        // Checksums are small, so there is room for the bands of several devices.
        bands = BandCache(renderer: renderer, pictureHeight: 10_000) { band, _ in band.rowChecksums }
    }

    /// The same as `renderer.bitmap(of: list).checksum`.
    package func checksum(of list: DisplayList) throws -> Checksum {
        Checksum(rows: Array(try bands.bands(of: list).joined()), width: try list.pixelSize.width)
    }
}
