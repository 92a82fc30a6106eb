import CCairo
import Foundation
import LayoutshotDisplay

/// A vector PDF that is written page by page. The same pages give the same bytes.
package final class PDFDocument {
    /// The longest side that viewers accept, in points.
    package static let longestSide: CGFloat = 14_400

    private final class Sink {
        let write: (Data) throws -> Void
        var buffer: Data = .init()

        init(_ write: @escaping (Data) throws -> Void) {
            self.write = write
        }
    }

    private let renderer: Renderer
    private let sink: Sink
    private let surface: OpaquePointer?
    private let pictures: EmbeddedPictures = .init()

    /// `write` gets the file in pieces, during `add` and `finish`.
    package init(renderer: Renderer, title: String? = nil, write: @escaping (Data) throws -> Void) throws {
        self.renderer = renderer
        sink = Sink(write)
        surface = cairo_pdf_surface_create_for_stream(
            { sink, bytes, count in
                if let sink, let bytes {
                    Unmanaged<Sink>.fromOpaque(sink).takeUnretainedValue().buffer.append(bytes, count: Int(count))
                }
                return CAIRO_STATUS_SUCCESS
            }, Unmanaged.passUnretained(sink).toOpaque(), 1, 1)
        // Cairo would otherwise read the clock.
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z")
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Layoutshot")
        if let title { cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title.replacingNoncharacters) }
        try Context.check(cairo_surface_status(surface))
    }

    deinit {
        withExtendedLifetime(sink) { GlyphLock.holding { cairo_surface_destroy(surface) } }
    }

    /// Adds a page, or several when `list` is taller or wider than `longestSide`.
    package func add(_ list: DisplayList) throws {
        try list.checkSize()
        let side: CGFloat = Self.longestSide
        guard (list.size.width / side).rounded(.up) * (list.size.height / side).rounded(.up) <= 1_000 else {
            throw DrawingError(
                "one picture would take more than the limit of 1,000 PDF pages", hint: "draw less of it at once")
        }
        for y in stride(from: 0, to: list.size.height, by: side) {
            for x in stride(from: 0, to: list.size.width, by: side) {
                try addPage(
                    of: list,
                    showing: CGRect(
                        x: x, y: y, width: min(side, list.size.width - x), height: min(side, list.size.height - y)))
            }
        }
    }

    package func finish() throws {
        GlyphLock.holding { cairo_surface_finish(surface) }
        try flush()
    }

    private func addPage(of list: DisplayList, showing page: CGRect) throws {
        cairo_pdf_surface_set_size(surface, page.width, page.height)
        let context = Context(surface: surface)
        context.concatenate(Projection(tx: -page.minX, ty: -page.minY))
        for layer in list.layers { try paint(layer, in: context, grid: list.documentGrid, visible: page) }
        GlyphLock.holding { cairo_show_page(context.pointer) }
        try context.check()
        try flush()
    }

    private func paint(_ layer: Layer, in context: Context, grid: RasterGrid, visible: CGRect) throws {
        func painter(seeing visible: CGRect) -> CairoPainter {
            CairoPainter(
                context: context, renderer: renderer, target: .document(pictures), grid: grid, visible: visible)
        }
        guard layer.opacity > 0, let map = layer.transform.drawable else { return }
        guard map.isAffine else {
            return try renderer.flatten(layer, on: grid, visible: visible).map {
                try painter(seeing: visible).paint($0)
            } ?? ()
        }
        guard let shown = layer.part(in: visible, map: map) else { return }
        try context.saving {
            context.concatenate(map)
            if let clip = layer.clip { context.clip(to: painter(seeing: shown).confine(clip)) }
            try context.fading(to: layer.opacity) {
                switch layer.content {
                case .drawing(let drawing): try painter(seeing: shown).paint(drawing.commands)
                case .group(let layers):
                    for inner in layers { try paint(inner, in: context, grid: grid, visible: shown) }
                }
            }
        }
    }

    private func flush() throws {
        try Context.check(cairo_surface_status(surface))
        defer { sink.buffer = Data() }
        if !sink.buffer.isEmpty { try sink.write(sink.buffer) }
    }
}

extension Layer {
    /// What `visible`, in the parent's coordinates, shows of this layer, in its own; nil for nothing. `map` is its
    /// affine transform.
    func part(in visible: CGRect, map: Projection) -> CGRect? {
        var shown: CGRect = map.inverse.bounds(of: visible)
        if let clip { shown = shown.intersection(clip.bounds) }
        if case .drawing(let drawing) = content { shown = shown.intersection(drawing.bounds) }
        return shown.isEmpty ? nil : shown
    }
}
