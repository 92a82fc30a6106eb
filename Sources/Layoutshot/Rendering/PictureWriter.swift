import Foundation
import LayoutshotCairo
import LayoutshotDisplay

/// Draws the pages of a plan in order and hands their bytes on. Only drawing and encoding leave the caller's thread.
struct PictureWriter {
    /// Takes the bytes of one file.
    struct Sink {
        var write: (Data) throws -> Void
        var finish: () throws -> Void
    }

    /// Above this a picture is streamed in strips, rather than held whole as the frames of a sequence are.
    private static let sequencePixels: Double = 16e6

    let plan: RenderPlan
    /// The file of each page.
    let names: [String]
    let open: (_ name: String) throws -> Sink

    private var renderer: Renderer { plan.resources.renderer }

    /// - Parameter progress: Is told how many pages are done.
    func write(progress: (Int) -> Void = { _ in }) throws {
        switch plan.format {
        case .png where plan.pageCount > 1 && plan.largestPixelCount <= Self.sequencePixels:
            try writeSequence(progress: progress)
        case .png:
            try writeEach(progress: progress) { page, sink in
                try renderer.writePNG(of: page.list, jobs: plan.jobs, scrollPixels: page.scrollPixels, to: sink.write)
            }
        case .svg:
            try writeEach(progress: progress) { page, sink in try sink.write(renderer.svg(of: page.list)) }
        case .pdf:
            try writeDocuments(progress: progress)
        }
    }

    private func writeEach(progress: (Int) -> Void, encode: (RenderPlan.Page, Sink) throws -> Void) throws {
        try plan.forEachPage { page in
            let sink: Sink = try open(names[page.index])
            try encode(page, sink)
            try sink.finish()
            progress(page.index + 1)
        }
    }

    private func writeSequence(progress: (Int) -> Void) throws {
        let sequence = PNGSequence(jobs: plan.jobs)
        var done: Int = 0
        var reported: Int = 0
        // The sequence keeps its closures for later, so they cannot hold `progress`.
        func report() {
            for count in reported..<done { progress(count + 1) }
            reported = done
        }
        try plan.forEachPage { page in
            try sequence.add(page.list, drawnBy: renderer, scrollPixels: page.scrollPixels) {
                [name = names[page.index]] png in
                let sink: Sink = try open(name)
                try sink.write(png)
                try sink.finish()
                done += 1
            }
            report()
        }
        try sequence.finish()
        report()
    }

    private func writeDocuments(progress: (Int) -> Void) throws {
        let lastPages: [String: Int] = Dictionary(zip(names, 0...), uniquingKeysWith: { $1 })
        var unfinished: [String: (document: PDFDocument, sink: Sink)] = [:]
        try plan.forEachPage { page in
            let name: String = names[page.index]
            let file: (document: PDFDocument, sink: Sink) =
                try unfinished.removeValue(forKey: name) ?? beginDocument(name)
            try file.document.add(page.list)
            if lastPages[name] == page.index {
                try file.document.finish()
                try file.sink.finish()
            } else {
                unfinished[name] = file
            }
            progress(page.index + 1)
        }
    }

    private func beginDocument(_ name: String) throws -> (document: PDFDocument, sink: Sink) {
        let sink: Sink = try open(name)
        return (try PDFDocument(renderer: renderer, title: plan.name, write: sink.write), sink)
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
