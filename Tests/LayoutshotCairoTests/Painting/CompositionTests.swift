import Foundation
import LayoutshotCairo
import LayoutshotDisplay
import LayoutshotPixels
import TestSupport
import Testing

/// Transforms, masks, line styles and blurs inside one drawing.
struct CompositionTests {
    private let renderer: Renderer
    private let square: Command = .fill(Samples.rectangle(0, 0, 20, 10), .solid(.black))

    init() throws {
        renderer = try Samples.renderer()
    }

    private func draw(_ commands: Command...) throws -> Bitmap {
        try renderer.bitmap(of: Samples.page([Layer(.drawing(Drawing(commands)))]))
    }

    @Test func aTransformScalesMovesAndTurns() throws {
        let scaled = try draw(.transformed([square], Projection(a: 2, d: 3, tx: 10, ty: 5)))
        #expect(try scaled == draw(.fill(Samples.rectangle(10, 5, 40, 30), .solid(.black))))
        let turned = try draw(.transformed([square], Projection(a: 0, b: 1, c: -1, d: 0, tx: 50, ty: 50)))
        #expect(try turned == draw(.fill(Samples.rectangle(40, 50, 10, 20), .solid(.black))))
        let slanted = try draw(.transformed([square], Projection(a: 0.8, b: 0.6, c: -0.6, d: 0.8, tx: 50, ty: 50)))
        #expect(abs(slanted.ink - 200) < 2)
    }

    @Test func anImageInsideAMoveIsWhereItWouldBe() throws {
        func image(_ x: CGFloat) -> Command {
            .image(ImageName("quarters"), in: CGRect(x: x, y: 0, width: 40, height: 40))
        }
        #expect(try draw(.transformed([image(0)], Projection(tx: 30))) == draw(image(30)))
    }

    @Test func perspectiveNarrowsTheFarSide() throws {
        // The far side is halved, which leaves a trapezium 50 wide with sides of 100 and 50.
        let whole: Command = .fill(Samples.rectangle(0, 0, 100, 100), .solid(.black))
        #expect(try abs(draw(.transformed([whole], Projection(px: 0.01))).ink / 3750 - 1) < 0.01)
    }

    @Test func aMaskGoesByOpacityAlone() throws {
        let mask: Command = .fill(Samples.rectangle(10, 0, 50, 50), .solid(RGBA(255, 0, 0, alpha: 0.5)))
        #expect(try abs(draw(.masked([square], by: [mask])).ink - 50) < 1)
    }

    @Test func capsAndDashesCoverTheirAreas() throws {
        let line = Path([.move(CGPoint(x: 10, y: 50)), .line(CGPoint(x: 90, y: 50))])
        var style = LineStyle()
        style.width = 4
        #expect(try draw(.line(line, .solid(.black), style)).ink == 320)
        style.dashes = [6, 2]
        #expect(try draw(.line(line, .solid(.black), style)).ink == 240)
        style.dashes = [-1, 0]
        style.cap = .square
        #expect(try draw(.line(line, .solid(.black), style)).ink == 336)
    }

    @Test func aBackdropBlursTheLayersBehindItAndOnlyInItsBox() throws {
        let half = Samples.layer(.fill(Samples.rectangle(0, 0, 50, 100), .solid(.black)))
        let glass = Samples.layer(
            .backdrop(CGRect(x: 0, y: 0, width: 100, height: 20), blur: 16), transform: Projection(ty: 40))
        let bitmap = try renderer.bitmap(of: Samples.page([half, glass]))
        #expect(bitmap.color(x: 49, y: 39).red == 0 && bitmap.color(x: 50, y: 60).red == 255)
        // One deviation from the edge, 84% of the light comes from that side.
        #expect(abs(bitmap.color(x: 57, y: 40).red - 211) < 6)
        #expect(bitmap.color(x: 0, y: 50).red == 0 && bitmap.color(x: 99, y: 50).red == 255)
    }

    /// A bar's own layer is enlarged band by band, and one in a group is drawn whole.
    @Test(arguments: [0, 0.3] as [CGFloat])
    func aVeilCoversItsBackdropOnce(shift: CGFloat) throws {
        let half = Samples.layer(.fill(Samples.rectangle(0, 0, 50, 100), .solid(.black)))
        let box = CGRect(x: 0, y: 10 + shift, width: 100, height: 80)
        let bar: [Command] = [
            .backdrop(box, blur: 8), .fill(Path(rectangle: box), .solid(RGBA(red: 1, green: 0, blue: 0, alpha: 0.6))),
            .fill(Samples.rectangle(40, 70, 20, 10), .solid(.white)),
        ]
        let pictures = try [bar, [.group(bar, clip: nil, opacity: 1)]].map {
            try renderer.bitmap(of: Samples.page(scale: 3, [half, Layer(.drawing(Drawing($0)))]))
        }
        // 0.6 of red over black, and over white.
        #expect(pictures[0][9, 150] == 0xFF99_0000 && pictures[0][290, 150] == 0xFFFF_6666)
        #expect(pictures[0][9, 29] == 0xFF00_0000 && pictures[0][130, 220] == 0xFFFF_FFFF)
        #expect(try pictures[0].meanDifference(from: pictures[1]) < 0.01)
    }

