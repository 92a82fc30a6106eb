import Foundation
import LayoutshotCairo
import LayoutshotDisplay
import LayoutshotPixels

/// Draws pages in order and hands their bytes on. Only drawing and encoding leave the caller's thread.
struct PictureWriter {
    /// Takes the bytes of one file.
    struct Sink {
        var write: (Data) throws -> Void
        var finish: () throws -> Void
    }

    /// Calls its argument with each page in turn.
    typealias Pages = ((DisplayList) throws -> Void) throws -> Void

    /// Above this a picture is streamed in strips, rather than held whole as the frames of a sequence are.
    private static let sequencePixels: Double = 16e6

    let format: PictureKind
    let renderer: Renderer
    /// Of a PDF.
    let title: String
    var jobs: Int = 1
    /// Of a JPEG.
    var quality: Int = RenderOptions().quality
    /// Whether a size in pixels was asked for, which a PDF or an SVG then states as its own.
    var countsPixels: Bool = false
    var largestPixelCount: Double = .infinity
    /// The file of each page.
    let names: [String]
    let open: (_ name: String) throws -> Sink

    /// - Parameters:
    ///   - pages: One for each name.
    ///   - progress: Is told how many pages are done.
    func write(_ pages: @escaping Pages, progress: (Int) -> Void = { _ in }) throws {
        if format == .png, names.count > 1, largestPixelCount <= Self.sequencePixels {
            return try writeSequence(pages, progress: progress)
        }
        let lastPages: [String: Int] = Dictionary(zip(names, 0...), uniquingKeysWith: { $1 })
        var unfinished: [String: (document: PDFDocument, sink: Sink)] = [:]
        var index: Int = 0
        try pages { drawn in
            let page: DisplayList = countsPixels && !format.hasPixels ? drawn.inPixels : drawn
            let name: String = names[index]
            let begun: (document: PDFDocument, sink: Sink)? = unfinished.removeValue(forKey: name)
            let sink: Sink = try begun?.sink ?? open(name)
            switch format {
            case .png: try renderer.writePNG(of: page, jobs: jobs, to: sink.write)
            case .jpeg: try sink.write(jpeg(of: page))
            case .svg: try sink.write(renderer.svg(of: page))
            case .pdf:
                let document: PDFDocument =
                    try begun?.document ?? PDFDocument(renderer: renderer, title: title, write: sink.write)
                try document.add(page)
                if lastPages[name] == index { try document.finish() } else { unfinished[name] = (document, sink) }
            }
            if unfinished[name] == nil { try sink.finish() }
            index += 1
            progress(index)
        }
    }

    private func jpeg(of page: DisplayList) throws -> Data {
        try format.check(size: page.size, scale: page.scale)
        if let data = try renderer.bitmap(of: page).jpeg(quality: quality) { return data }
        throw LayoutshotError(.cannotDraw, "the picture cannot be compressed as JPEG", cause: .environment)
    }

    private func writeSequence(_ pages: @escaping Pages, progress: (Int) -> Void) throws {
        let sequence = PNGSequence(jobs: jobs)
        var begun: Int = 0
        var done: Int = 0
        var reported: Int = 0
        // The sequence keeps its closures for later, so they cannot hold `progress`.
        func report() {
            for count in reported..<done { progress(count + 1) }
            reported = done
        }
        try pages { page in
            // A file that is written at once costs the kernel less than joining its bands costs us.
            try sequence.add(page, drawnBy: renderer) { [name = names[begun]] (png: Data) in
                let sink: Sink = try open(name)
                try sink.write(png)
                try sink.finish()
                done += 1
            }
            begun += 1
            report()
        }
        try sequence.finish()
        report()
    }
}

extension PictureWriter {
    /// A writer for the pages of `plan`.
    init(plan: RenderPlan, names: [String], open: @escaping (_ name: String) throws -> Sink) {
        self.init(
            format: plan.format, renderer: plan.resources.renderer, title: plan.name, jobs: plan.jobs,
            quality: plan.options.quality, countsPixels: plan.options.presentation.size != nil,
            largestPixelCount: plan.largestPixelCount, names: names, open: open)
    }
}

extension DisplayList {
    /// The same picture with a point for each of its pixels.
    fileprivate var inPixels: DisplayList {
        DisplayList(
            size: CGSize(width: (size.width * scale).rounded(), height: (size.height * scale).rounded()), scale: 1,
            layers: [Layer(.group(layers), transform: Projection(a: scale, d: scale))])
    }
}

extension PictureWriter.Sink {
    /// A file on disk. `inputs` is consulted last of all, since a cell made by a closure names its image only when drawn.
    init(path: String, sparing inputs: InputFiles) throws {
        let file = try OutputFile(path)
        self.init(
            write: { try file.write($0) },
            finish: {
                try inputs.protect(from: path)
                try file.commit()
            })
    }
}
