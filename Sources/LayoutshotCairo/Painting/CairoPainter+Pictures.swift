import CCairo
import Foundation
import LayoutshotDisplay
import LayoutshotPixels

extension CairoPainter {
    func paintBlur(_ blur: Blur) throws {
        guard blur.radius > 0 else {
            return try paint(
                blur.box.map { [.group(blur.commands, clip: Path(rectangle: $0), opacity: 1)] } ?? blur.commands)
        }
        var grid: RasterGrid = grid
        // A viewer enlarges a soft picture as well as we can.
        if case .document = target, blur.box == nil { grid = blur.coarsened(grid) }
        try paint(renderer.picture(of: blur, on: grid, visible: visible), inside: blur.box)
    }

    /// Shifts a kept raster, which softens it by up to half a pixel. The blur that follows hides that.
    func paint(_ drawing: Drawing, at origin: CGPoint) throws {
        let raster = Raster(drawing, on: RasterGrid(resolution: grid.resolution))
        guard case .pixels = target, raster.isWhole, !raster.box.isEmpty else {
            return try paint(drawing.commands.moved(by: origin))
        }
        let bitmap: Bitmap = try renderer.bitmap(of: raster, tile: raster.box)
        let box: CGRect = raster.grid.points(of: raster.box).offsetBy(dx: origin.x, dy: origin.y)
        bitmap.pixels.withUnsafeBytes { bytes in
            let surface: OpaquePointer? = Context.wrap(bytes, width: bitmap.width, height: bitmap.height)
            defer { cairo_surface_destroy(surface) }
            context.saving {
                context.concatenate(Picture(key: nil, bitmap: bitmap, box: box).projection)
                cairo_set_source_surface(context.pointer, surface, 0, 0)
                cairo_pattern_set_filter(cairo_get_source(context.pointer), CAIRO_FILTER_BILINEAR)
                cairo_paint(context.pointer)
            }
        }
    }

    func paintImage(_ name: ImageName, in box: CGRect) throws {
        switch target {
        case .pixels: try paint(renderer.picture(of: name, in: box, on: grid, visible: visible), inside: box)
        case .document: try paint(renderer.wholePicture(of: name, in: box, on: grid))
        }
    }

    func paint(_ picture: Picture, inside box: CGRect? = nil) throws {
        let bitmap: Bitmap = picture.bitmap
        guard !bitmap.pixels.isEmpty else { return }
        context.saving {
            context.setPath(confine(Path(rectangle: box ?? picture.box)))
            switch target {
            case .pixels(let region):
                let place: PixelRect = grid.pixels(around: picture.box).moved(x: -region.x, y: -region.y)
                context.withSource(bitmap, x: place.x, y: place.y) { cairo_fill(context.pointer) }
            case .document(let embedded):
                let surface: OpaquePointer? = embedded.surface(for: picture)
                defer { cairo_surface_destroy(surface) }
                context.concatenate(picture.projection)
                cairo_set_source_surface(context.pointer, surface, 0, 0)
                cairo_fill(context.pointer)
            }
        }
    }
}
