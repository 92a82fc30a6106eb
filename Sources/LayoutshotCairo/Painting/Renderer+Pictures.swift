import Foundation
import LayoutshotDisplay
import LayoutshotPixels

extension Renderer {
    func picture(of blur: Blur, on grid: RasterGrid, visible: CGRect) throws -> Picture {
        let region: PixelRect = grid.pixels(around: blur.bounds).worthDrawing(visible: grid.pixels(around: visible))
        return try picture(.blur(blur, grid, region), in: grid.points(of: region)) {
            region.isEmpty ? Bitmap(width: 0, height: 0) : try blur.draw(region, of: grid, with: self)
        }
    }

    /// Only the colour glyphs of `text`, sharp enough for print.
    func emoji(of text: TextBlock, in box: CGRect, visible: CGRect) throws -> Picture {
        let shown: CGRect = Command.text(text, .black, in: box).bounds.intersection(visible)
        let resolution: Double = min(128 / text.font.size, 4096 / max(1, shown.width, shown.height))
        let grid = RasterGrid(resolution: SIMD2(repeating: resolution))
        let region: PixelRect = grid.pixels(around: shown)
        let key: Picture.Key = .emoji(text, x: box.minX, y: box.minY, width: box.width, region)
        return try picture(key, in: grid.points(of: region)) {
            try Context.draw(region, of: grid) { context in
                try fonts.typeset(text, width: box.width) { typeset in
                    for (run, origin) in typeset.runs(in: box, visible: shown) where run.isColor {
                        context.show(run, at: origin)
                    }
                }
            }
        }
    }

    func cache(for key: Picture.Key) -> SharedCache<Picture.Key, Bitmap> {
        switch key {
        case .tile(let raster, _) where raster.drawing.isFleeting: fleetingBitmaps
        case .blur(let blur, _, _) where blur.box != nil: fleetingBitmaps
        case .coarseBlur: fleetingBitmaps
        default: bitmaps
        }
    }

    func picture(_ key: Picture.Key, in box: CGRect, make: () throws -> Bitmap) rethrows -> Picture {
        Picture(key: key, bitmap: try cache(for: key).value(for: key, make: make), box: box)
    }
}
