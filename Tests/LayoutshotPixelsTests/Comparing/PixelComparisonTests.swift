import Foundation
import LayoutshotPixels
import Testing

struct PixelComparisonTests {
    private static func grey(_ level: UInt32) -> UInt32 { 0xFF00_0000 | level * 0x01_0101 }

    /// Three equal rows.
    private static func greys(_ levels: [UInt32]) -> Bitmap {
        Bitmap(width: levels.count, height: 3, pixels: Array(Array(repeating: levels.map(grey), count: 3).joined()))
    }

    @Test(arguments: [
        (PixelTolerance(), 6, false), (PixelTolerance(levels: 1), 3, false), (PixelTolerance(levels: 4), 3, false),
        (PixelTolerance(levels: 5), 0, true), (PixelTolerance(pixels: 5), 6, false),
        (PixelTolerance(pixels: 6), 6, true),
        (PixelTolerance(levels: 1, pixels: 3), 3, true),
    ])
    func tolerancesHoldToTheUnit(tolerance: PixelTolerance, count: Int, passes: Bool) {
        let result = PixelComparison(
            expected: Self.greys([9, 9, 9]), actual: Self.greys([9, 10, 4]), tolerance: tolerance)
        #expect(result.count == count && result.passes == passes)
    }

    /// In CIELAB, white is (100, 0, 0), black (0, 0, 0), sRGB's red (53.24, 80.09, 67.20) and its grey 119 has L 50.03.
    @Test(arguments: [(0xFF00_0000, 100), (0xFFFF_0000, 114.53), (0xFF77_7777, 49.97), (0, 100)] as [(UInt32, Double)])
    func measuresPerceptualDistanceFromWhite(pixel: UInt32, distance: Double) {
        func compare(allowing deltaE: Double) -> PixelComparison {
            PixelComparison(
                expected: Bitmap(width: 1, height: 1, filledWith: .max),
                actual: Bitmap(width: 1, height: 1, filledWith: pixel),
                tolerance: PixelTolerance(deltaE: deltaE))
        }
        #expect(!compare(allowing: distance - 0.05).passes && compare(allowing: distance + 0.05).passes)
    }

    @Test(
        arguments: [
            ([0, 0, 140, 255, 255], true), ([0, 0, 0, 255, 255], true), ([0, 0, 100, 250, 250], false),
            ([9, 0, 100, 255, 255], false),
        ] as [([UInt32], Bool)])
    func antialiasingForgivesOnlyCoverage(levels: [UInt32], passes: Bool) {
        let result = PixelComparison(
            expected: Self.greys([0, 0, 100, 255, 255]), actual: Self.greys(levels),
            tolerance: PixelTolerance(antialiasing: true))
        #expect(result.passes == passes)
    }

    @Test func aSharpEdgeThatMovedIsNotAntialiasing() {
        let result = PixelComparison(
            expected: Self.greys([0, 0, 255, 255]), actual: Self.greys([0, 0, 0, 255]),
            tolerance: PixelTolerance(antialiasing: true))
        #expect(result.count == 3)
    }

    @Test func masksAndBoxesTakeTheirPixels() {
        let result = PixelComparison(
            expected: Self.greys([0, 0, 0, 0]), actual: Self.greys([1, 1, 1, 1]),
            ignoring: [PixelRect(x: -5, y: -5, width: 6, height: 99)])
        #expect(result.count == 9)
        #expect(
            result.counts(in: [
                PixelRect(width: 2, height: 2), PixelRect(width: 9, height: 9), PixelRect(x: 50, width: 1, height: 1),
            ]) == [2, 7, 0])
    }

    @Test func sizesThatDifferNeverPassAndStillGiveAPicture() {
        let actual: Bitmap = Self.greys([0, 7])
        let result = PixelComparison(
            expected: Self.greys([0, 0, 0]), actual: actual, tolerance: PixelTolerance(pixels: 99))
        #expect(!result.passes)
        #expect(
            result.picture(over: actual).pixels.prefix(3) == [
                Self.grey(192), PixelComparison.differentColor, PixelComparison.unmatchedColor,
            ])
    }

    @Test func aSealVouchesOnlyForItsOwnPixels() throws {
        let bitmap: Bitmap = .noise(width: 20, height: 9, seed: 1)
        let other: Bitmap = .noise(width: 20, height: 9, seed: 2)
        let file: Data = try SealedPNG.encode(bitmap)
        #expect(try Bitmap(decoding: file) == bitmap)
        #expect(SealedPNG.file(file, holds: bitmap.checksum) && !SealedPNG.file(file, holds: other.checksum))
        // An editor that keeps notes.
        let edited: Data = try other.png(text: ImageFile(file).text)
        #expect(SealedPNG.hasSeal(edited) && !SealedPNG.file(edited, holds: bitmap.checksum))
        #expect(!SealedPNG.file(file.dropLast(20), holds: bitmap.checksum))
    }

    /// The check values of CRC-32 and, before its last inversion, CRC-32C. Stored references depend on them.
    @Test func checksumsAreTheStandardOnes() {
        #expect(Checksum(of: "123456789").description == "cbf43926" + String(~UInt32(0xE306_9283), radix: 16))
    }
}
