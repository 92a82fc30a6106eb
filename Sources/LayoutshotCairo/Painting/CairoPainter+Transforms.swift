import Foundation
import LayoutshotDisplay
import LayoutshotPixels

extension CairoPainter {
    /// Draws directly where the target allows it, and otherwise resamples a raster, as a turned layer is.
    func paint(_ commands: [Command], under projection: Projection) throws {
        guard let map = projection.drawable else { return }
        if case .pixels(let region) = target, map.isAffine, abs(map.a) + abs(map.d) < 1e-9 * min(abs(map.b), abs(map.c))
        {
            return try paint(commands, quarterTurnedBy: map, in: region)
        }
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

    /// A quarter turn takes pixels to pixels, so it is drawn on the turned grid and loses no sharpness.
    private func paint(_ commands: [Command], quarterTurnedBy map: Projection, in region: PixelRect) throws {
        let shown: PixelRect = grid.pixels(around: map.bounds(of: Command.bounds(of: commands))).intersection(region)
        guard !shown.isEmpty else { return }
        // From this grid's pixels to the turned one's.
        let turn = Projection(a: 0, b: map.c < 0 ? -1 : 1, c: map.b < 0 ? -1 : 1, d: 0)
        let whole: Projection = map.then(grid.projection).then(turn)
        let turned = RasterGrid(resolution: SIMD2(whole.a, whole.d), phase: SIMD2(whole.tx, whole.ty))
        let source = PixelRect(around: turn.bounds(of: CGRect(shown)))
        let warp = Warp(u: SIMD3(0, turn.c, 0), v: SIMD3(turn.b, 0, 0), w: SIMD3(0, 0, 1))
        let bitmap: Bitmap = try renderer.draw(commands, in: source, of: turned)
            .warped(by: warp, region: shown, x: source.x, y: source.y)
        try paint(Picture(key: nil, bitmap: bitmap, box: grid.points(of: shown)))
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
