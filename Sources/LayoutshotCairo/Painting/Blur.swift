import Foundation
import LayoutshotDisplay
import LayoutshotPixels

/// Commands that are blurred together, as a shadow's filled path is.
struct Blur: Hashable, Sendable {
    let commands: [Command]
    /// Twice the standard deviation, in points.
    let radius: CGFloat
    /// When set, what lies outside it is taken to repeat its edge.
    let box: CGRect?

    var bounds: CGRect { Command.blurred(commands, blur: radius, within: box).bounds }

    /// `grid` with no more pixels to a point than the blur gains from.
    func coarsened(_ grid: RasterGrid) -> RasterGrid {
        var coarse: RasterGrid = grid
        coarse.resolution = grid.resolution.clamped(lowerBound: .zero, upperBound: SIMD2(repeating: 7 / radius))
        return coarse
    }

    /// Blurs on a grid so coarse that the deviation is 2 to 4 pixels, and enlarges that. The cost is the same for any
    /// blur.
    func draw(_ region: PixelRect, of grid: RasterGrid, with renderer: Renderer) throws -> Bitmap {
        let deviation: SIMD2<Double> = grid.resolution * (radius / 2)
        let factor: SIMD2<Double> = pointwiseMax((deviation / 2).rounded(.down), .one)
        let coarse = RasterGrid(resolution: grid.resolution / factor, phase: grid.phase / factor)
        let enlargement = Stretch(step: 1 / factor)
        // Three deviations, and a pixel for rounding.
        let needed: PixelRect = enlargement.source(of: region).grown(x: 13, y: 13)
        let shape: Bitmap = try sharp(needed, of: coarse, samples: factor.min() < 8 ? 1 : 3, with: renderer)
        // Coarse pixels have blurred the shape already, with a variance of a twelfth.
        let variance: SIMD2<Double> = (deviation * deviation - (factor * factor - 1) / 12) / (factor * factor)
        let soft: Bitmap = shape.blurred(across: variance.x.squareRoot(), down: variance.y.squareRoot())
        return box == nil
            ? soft.stretched(by: enlargement, region: region, x: needed.x, y: needed.y)
            : soft.enlarged(by: enlargement, region: region, x: needed.x, y: needed.y)
    }

    /// - Parameter samples: How many to take along each side of a pixel in the box. With one, the ground would show
    ///   through the seams of cells that are as small as a few pixels.
    private func sharp(_ region: PixelRect, of grid: RasterGrid, samples: Int, with renderer: Renderer) throws -> Bitmap
    {
        guard let box else { return try renderer.draw(commands, in: region, of: grid) }
        // Pixels that lie wholly in the box are free of whatever is outside it, such as the edge of the page.
        let touched: PixelRect = grid.pixels(around: box)
        let inner: PixelRect = touched.grown(x: touched.width > 2 ? -1 : 0, y: touched.height > 2 ? -1 : 0)
        let source: PixelRect = inner.intersection(region)
        guard !source.isEmpty else { return Bitmap(width: region.width, height: region.height) }
        let fine = RasterGrid(resolution: grid.resolution * Double(samples), phase: grid.phase * Double(samples))
        let area = PixelRect(
            x: source.x * samples, y: source.y * samples, width: source.width * samples, height: source.height * samples
        )
        return try renderer.draw(commands, in: area, of: fine).resized(width: source.width, height: source.height)
            .extended(to: region.moved(x: -source.x, y: -source.y))
    }
}
