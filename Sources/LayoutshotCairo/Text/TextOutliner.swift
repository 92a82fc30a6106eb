import CCairo
import Foundation
import LayoutshotDisplay

/// Turns glyphs into paths.
struct TextOutliner {
    private let context: Context

    init(fontSize: CGFloat) {
        // Cairo drops glyphs that lie far outside a surface, so this one has no bounds.
        let surface: OpaquePointer? = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nil)
        defer { cairo_surface_destroy(surface) }
        context = Context(surface: surface)
        // Cairo holds paths in 256ths of a pixel.
        context.concatenate(RasterGrid(resolution: SIMD2(repeating: 128 / fontSize)).projection)
    }

    func outline(of run: GlyphRun, at origin: CGPoint) throws -> [Path.Segment] {
        context.setOutline(of: run, at: .zero)
        try context.check()
        return context.copyPath(movedBy: origin)
    }
}

extension Context {
    fileprivate func copyPath(movedBy offset: CGPoint) -> [Path.Segment] {
        guard let path = cairo_copy_path(pointer) else { return [] }
        defer { cairo_path_destroy(path) }
        var segments: [Path.Segment] = []
        var index: Int = 0
        while index < path.pointee.num_data {
            let data: UnsafeMutablePointer<cairo_path_data_t> = path.pointee.data + index
            func point(_ place: Int) -> CGPoint {
                CGPoint(x: data[place].point.x + offset.x, y: data[place].point.y + offset.y)
            }
            switch data.pointee.header.type {
            case CAIRO_PATH_MOVE_TO:
                if case .move = segments.last { segments.removeLast() }
                segments.append(.move(point(1)))
            case CAIRO_PATH_LINE_TO: segments.append(.line(point(1)))
            case CAIRO_PATH_CURVE_TO: segments.append(.curve(control1: point(1), control2: point(2), end: point(3)))
            default: segments.append(.close)
            }
            index += Int(data.pointee.header.length)
        }
        return segments
    }
}
