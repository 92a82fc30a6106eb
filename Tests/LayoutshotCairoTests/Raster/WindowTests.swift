import Foundation
import LayoutshotDisplay
import LayoutshotPixels
import Testing

@testable import LayoutshotCairo

/// A screen that scrolls inside a still frame.
struct WindowTests {
    private static func outline(corner: CGFloat) -> Path {
        let points: [(CGFloat, CGFloat)] = [
            (corner, 0), (380 - corner, 0), (380, corner), (380, 520 - corner), (380 - corner, 520), (corner, 520),
            (0, 520 - corner), (0, corner),
        ]
        let lines: [Path.Segment] = points.dropFirst().map { .line(CGPoint(x: $0, y: $1)) }
        return corner == 0
            ? Samples.rectangle(0, 0, 380, 520) : Path([.move(CGPoint(x: corner, y: 0))] + lines + [.close])
    }

    private func framed(offset: Int, clip: Path, ground: RGBA) -> DisplayList {
        let stops: [GradientStop] = [GradientStop(Samples.red, at: 0), GradientStop(Samples.blue, at: 1)]
        let body: Layer = Samples.layer(
            .fill(Samples.rectangle(2, 2, 1096, 556), .linear(stops, from: .zero, to: CGPoint(x: 500, y: 560))))
        let screen: [Layer] = Samples.screen(offset: CGFloat(offset), scale: 1).layers
        return Samples.page(
            width: 1100, height: 560, background: ground,
            [body, Layer(.group(screen), transform: Projection(tx: 21, ty: 19), clip: clip)]
        ).scrolled(by: offset)
    }

    @Test(arguments: [(40, RGBA.clear), (0, .white)] as [(CGFloat, RGBA)])
    func itsPNGsShowWhatAPlainMaskWould(corner: CGFloat, ground: RGBA) throws {
        let renderer: Renderer = try Samples.renderer()
        let outline: Path = Self.outline(corner: corner)
        // A second figure covers nothing more, but makes the clip one of no known shape.
        let unknown = Path(outline.segments + Samples.rectangle(99, 99, 9, 9).segments)
        let offsets: [Int] = [0, 7, 40]
        let sequence = PNGSequence(jobs: 2)
        var files: [Data] = []
        for offset in offsets {
            try sequence.add(framed(offset: offset, clip: outline, ground: ground), drawnBy: renderer) {
                files.append($0)
            }
        }
        try sequence.finish()
        for (offset, file) in zip(offsets, files) {
            let list: DisplayList = framed(offset: offset, clip: outline, ground: ground)
            let plain: DisplayList = framed(offset: offset, clip: unknown, ground: ground)
            #expect(try RasterPlan(list).screen?.window.box == PixelRect(x: 21, y: 19, width: 380, height: 520))
            #expect(try RasterPlan(plain).screen == nil)
            #expect(try Bitmap(decoding: file) == renderer.bitmap(of: plain))
            #expect(try renderer.png(of: list) == file)
        }
    }

    @Test func theFrameAndWhatOnlyMovedAreNotNew() throws {
        let looks: [[Strip.Look]] = try [0, 5].map { offset in
            let plan = try RasterPlan(framed(offset: offset, clip: Self.outline(corner: 40), ground: .clear))
            return plan.columns(around: try #require(plan.screen).window, scrolledBy: offset).joined().map(\.look)
        }
        let new: Int = looks[1].filter { !looks[0].contains($0) }.reduce(0) { $0 + $1.width * $1.height }
        // The page is three times the screen. On that, the bar and the cards in perspective are new too.
        #expect(new < 380 * 520 * 3 / 4)
    }

    @Test func theDepthOfAnOutlineIsThatOfTheMiddleOfItsCorners() {
        #expect(Self.outline(corner: 0).depthOfOutline == 0)
        #expect(Self.outline(corner: 40).depthOfOutline == 20)
        let depth = Samples.circle(x: 100, y: 100, radius: 100).depthOfOutline
        #expect(abs(depth - 100 * (1 - 0.5.squareRoot())) < 0.1)
    }

    @Test func aShapeWithAWaistHasNoFullRows() {
        let points: [(CGFloat, CGFloat)] = [(9, 0), (9, 9), (6, 9), (5, 3), (4, 9), (0, 9)]
        #expect(Path([.move(.zero)] + points.map { .line(CGPoint(x: $0, y: $1)) } + [.close]).fullRows == nil)
        #expect(Self.outline(corner: 40).fullRows == CGRect(x: 0, y: 40, width: 380, height: 440))
    }
}
