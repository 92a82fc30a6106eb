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
        guard box == nil else {
            return heighten(try drawRows(region, of: grid, with: renderer), to: region, of: grid, part: region)
        }
        let (soft, place): (Bitmap, PixelRect) = try drawCoarsely(region, of: grid, with: renderer)
        return soft.stretched(by: enlargement(to: grid), region: region, x: place.x, y: place.y)
    }

    /// The first half of `draw` for a blur in a box: coarse rows at their full width.
    func drawRows(_ region: PixelRect, of grid: RasterGrid, with renderer: Renderer) throws -> Bitmap {
        let (soft, place): (Bitmap, PixelRect) = try drawCoarsely(region, of: grid, with: renderer)
        return soft.widened(by: enlargement(to: grid), region: region, x: place.x, y: place.y)
    }

    /// The second half, for any `part` of `region`.
    func heighten(_ rows: Bitmap, to region: PixelRect, of grid: RasterGrid, part: PixelRect) -> Bitmap {
        rows.heightened(by: enlargement(to: grid), region: region, part: part)
    }

    private func drawCoarsely(_ region: PixelRect, of grid: RasterGrid, with renderer: Renderer) throws -> (
        Bitmap, PixelRect
    ) {
        let deviation: SIMD2<Double> = grid.resolution * (radius / 2)
        let factor: SIMD2<Double> = reduction(of: grid)
        let coarse = RasterGrid(resolution: grid.resolution / factor, phase: grid.phase / factor)
        // Three deviations, and a pixel for rounding.
        let needed: PixelRect = enlargement(to: grid).source(of: region).grown(x: 13, y: 13)
        let shape: Bitmap = try sharp(needed, of: coarse, samples: factor.min() < 8 ? 1 : 3, with: renderer)
        // Coarse pixels have blurred the shape already, with a variance of a twelfth.
        let variance: SIMD2<Double> = (deviation * deviation - (factor * factor - 1) / 12) / (factor * factor)
        return (shape.blurred(across: variance.x.squareRoot(), down: variance.y.squareRoot()), needed)
    }

    /// The pixels of `grid` to a coarse one.
    private func reduction(of grid: RasterGrid) -> SIMD2<Double> {
        pointwiseMax((grid.resolution * (radius / 4)).rounded(.down), .one)
    }

    private func enlargement(to grid: RasterGrid) -> Stretch { Stretch(step: 1 / reduction(of: grid)) }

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
