import LayoutshotPixels
import TestSupport
import Testing

struct YUVBandTests {
    /// BT.709's colour bars in the studio range.
    @Test(
        arguments: [
            (0x000000, [16, 128, 128]), (0xFFFFFF, [235, 128, 128]), (0xFF0000, [63, 102, 240]),
            (0x00FF00, [173, 42, 26]),
            (0x0000FF, [32, 240, 118]),
        ] as [(UInt32, [UInt8])])
    func aFlatColourHasItsLevelsAndAnOddSizeIsMadeEven(color: UInt32, levels: [UInt8]) {
        let band = YUVBand(Bitmap(width: 3, height: 1, filledWith: 0xFF00_0000 | color), rows: 0..<1)
        #expect(band.planes == zip(levels, [8, 2, 2]).map { Array(repeating: $0, count: $1) })
    }

    @Test func bandsWithTheirMarginsMakeUpTheWhole() {
        var random = SeededGenerator(seed: 3)
        let picture = Bitmap(
            width: 9, height: 21, pixels: (0..<189).map { _ in .random(in: 0xFF00_0000 ... .max, using: &random) })
        let bands: [YUVBand] = picture.bounds.pieces(width: 9, height: 4).map { band in
            let part: PixelRect = band.grown(x: 0, y: YUVBand.margin).intersection(picture.bounds)
            return YUVBand(picture.cropped(to: part), rows: band.y - part.y..<band.maxY - part.y)
        }
        #expect((0..<3).map { plane in bands.flatMap { $0.planes[plane] } } == YUVBand(picture, rows: 0..<21).planes)
    }
}
