import Foundation
import LayoutshotDisplay
import LayoutshotPixels

extension Renderer {
    /// `layer` as pixels, for formats that have no perspective; nil when none of it lies in `visible`.
    ///
    /// `visible` and the picture's box are in the coordinates of the layer's parent.
    func flatten(_ layer: Layer, on grid: RasterGrid, visible: CGRect) throws -> Picture? {
        let map: Projection = grid.projection
        let plan: RasterPlan = RasterPlan(
            [layer], map: map, scale: grid.resolution.x, page: grid.pixels(around: visible))
        guard let first = plan.nodes.first else { return nil }
        let region: PixelRect = plan.nodes.reduce(first.box) { $0.union($1.box) }
        guard region.area <= 32 << 20, max(region.width, region.height) <= 16384 else {
            return try flatten(layer, on: RasterGrid(resolution: grid.resolution / 2), visible: visible)
        }
        return Picture(key: nil, bitmap: try draw(Strip(plan.nodes, in: region)), box: grid.points(of: region))
    }
}

extension DisplayList {
    /// The pixels of the pictures in a PDF or SVG, which are looked at enlarged.
    var documentGrid: RasterGrid { RasterGrid(resolution: SIMD2(repeating: max(3, scale))) }
}
