import Foundation
import LayoutshotLayout
import Testing

struct PixelGridTests {
    @Test func tiesRoundAwayFromZero() {
        expectClose(
            [PixelGrid(scale: 2).round(533.25)] + [-7.5, 88.5].map(PixelGrid(scale: 3).round), [533.5, -7.667, 88.667])
    }

    @Test func aHairDoesNotCostAPixel() {
        let grid = PixelGrid(scale: 2)
        expectClose(
            [grid.floor(CGFloat(Float(0.16)) * 625), grid.floor(99.99), grid.ceil(100.000_000_01), grid.ceil(100.01)],
            [100, 99.5, 100, 100.5])
    }
}
