import Foundation
import LayoutshotCairo
import LayoutshotDisplay
import LayoutshotPixels
import Testing

struct LayerTests {
    private let renderer: Renderer
    private let square: Command = .fill(Samples.rectangle(0, 0, 40, 40), .solid(.black))

    init() throws {
        renderer = try Samples.renderer()
    }

    private func draw(_ layers: Layer...) throws -> Bitmap {
        try renderer.bitmap(of: Samples.page(layers))
    }

    @Test func aFractionalPositionCoversPixelsInPart() throws {
        let bitmap: Bitmap = try draw(Samples.layer(square, transform: Projection(tx: 10.25, ty: 10)))
        let levels: [Int] = [9, 10, 11, 50, 51].map { bitmap.color(x: $0, y: 20).red }
        #expect(zip(levels, [255, 64, 0, 191, 255]).allSatisfy { abs($0 - $1) <= 1 })
    }

    @Test(arguments: [
        Projection(a: 0.83, d: 0.83, tx: 20.3, ty: 9), Projection(a: 1.5, d: 1.5, tx: 5, ty: 5),
        Projection(a: -2.1, d: 0.2, tx: 90, ty: 40), Projection(a: 0.8, b: 0.6, c: -0.6, d: 0.8, tx: 50, ty: 10),
        Projection(a: 1.5, b: 0.3, tx: 20, ty: 20, px: 0.01), Projection(a: 0.2, tx: 20, ty: 20, px: -0.004),
    ])
    func aTransformedSquareCoversItsQuadrilateralAndNoMore(transform: Projection) throws {
        let corners: [CGPoint] = CGRect(x: 0, y: 0, width: 40, height: 40).corners.map(transform.apply)
        let sides: [(from: CGPoint, to: CGPoint)] = corners.indices.map { (corners[$0], corners[($0 + 1) % 4]) }
        let area: Double = sides.reduce(0) { $0 + $1.from.x * $1.to.y - $1.to.x * $1.from.y } / 2
        let bitmap: Bitmap = try draw(Samples.layer(square, transform: transform))
        #expect(abs(bitmap.ink / abs(area) - 1) < 0.01)
        let wrong: [PixelRect] = bitmap.bounds.pieces(width: 1, height: 1).filter { pixel in
            let depths: [Double] = sides.map { from, to in
                let across: Double = Double(pixel.x) + 0.5 - from.x
                let down: Double = Double(pixel.y) + 0.5 - from.y
                let cross: Double = (to.x - from.x) * down - (to.y - from.y) * across
                return cross / hypot(to.x - from.x, to.y - from.y) * (area < 0 ? -1 : 1)
            }.sorted()
            // Away from corners, an edge is a ramp about one pixel wide.
            let covered: Double = 1 - Double(bitmap.color(x: pixel.x, y: pixel.y).green) / 255
            let tolerance: Double = abs(depths[0]) > 2 ? 0 : 0.15
            return depths[1] > 2 && abs(covered - min(1, max(0, depths[0] + 0.5))) > tolerance
        }
        #expect(wrong == [])
    }

    @Test func aGroupFadesAsAWhole() throws {
        let pair: [Layer] = [Samples.layer(square), Samples.layer(square, transform: Projection(tx: 20))]
        let bitmap: Bitmap = try draw(Layer(.group(pair), opacity: 0.2))
        #expect([10, 30, 50, 70].map { bitmap.color(x: $0, y: 5).red } == [204, 204, 204, 255])
    }

    @Test func nestedClipsMoveWithTheirLayers() throws {
        let round = Layer(.group([Samples.layer(square)]), clip: Samples.circle(x: 20, y: 20, radius: 20))
        let half = Layer(
            .group([round]), transform: Projection(a: 2, d: 2, tx: 10), clip: Samples.rectangle(0, 0, 20, 40))
        let bitmap: Bitmap = try draw(half)
        #expect(abs(bitmap.ink / (.pi * 40 * 40 / 2) - 1) < 0.01)
        #expect([49, 50].map { bitmap.color(x: $0, y: 40).red } == [0, 255])
    }

    @Test(arguments: [
        Projection(a: 0, d: 0), Projection(a: 1, b: 1, c: 1, d: 1), Projection(a: .nan), Projection(tx: .infinity),
        Projection(tx: 1e300), Projection(pw: -1), Projection(a: -1, d: -1, px: -0.001, pw: -1),
        Projection(a: 1e-5, d: 1e-5),
    ])
    func aTransformThatShowsNothingSpoilsNothing(transform: Projection) throws {
        let layers: [Layer] = [
            Layer(.drawing(Samples.card("Gone")), transform: transform),
            Samples.layer(square, transform: Projection(tx: 50)),
        ]
        #expect(try renderer.bitmap(of: Samples.page(layers)).ink == 1600)
        #expect(
            try !renderer.pdf(of: [Samples.page(layers)]).isEmpty && !renderer.svg(of: Samples.page(layers)).isEmpty)
    }

    @Test func aLayerThatPassesTheViewerShowsItsFrontPart() throws {
        let bitmap: Bitmap = try draw(Samples.layer(square, transform: Projection(px: -0.05)))
        #expect(bitmap.color(x: 90, y: 50).red == 0 && bitmap.color(x: 5, y: 90).red == 255)
    }

    @Test func anyRegionEqualsThatPartOfTheWholeWithAnyCache() throws {
        let screen: DisplayList = Samples.screen(scale: 1)
        let whole: Bitmap = try renderer.bitmap(of: screen)
        let forgetful: Renderer = try Samples.renderer(cacheBytes: 0)
        for region in whole.bounds.pieces(width: 171, height: 133) {
            #expect(try forgetful.bitmap(of: screen, in: region) == whole.cropped(to: region))
        }
    }

    @Test(arguments: [(0, 1), (.nan, 1), (100, 0), (100, .infinity), (30_000, 1), (1e300, 8)] as [(CGFloat, CGFloat)])
    func refusesImpossiblePages(side: CGFloat, scale: CGFloat) {
        #expect(throws: DrawingError.self) {
            try renderer.bitmap(of: Samples.page(width: side, height: side, scale: scale, []))
        }
    }
}
