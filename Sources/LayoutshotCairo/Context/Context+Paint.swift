import CCairo
import Foundation
import LayoutshotDisplay
import LayoutshotPixels

extension Context {
    func setSource(_ paint: Paint) {
        switch paint {
        case .solid(let color): cairo_set_source_rgba(pointer, color.red, color.green, color.blue, color.alpha)
        case .linear(let stops, let start, let end):
            setGradient(cairo_pattern_create_linear(0, 0, end.x - start.x, end.y - start.y), at: start, stops: stops)
        case .radial(let stops, let center, let radius):
            setGradient(cairo_pattern_create_radial(0, 0, 0, 0, 0, radius), at: center, stops: stops)
        }
    }

    func setLineStyle(_ style: LineStyle) {
        let cap: cairo_line_cap_t =
            switch style.cap {
            case .butt: CAIRO_LINE_CAP_BUTT
            case .round: CAIRO_LINE_CAP_ROUND
            case .square: CAIRO_LINE_CAP_SQUARE
            }
        let join: cairo_line_join_t =
            switch style.join {
            case .miter: CAIRO_LINE_JOIN_MITER
            case .round: CAIRO_LINE_JOIN_ROUND
            case .bevel: CAIRO_LINE_JOIN_BEVEL
            }
        cairo_set_line_width(pointer, style.width)
        cairo_set_line_cap(pointer, cap)
        cairo_set_line_join(pointer, join)
        cairo_set_miter_limit(pointer, style.miterLimit)
        let dashes: [Double] = style.drawableDashes.map { Double($0) }
        cairo_set_dash(pointer, dashes, Int32(clamping: dashes.count), style.drawableDashPhase)
    }

    /// Makes `bitmap` the source during `body`, pixel for pixel, with its corner at `x`, `y` of the surface.
    func withSource(_ bitmap: Bitmap, x: Int, y: Int, _ body: () -> Void) {
        bitmap.pixels.withUnsafeBytes { bytes in
            let surface: OpaquePointer? = Self.wrap(bytes, width: bitmap.width, height: bitmap.height)
            defer { cairo_surface_destroy(surface) }
            var matrix: cairo_matrix_t = cairo_matrix_t()
            cairo_get_matrix(pointer, &matrix)
            saving {
                cairo_identity_matrix(pointer)
                cairo_set_source_surface(pointer, surface, Double(x), Double(y))
                cairo_set_matrix(pointer, &matrix)
                body()
            }
        }
    }

    /// Gradients drift when their coordinates are large, so each is made at the origin and moved.
    private func setGradient(_ pattern: OpaquePointer?, at origin: CGPoint, stops: [GradientStop]) {
        defer { cairo_pattern_destroy(pattern) }
        for stop in stops {
            let color: RGBA = stop.color
            cairo_pattern_add_color_stop_rgba(pattern, stop.location, color.red, color.green, color.blue, color.alpha)
        }
        var matrix: cairo_matrix_t = cairo_matrix_t(xx: 1, yx: 0, xy: 0, yy: 1, x0: -origin.x, y0: -origin.y)
        cairo_pattern_set_matrix(pattern, &matrix)
        cairo_set_source(pointer, pattern)
    }
}
