import Foundation
import LayoutshotPixels
import TestSupport
import Testing

struct PNGTileTests {
    /// Patches of noise, flat colours and copies of other patches give literals, runs and matches of every length.
    @Test(arguments: 0..<24)
    func tilesOfAnyShapeJoinToThePicture(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        func number(_ range: Range<Int>) -> Int { .random(in: range, using: &random) }
        let hasAlpha: Bool = seed.isMultiple(of: 2)
        var picture = Bitmap(
            width: number(1..<(seed < 6 ? 2000 : 200)), height: number(1..<24), filledWith: hasAlpha ? 0 : .max)
        for _ in 0..<30 {
            let patch = PixelRect(
                x: number(0..<picture.width), y: number(0..<picture.height), width: number(1..<40),
                height: number(1..<6))
            let colors: [UInt32] = (0..<patch.area).map { _ in 0xFF00_0000 | UInt32(number(0..<1 << 24)) }
            picture.fill(patch.grown(x: 90, y: 0), with: colors[0])
            for shift in [0, number(0..<50)] {
                picture.copy(
                    Bitmap(width: patch.width, height: patch.height, pixels: colors), x: patch.x - shift,
                    y: patch.y + shift / 4)
            }
        }
        let columns: [[PNGTile]] = picture.bounds.pieces(width: number(1..<picture.width + 1), height: 24).map {
            column in
            column.pieces(width: column.width, height: number(1..<24)).map { tile in
                let above = PixelRect(x: tile.x, y: tile.y - 1, width: tile.width, height: tile.height + 1)
                return PNGTile(below: picture.cropped(to: above), pictureWidth: picture.width, hasAlpha: hasAlpha)
            }
        }
        let file: Data = PNGTile.file(of: columns, width: picture.width, height: picture.height, hasAlpha: hasAlpha)
        #expect(try Bitmap(decoding: file) == picture)
    }
}