    @Test func aMaskedBackdropTakesInWhatItsOwnDrawingPutsBehindIt() throws {
        let bar = Drawing([
            .fill(Samples.rectangle(0, 0, 50, 100), .solid(.black)),
            .masked(
                [.backdrop(CGRect(x: 0, y: 0, width: 100, height: 100), blur: 16)],
                by: [.fill(Samples.rectangle(0, 40, 100, 20), .solid(RGBA.black.faded(to: 0.5)))]),
        ])
        let bitmap = try renderer.bitmap(of: Samples.page([Layer(.drawing(bar))]))
        #expect(bitmap[49, 39] == 0xFF00_0000 && bitmap[57, 60] == 0xFFFF_FFFF)
        // Half way from white to the 211 of one deviation from the edge.
        #expect(abs(bitmap.color(x: 57, y: 50).red - 233) < 4)
    }

    @Test func aBackdropThatFillsOnlyPartOfItsDrawingHidesNothingElse() throws {
        let half = Samples.layer(.fill(Samples.rectangle(0, 0, 50, 100), .solid(.black)))
        let edges = [CGRect(x: 0, y: 0, width: 10, height: 100), CGRect(x: 90, y: 0, width: 10, height: 100)]
        let glass = Layer(.drawing(Drawing(edges.map { .backdrop($0, blur: 2) })))
        let bitmap = try renderer.bitmap(of: Samples.page([half, glass]))
        #expect(bitmap[30, 30] == 0xFF00_0000 && bitmap[70, 30] == 0xFFFF_FFFF)
    }

    /// Under a group, the same commands are one drawing that is kept and shifted; as plain fills they are drawn in place.
    @Test(arguments: [0, 3.3, 7.7] as [CGFloat])
    func aKeptDrawingBlursAsItsCommandsDo(shift: CGFloat) throws {
        let fill: Command = .fill(Samples.rectangle(20, 10, 45, 40), .solid(.black))
        let glass = Samples.layer(.backdrop(CGRect(x: 0, y: 0, width: 100, height: 100), blur: 24))
        let pictures: [Bitmap] = try [fill, .group([fill], clip: nil, opacity: 1)].map { command in
            let layer = Samples.layer(command, transform: Projection(tx: shift, ty: shift))
            return try renderer.bitmap(of: Samples.page(scale: 2, [layer, glass]))
        }
        #expect(try pictures[0].meanDifference(from: pictures[1]) < 1)
        #expect(abs(pictures[1].ink / (4 * 45 * 40) - 1) < 0.05)
    }

    @Test func documentsAndRegionsAgreeWithThePixels() throws {
        let card: [Command] = Samples.card("Night Sky").commands
        var dashed = LineStyle()
        dashed.width = 5
        dashed.dashes = [9, 4]
        let page = Samples.page(
            width: 240, height: 300, scale: 2,
            [
                Samples.layer(
                    .transformed(card, Projection(a: 0.96, b: 0.28, c: -0.28, d: 0.96, tx: 30, ty: 5)),
                    .transformed(card, Projection(a: 0.9, b: 0.15, px: 0.003).then(Projection(tx: 140, ty: 10))),
                    .masked(
                        card.moved(by: CGPoint(x: 10, y: 150)),
                        by: [.fill(Samples.circle(x: 60, y: 190, radius: 40), .solid(Samples.blue.faded(to: 0.7)))]),
                    .shadow(
                        of: [.line(Samples.circle(x: 180, y: 200, radius: 30), .solid(.black), dashed)],
                        color: Samples.red, offset: CGPoint(x: 0, y: 9), blur: 4),
                    .line(Samples.circle(x: 180, y: 200, radius: 30), .solid(.black), dashed),
                    .backdrop(CGRect(x: 0, y: 40, width: 240, height: 30), blur: 12))
            ])
        let pixels = try renderer.bitmap(of: page)
        let part = PixelRect(x: 37, y: 91, width: 300, height: 333)
        #expect(try Samples.renderer(cacheBytes: 0).bitmap(of: page, in: part) == pixels.cropped(to: part))
        let folder = try ScratchFolder()
        let pdf = try folder.write(renderer.pdf(of: [page]), to: "page.pdf").path
        let svg = try folder.write(renderer.svg(of: page), to: "page.svg").path
        let fromPDF = try Bitmap(decoding: ProgramRun("pdftoppm", ["-png", "-r", "144", pdf]).outputBytes)
        let fromSVG = try Bitmap(decoding: ProgramRun("rsvg-convert", ["--zoom", "2", svg]).outputBytes)
        #expect(try fromPDF.meanDifference(from: pixels) < 2)
        #expect(try fromSVG.meanDifference(from: pixels) < 1)
    }
}
