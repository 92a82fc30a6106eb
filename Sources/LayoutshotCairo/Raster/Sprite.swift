import Foundation
import LayoutshotDisplay
import LayoutshotPixels

/// A raster placed on the page. Its pixels depend only on their distance from `x`, `y`, so moving a sprite by whole
/// pixels moves them unchanged.
struct Sprite: Hashable, Sendable {
    /// From the page, measured from `x`, `y`, to the raster.
    enum Mapping: Hashable, Sendable {
        case exact
        case stretch(Stretch)
        case warp(Projection)
    }

    var raster: Raster
    let mapping: Mapping
    var x: Int
    var y: Int

    /// - Parameters:
    ///   - map: From the drawing's points to the page's pixels. It must be drawable.
    ///   - scale: The page's pixels to a point.
    init(_ drawing: Drawing, map: Projection, scale: CGFloat) {
        // A scale in steps of 5% is one at which an element rests, and is worth a raster of its own.
        let steps: CGFloat = map.a / scale * 20
        let isResting: Bool = map.isUpright && map.a == map.d && abs(steps - steps.rounded()) < 1e-9 && steps > 0.5
        let isExact: Bool = isResting && steps <= 160
        let shift: SIMD2<Double> = map.isAffine ? SIMD2(map.tx, map.ty) : .zero
        // Four phases to a pixel are as many as the eye tells apart, and let rasters be used again.
        let precision: Double = isExact ? 4 : 256
        let rounded: SIMD2<Double> = (shift * precision).rounded(.toNearestOrEven) / precision
        let anchor: SIMD2<Double> = rounded.rounded(.down)
        x = Int(anchor.x)
        y = Int(anchor.y)
        if isExact {
            let resolution = SIMD2<Double>(repeating: scale * (steps.rounded() / 20))
            raster = Raster(drawing, on: RasterGrid(resolution: resolution, phase: rounded - anchor))
            mapping = .exact
            return
        }
        var local: Projection = map
        if map.isAffine {
            local.tx = rounded.x - anchor.x
            local.ty = rounded.y - anchor.y
        }
        let grid = RasterGrid(resolution: Self.resolution(of: drawing, map: map, scale: scale))
        raster = Raster(drawing, on: grid, isWhole: !map.isAffine)
        let back: Projection = local.inverse.then(raster.grid.projection)
        // Core Animation mixes linearly too. Only on a coarser page does that look soft.
        let stretch = Stretch(
            step: SIMD2(back.a, back.d), offset: SIMD2(back.tx, back.ty), isLinear: scale >= 3)
        mapping = map.isUpright ? .stretch(stretch) : .warp(back)
    }

    /// The pixels of the page that may be touched.
    var box: PixelRect {
        let back: Projection
        switch mapping {
        case .exact: return raster.box.moved(x: x, y: y)
        case .stretch(let map): back = Projection(a: map.step.x, d: map.step.y, tx: map.offset.x, ty: map.offset.y)
        case .warp(let map): back = map
        }
        let ink = CGRect(raster.box.grown(x: 2, y: 2))
        return PixelRect(around: back.inverse.boundsInFront(of: ink)).grown(x: 2, y: 2).moved(x: x, y: y)
    }

    /// At least as fine as the page shows the drawing, and in steps of √2, so that one raster serves a range of scales.
    private static func resolution(of drawing: Drawing, map: Projection, scale: CGFloat) -> SIMD2<Double> {
        let needed: SIMD2<Double> = map.magnification(of: drawing.bounds) / scale
        // A warp averages, and needs a finer source to stay sharp, most of all for text that is a few pixels high.
        let surplus: Double = map.isUpright ? 1 : scale < 2 ? 2 : 1.2
        func step(_ factor: Double) -> Double {
            min(8, exp2((2 * log2(factor * surplus) - 1e-6).rounded(.up) / 2)) * scale
        }
        let resolution = SIMD2<Double>(step(needed.x), step(needed.y))
        guard !map.isAffine else { return resolution }
        // In perspective a few pixels can show all of a drawing, so its raster has to be one piece.
        let size: SIMD2<Double> = resolution * SIMD2(drawing.bounds.width, drawing.bounds.height)
        return resolution * min(1, 8000 / size.max(), (4e6 / (size.x * size.y)).squareRoot())
    }
}

extension CGRect {
    init(_ pixels: PixelRect) {
        self.init(x: pixels.x, y: pixels.y, width: pixels.width, height: pixels.height)
    }
}
