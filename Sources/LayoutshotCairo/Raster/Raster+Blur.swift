import LayoutshotDisplay
import LayoutshotPixels

extension Raster {
    /// The blur that fills the raster, if that is all there is to it, as with a bar's backing.
    var soleBlur: Blur? {
        guard drawing.commands.count == 1, case .blurred(let commands, let radius, let area?) = drawing.commands[0],
            radius > 0, box.isModest, PixelRect(exactly: grid.projection.bounds(of: area), within: box) == box
        else { return nil }
        return Blur(commands: commands, radius: radius, box: area)
    }
}

extension Renderer {
    /// `part` of a raster that has a `soleBlur`. Only the coarse rows are kept, since the rest serve one band.
    func enlarge(_ blur: Blur, of raster: Raster, part: PixelRect) throws -> Bitmap {
        let key: Picture.Key = .coarseBlur(raster)
        let rows: Bitmap = try cache(for: key).value(for: key) {
            try blur.drawRows(raster.box, of: raster.grid, with: self)
        }
        return blur.heighten(rows, to: raster.box, of: raster.grid, part: part)
    }
}
