import LayoutshotPixels
import Testing

struct CompositingTests {
    private static func channels(_ pixel: UInt32) -> [Double] {
        [0, 8, 16, 24].map { (shift: UInt32) in Double(pixel >> shift & 0xFF) }
    }

    @Test(arguments: [255, 128, 0] as [UInt8])
    func drawingIsPorterDuffOver(opacity: UInt8) {
        let below: Bitmap = .noise(width: 37, height: 9, seed: 1)
        let above: Bitmap = .noise(width: 45, height: 9, seed: 2)
        let clip = PixelRect(x: 1, y: 0, width: 99, height: 8)
        var result: Bitmap = below
        result.draw(above, x: -3, y: 2, clip: clip, opacity: opacity)
        let wrong: [PixelRect] = below.bounds.pieces(width: 1, height: 1).filter { place in
            let isCovered: Bool = place.x >= 1 && (2..<8).contains(place.y)
            let top: [Double] = Self.channels(isCovered ? above[place.x + 3, place.y - 2] : 0)
                .map { ($0 * Double(opacity) / 255).rounded() }
            let sum: [Double] = zip(top, Self.channels(below[place.x, place.y]))
                .map { $0 + ($1 * (255 - top[3]) / 255).rounded() }
            return sum != Self.channels(result[place.x, place.y])
        }
        #expect(wrong.isEmpty)
    }

    @Test func fillsMasksAndCrops() {
        var bitmap = Bitmap(width: 3, height: 1, filledWith: 0xFFFF_FFFF)
        bitmap.fill(PixelRect(x: 1, y: -5, width: 9, height: 9), with: 0x8000_0000)
        #expect(bitmap.pixels == [0xFFFF_FFFF, 0xFF7F_7F7F, 0xFF7F_7F7F])
        bitmap.keep(inside: Bitmap(width: 3, height: 1, pixels: [0x3300_0000, 0xFF00_0000, 0]))
        #expect(bitmap.cropped(to: PixelRect(x: -1, width: 4, height: 1)).pixels == [0, 0x3333_3333, 0xFF7F_7F7F, 0])
    }

    @Test func everyPremultipliedPixelSurvivesItsColor() {
        let pixels: [UInt32] = (0...255).flatMap { (alpha: UInt32) in (0...alpha).map { alpha << 24 | $0 << 8 } }
        #expect(pixels.allSatisfy { PixelColor(premultiplied: $0).premultiplied == $0 })
    }

    @Test func equalityNeedsTheSameShapeAndPixels() {
        var other = Bitmap(width: 2, height: 3)
        #expect(other == Bitmap(width: 2, height: 3) && other != Bitmap(width: 3, height: 2))
        other[1, 2] = 1 << 24
        #expect(other != Bitmap(width: 2, height: 3))
    }
}
