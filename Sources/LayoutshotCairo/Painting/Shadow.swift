import Foundation
import LayoutshotDisplay
import LayoutshotPixels

/// A filled path, blurred.
struct Shadow: Hashable, Sendable {
    let path: Path
    let color: RGBA
    /// Twice the standard deviation, in points.
    let blur: CGFloat

    /// The pixels to a point beyond which the shadow gains nothing.
    var detail: SIMD2<Double> { SIMD2(repeating: 7 / blur) }

    /// Blurs on a grid so coarse that the deviation is 2 to 4 pixels, and enlarges that. The cost is the same for any
    /// blur.
    func draw(_ region: PixelRect, of grid: RasterGrid) throws -> Bitmap {
        let deviation: SIMD2<Double> = grid.resolution * (blur / 2)
        let factor: SIMD2<Double> = pointwiseMax((deviation / 2).rounded(.down), .one)
        let coarse = RasterGrid(resolution: grid.resolution / factor, phase: grid.phase / factor)
        let enlargement = Stretch(step: 1 / factor)
        // Three deviations, and a pixel for rounding.
        let needed: PixelRect = enlargement.source(of: region).grown(x: 13, y: 13)
        let shape: Bitmap = try Context.draw(needed, of: coarse) { context in
            context.setSource(.solid(color))
            context.fill(path.confined(to: coarse.points(of: needed), margin: coarse.safeMargin))
        }
        // Coarse pixels have blurred the shape already, with a variance of a twelfth.
        let variance: SIMD2<Double> = (deviation * deviation - (factor * factor - 1) / 12) / (factor * factor)
        return shape.blurred(across: variance.x.squareRoot(), down: variance.y.squareRoot())
            .stretched(by: enlargement, region: region, x: needed.x, y: needed.y)
    }
}
