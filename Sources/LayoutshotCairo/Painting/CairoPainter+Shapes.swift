import CCairo
import Foundation
import LayoutshotDisplay
import LayoutshotPixels

extension CairoPainter {
    func fill(_ path: Path, with paint: Paint) {
        context.setPath(confine(path))
        use(paint, in: path.bounds) { cairo_fill(context.pointer) }
    }

    func stroke(_ path: Path, with paint: Paint, style: LineStyle) {
        guard style.width > 0 else { return }
        context.setPath(path.confined(to: visible, margin: 2 * style.reach + grid.safeMargin))
        context.setLineStyle(style)
        use(paint, in: Command.line(path, paint, style).bounds) { cairo_stroke(context.pointer) }
    }

    /// Makes `paint` the source for what `body` draws inside `box`.
    private func use(_ paint: Paint, in box: CGRect, body: () -> Void) {
        if case .pixels(let region) = target {
            let place: PixelRect = grid.pixels(around: box).intersection(region)
            if let bitmap = paint.gradient(place, of: grid) {
                return context.withSource(bitmap, x: place.x - region.x, y: place.y - region.y, body)
            }
        }
        context.setSource(paint.confined(to: visible))
        body()
    }
}

extension Paint {
    /// Working out a ramp takes longer than drawing a small shape with it.
    private static let ramps: SharedCache<[GradientStop], Gradient> = .init(budget: 512) { _ in 1 }

    /// The pixels of a gradient; nil for a paint that is all one colour.
    fileprivate func gradient(_ region: PixelRect, of grid: RasterGrid) -> Bitmap? {
        func draw(_ shape: Gradient.Shape, _ stops: [GradientStop], origin: CGPoint, slope: SIMD2<Double>) -> Bitmap? {
            guard slope.sum().isFinite else { return nil }
            let ramp: Gradient = Self.ramps.value(for: stops) {
                Gradient(
                    stops.sorted { $0.location < $1.location }.map {
                        Gradient.Stop(
                            SIMD4($0.color.red, $0.color.green, $0.color.blue, $0.color.alpha), at: $0.location)
                    })
            }
            let corner: SIMD2<Double> = -grid.phase / grid.resolution - SIMD2(origin.x, origin.y)
            return ramp.draw(
                shape, region: region, map: Stretch(step: slope / grid.resolution, offset: corner * slope))
        }
        switch self {
        case .solid: return nil
        case .linear(let stops, let start, let end):
            let line = SIMD2<Double>(end.x - start.x, end.y - start.y)
            return draw(.linear, stops, origin: start, slope: line / (line * line).sum())
        case .radial(let stops, let center, let radius):
            return draw(.radial, stops, origin: center, slope: SIMD2(repeating: 1 / max(0, radius)))
        }
    }
}
