import Foundation
import LayoutshotPixels
import TestSupport
import Testing

struct PackingTests {
    /// Noise above, and stripes below.
    private func picture() -> Bitmap {
        var generator = SeededGenerator(seed: 3)
        let pixels: [UInt32] = (0..<128 * 128).map { index in
            index < 128 * 96
                ? 0xFF00_0000 | UInt32.random(in: 0..<1 << 24, using: &generator) : index % 7 == 0 ? 0xFF00_0000 : .max
        }
        return Bitmap(width: 128, height: 128, pixels: pixels)
    }

    @Test func onlyPhotosLoseAnything() throws {
        let whole = picture()
        #expect(try PackedPicture(whole, byteLimit: 100_000).jpeg == nil)
        let packed = try PackedPicture(whole, byteLimit: 12_000)
        let (jpeg, png) = (try #require(packed.jpeg), try #require(packed.png))
        #expect(jpeg.count + png.count <= 12_000)
        var exact = whole
        exact.copy(Bitmap(width: 128, height: 96), x: 0, y: 0)
        #expect(try Bitmap(decoding: png) == exact)
    }

    @Test func aTwinStoresOnlyWhatIsNew() throws {
        let base = picture()
        var twin = base
        twin.copy(base.cropped(to: PixelRect(y: 16, width: 128, height: 107)), x: 0, y: 21)
        let shift = PixelShifts.Shift(box: PixelRect(y: 21, width: 128, height: 107), dx: 0, dy: 5)
        let packed = try PackedTwin(twin, over: base, shifts: [shift], byteLimit: 100_000)
        #expect(packed.patched == [PixelRect(y: 16, width: 128, height: 16)])
        var rebuilt = base
        for copy in packed.copies {
            rebuilt.copy(base.cropped(to: copy.box.moved(x: -copy.dx, y: -copy.dy)), x: copy.box.x, y: copy.box.y)
        }
        rebuilt.copy(try Bitmap(decoding: #require(packed.patch?.png)), x: 0, y: 16)
        #expect(rebuilt == twin)
    }
}
