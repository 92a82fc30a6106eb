import Foundation
import LayoutshotCairo
import LayoutshotDisplay
import LayoutshotPixels
import Testing

struct BandCacheTests {
    @Test(arguments: [(1, 0), (4, 0), (2, 3)])
    func bandsStartOnTheirPeriodAndShowThePictureWithTheirMargins(period: Int, margin: Int) throws {
        let renderer: Renderer = try Samples.renderer()
        let cache = BandCache(renderer: renderer, period: period, margin: margin, pictureHeight: 900) { ($0, $1) }
        for offset in [0, 7, 8, 41, -5, 7] {
            let screen: DisplayList = Samples.screen(offset: CGFloat(offset), scale: 1).scrolled(by: offset)
            let whole: Bitmap = try renderer.bitmap(of: screen)
            var top: Int = 0
            for (bitmap, rows) in try cache.bands(of: screen) {
                let place = PixelRect(y: top, width: whole.width, height: rows.count).grown(x: 0, y: margin)
                #expect(top % period == 0 && rows.lowerBound == min(top, margin))
                #expect(bitmap == whole.cropped(to: place.intersection(whole.bounds)))
                top += rows.count
            }
            #expect(top == whole.height)
        }
    }
}
