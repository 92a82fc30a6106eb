import Foundation
import LayoutshotDisplay
import LayoutshotPixels

extension CairoPainter {
    /// Draws directly where the target allows it, and otherwise resamples a raster, as a turned layer is.
    func paint(_ commands: [Command], under projection: Projection) throws {
        guard let map = projection.drawable else { return }
        guard let inner = painter(inside: map) else {
            let layer = Layer(.drawing(Drawing(commands)), transform: map)
            if let picture = try renderer.flatten(layer, on: grid, visible: visible) { try paint(picture) }
            return
        }
        try context.saving {
            context.concatenate(map)
            try inner.paint(commands)
        }
    }

    /// Nil in perspective, and in a bitmap also when `map` turns or mirrors, since a grid can only be scaled and moved.
    private func painter(inside map: Projection) -> CairoPainter? {
        guard map.isAffine else { return nil }
        var inner: RasterGrid = grid
        var target: Target = target
        switch target {
        case .document:
            inner.resolution *= map.magnification(of: visible)
        case .pixels(let region):
            guard map.isUpright, map.a > 0, map.d > 0 else { return nil }
            let origin: SIMD2<Double> = grid.phase + grid.resolution * SIMD2(map.tx, map.ty)
            guard abs(origin.x) + abs(origin.y) < 1e15 else { return nil }
            let whole: SIMD2<Double> = origin.rounded(.down)
            inner = RasterGrid(resolution: grid.resolution * SIMD2(map.a, map.d), phase: origin - whole)
            target = .pixels(region.moved(x: -Int(whole.x), y: -Int(whole.y)))
        }
        return CairoPainter(
            context: context, renderer: renderer, target: target, grid: inner, visible: map.inverse.bounds(of: visible))
    }
}
