import CCairo
import Foundation
import LayoutshotDisplay
import LayoutshotPixels

/// A Cairo drawing context.
final class Context {
    let pointer: OpaquePointer?

    init(surface: OpaquePointer?) {
        pointer = cairo_create(surface)
    }

    deinit {
        cairo_destroy(pointer)
    }

    /// Draws `region` of `grid`. `body` works in points.
    static func draw(_ region: PixelRect, of grid: RasterGrid, body: (Context) throws -> Void) throws -> Bitmap {
        var bitmap = Bitmap(width: region.width, height: region.height)
        try bitmap.pixels.withUnsafeMutableBytes { bytes in
            let surface: OpaquePointer? = wrap(
                UnsafeRawBufferPointer(bytes), width: region.width, height: region.height)
            defer { cairo_surface_destroy(surface) }
            let context = Context(surface: surface)
            context.concatenate(grid.projection(for: region))
            try body(context)
            cairo_surface_flush(surface)
            try context.check()
        }
        return bitmap
    }

    /// A surface over a bitmap's bytes, which must outlive it.
    static func wrap(_ bytes: UnsafeRawBufferPointer, width: Int, height: Int) -> OpaquePointer? {
        cairo_image_surface_create_for_data(
            UnsafeMutablePointer(mutating: bytes.baseAddress?.assumingMemoryBound(to: UInt8.self)), CAIRO_FORMAT_ARGB32,
            Int32(clamping: width), Int32(clamping: height), Int32(clamping: width * 4))
    }

    /// After one failure a context silently draws nothing more.
    func check() throws {
        try Self.check(cairo_status(pointer))
    }

    static func check(_ status: cairo_status_t) throws {
        guard status != CAIRO_STATUS_SUCCESS else { return }
        throw DrawingError(
            "Cairo could not draw: \(String(cString: cairo_status_to_string(status)))", isEnvironmental: true)
    }

    func saving(_ body: () throws -> Void) rethrows {
        cairo_save(pointer)
        defer { cairo_restore(pointer) }
        try body()
    }

    /// Draws `body` aside, and makes the result the source.
    func setSource(drawing body: () throws -> Void) rethrows {
        cairo_push_group(pointer)
        defer { cairo_pop_group_to_source(pointer) }
        try body()
    }

    /// Draws `body`, faded as a whole.
    func fading(to opacity: Double, _ body: () throws -> Void) rethrows {
        guard opacity < 1 else { return try body() }
        try setSource(drawing: body)
        cairo_paint_with_alpha(pointer, opacity)
    }

    /// Draws `body` as far as what `mask` draws is opaque.
    func draw(_ body: () throws -> Void, maskedBy mask: () throws -> Void) rethrows {
        try setSource(drawing: mask)
        let pattern: OpaquePointer? = cairo_pattern_reference(cairo_get_source(pointer))
        defer { cairo_pattern_destroy(pattern) }
        try setSource(drawing: body)
        cairo_mask(pointer, pattern)
    }

    /// `map` must be affine and invertible.
    func concatenate(_ map: Projection) {
        var matrix: cairo_matrix_t = cairo_matrix_t(xx: map.a, yx: map.b, xy: map.c, yy: map.d, x0: map.tx, y0: map.ty)
        cairo_transform(pointer, &matrix)
    }

    func setPath(_ path: Path) {
        cairo_new_path(pointer)
        cairo_set_fill_rule(pointer, path.usesEvenOddRule ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
        for segment in path.segments {
            switch segment {
            case .move(let point): cairo_move_to(pointer, point.x, point.y)
            case .line(let point): cairo_line_to(pointer, point.x, point.y)
            case .curve(let first, let second, let end):
                cairo_curve_to(pointer, first.x, first.y, second.x, second.y, end.x, end.y)
            case .close: cairo_close_path(pointer)
            }
        }
    }

    func clip(to path: Path) {
        setPath(path)
        cairo_clip(pointer)
    }

    func fill(_ path: Path) {
        setPath(path)
        cairo_fill(pointer)
    }
}
