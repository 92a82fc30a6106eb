import Foundation
import LayoutshotCairo
import LayoutshotDisplay
import LayoutshotPixels
import TestSupport
import Testing

struct DocumentTests {
    private let renderer: Renderer
    private let folder: ScratchFolder

    init() throws {
        renderer = try Samples.renderer()
        folder = try ScratchFolder()
    }

    private func run(_ program: String, _ arguments: [String], on file: Data, then last: [String] = []) throws
        -> ProgramRun
    {
        let run = try ProgramRun(program, arguments + [folder.write(file, to: "document").path] + last)
        try #require(run.status == 0 && run.errors == "", "\(run.errors)")
        return run
    }

    @Test func aPDFLooksLikeThePixels() throws {
        let pages: [DisplayList] = [Samples.screen(), Samples.screen(offset: 40)]
        // Poppler moves glyphs and the edges of pictures to whole pixels, which accounts for about 2 levels.
        let second: ProgramRun = try run("pdftoppm", ["-png", "-r", "144", "-f", "2"], on: renderer.pdf(of: pages))
        #expect(try Bitmap(decoding: second.outputBytes).meanDifference(from: renderer.bitmap(of: pages[1])) < 2.5)
    }

    @Test func anSVGLooksLikeThePixels() throws {
        let picture: ProgramRun = try run("rsvg-convert", ["--zoom", "2"], on: renderer.svg(of: Samples.screen()))
        #expect(
            try Bitmap(decoding: picture.outputBytes).meanDifference(from: renderer.bitmap(of: Samples.screen())) < 1)
    }

    @Test func documentsAreReproducible() throws {
        let other: Renderer = try Samples.renderer(cacheBytes: 0)
        let pdf: Data = try renderer.pdf(of: [Samples.screen()])
        #expect(try pdf == other.pdf(of: [Samples.screen()]))
        #expect(try run("pdfinfo", ["-isodates"], on: pdf).output.contains("2000-01-01"))
        #expect(try renderer.svg(of: Samples.screen()) == other.svg(of: Samples.screen()))
    }

    @Test func aTallPDFIsSplitAndKeepsItsText() throws {
        let layers: [Layer] = [("Night Sky", 10), ("Moto Trails", 29_000)].map { (title: String, y: CGFloat) in
            Layer(.drawing(Samples.card(title)), transform: Projection(ty: y))
        }
        let pdf: Data = try renderer.pdf(of: [Samples.page(height: 30_000, layers)])
        let texts: [String] = try run("pdftotext", [], on: pdf, then: ["-"]).output.components(separatedBy: "\u{C}")
        #expect(
            texts.map { $0.trimmingCharacters(in: .whitespacesAndNewlines) } == ["Night Sky", "", "Moto Trails", ""])
        let sizes: String = try run("pdfinfo", ["-l", "3"], on: pdf).output
        #expect(sizes.matches(of: /100 x (\d+) pts/).map(\.1) == ["14400", "14400", "1200"])
    }

    @Test func textStaysTextInAnSVG() throws {
        let page: DisplayList = Samples.page([Layer(.drawing(Samples.card("\"/><a>&\u{1}")))])
        let svg: Data = try renderer.svg(of: page)
        #expect(String(decoding: svg, as: UTF8.self).contains("aria-label=\"&quot;/>&lt;a>&amp; \""))
        _ = try run("rsvg-convert", [], on: svg)
    }

    @Test func aFailureToWriteIsPassedOn() throws {
        let document = try PDFDocument(renderer: renderer) { _ in throw DrawingError("full") }
        #expect(throws: DrawingError("full")) {
            try document.add(Samples.page([]))
            try document.finish()
        }
    }
}
