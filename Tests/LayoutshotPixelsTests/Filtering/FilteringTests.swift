import Foundation
import LayoutshotPixels
import Testing

struct FilteringTests {
    @Test(arguments: [(1, 1), (7, 90), (64, 33), (500, 3)])
    func resizingKeepsAFlatColourToTheEdges(width: Int, height: Int) {
        let resized: Bitmap = Bitmap(width: 400, height: 30, filledWith: 0xC012_80BF).resized(
            width: width, height: height)
        #expect(resized == Bitmap(width: width, height: height, filledWith: 0xC012_80BF))
    }

    @Test func shrinkingAveragesFineDetail() {
        let stripes = Bitmap(width: 300, height: 1, pixels: (0..<300).map { $0 % 2 == 0 ? 0xFF00_0000 : .max })
        let small: Bitmap = stripes.resized(width: 41, height: 1)
        #expect((2..<39).allSatisfy { abs(small.color(x: $0, y: 0).red - 128) <= 2 })
    }

    @Test func enlargingKeepsARampStraight() {
        let ramp = Bitmap(width: 1, height: 8, pixels: (0..<8).map { 0xFF00_0000 | $0 * 32 })
        let large: Bitmap = ramp.resized(width: 1, height: 32)
        #expect((8..<24).allSatisfy { large.color(x: 0, y: $0).blue == $0 * 8 - 12 })
    }

    @Test func aRegionEqualsThatPartOfTheWhole() {
        let source: Bitmap = .noise(width: 50, height: 40, seed: 3)
        let whole: Bitmap = source.resized(width: 83, height: 27)
        let region = PixelRect(x: 11, y: 5, width: 70, height: 9)
        #expect(source.resized(width: 83, height: 27, region: region) == whole.cropped(to: region))
        #expect(whole.pixels.allSatisfy { max($0 & 0xFF, $0 >> 8 & 0xFF, $0 >> 16 & 0xFF) <= $0 >> 24 })
    }

    @Test func aBlurredEdgeFollowsTheNormalDistribution() {
        var bitmap = Bitmap(width: 80, height: 30)
        bitmap.fill(PixelRect(x: 40, width: 40, height: 30), with: 0xFF00_0000)
        let blurred: Bitmap = bitmap.blurred(across: 4, down: 2)
        for x in 25..<55 {
            let expected: Double = 255 * erfc((39.5 - Double(x)) / 4 / 2.0.squareRoot()) / 2
            #expect(abs(Double(blurred.color(x: x, y: 15).alpha) - expected) <= 1.5)
        }
    }

    @Test func stretchingAgreesWithResizing() {
        let source: Bitmap = .noise(width: 30, height: 20, seed: 9, isOpaque: true).blurred(across: 1, down: 1)
        let inner = PixelRect(x: 6, y: 6, width: 61, height: 21)
        let quick: Bitmap = source.stretched(by: Stretch(step: [30.0 / 73, 20.0 / 33]), region: inner)
        let exact: Bitmap = source.resized(width: 73, height: 33, region: inner)
        let bytes: [[UInt8]] = [quick, exact].map { $0.pixels.withUnsafeBytes(Array.init) }
        #expect(zip(bytes[0], bytes[1]).allSatisfy { abs(Int($0) - Int($1)) <= 2 })
    }

    @Test func aLinearStretchMixesNeighbours() {
        var dot = Bitmap(width: 5, height: 2)
        dot[3, 0] = 0xFF80_4010
        let moved: Bitmap = dot.stretched(
            by: Stretch(step: [1, 1], offset: [-0.25, -0.5], isLinear: true), region: dot.bounds)
        #expect(moved.pixels == [0, 0, 0, 0x6030_1806, 0x2010_0802, 0, 0, 0, 0x6030_1806, 0x2010_0802])
    }

    @Test func stretchingMirrorsExactlyAndStaysPremultiplied() {
        let source: Bitmap = .noise(width: 23, height: 1, seed: 10)
        let mirrored: Bitmap = source.stretched(
            by: Stretch(step: [-1, 1], offset: [28, 0]), region: source.bounds, x: 5)
        #expect(mirrored.pixels == source.pixels.reversed())
        let noise: Bitmap = .noise(width: 40, height: 40, seed: 11)
        let shifted: Bitmap = noise.stretched(by: Stretch(step: [1, 1], offset: [0.5, 0.5]), region: noise.bounds)
        #expect(shifted.pixels.allSatisfy { max($0 & 0xFF, $0 >> 8 & 0xFF, $0 >> 16 & 0xFF) <= $0 >> 24 })
    }

    @Test func aQuarterTurnMovesPixelsExactly() {
        let source: Bitmap = .noise(width: 9, height: 5, seed: 4)
        let turn = Warp(u: [0, 1, 0], v: [-1, 0, 5], w: [0, 0, 1])
        let turned: Bitmap = source.warped(by: turn, region: PixelRect(width: 5, height: 9))
        #expect(turned.bounds.pieces(width: 1, height: 1).allSatisfy { turned[$0.x, $0.y] == source[$0.y, 4 - $0.x] })
    }

    @Test func nothingShowsBehindTheViewer() {
        let behind = Warp(u: [-1, 0, 0], v: [0, -1, 0], w: [0, 0, -1])
        let source = Bitmap(width: 4, height: 4, filledWith: .max)
        #expect(source.warped(by: behind, region: source.bounds) == Bitmap(width: 4, height: 4))
    }
}
