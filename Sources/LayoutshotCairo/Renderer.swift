import Foundation
import LayoutshotDisplay
import LayoutshotPixels

/// Draws the display lists of one scene, on any number of threads. What it keeps in its caches never changes a pixel.
package final class Renderer: ImageMeasurer, Sendable {
    package let fonts: FontLibrary
    let readImage: @Sendable (ImageName) throws -> Data
    /// The rasters of drawings, shadows and images.
    let bitmaps: SharedCache<Picture.Key, Bitmap>
    /// Images before they are scaled. They are kept apart, so that a large one cannot push out all the rest.
    let decodedImages: SharedCache<Picture.Key, Bitmap>
    /// Held while a large image is in memory, so that many threads cannot each decode one.
    let largeImageLock: NSLock = NSLock()
    let imageHeaders: SharedCache<ImageName, ImageHeader> = SharedCache(budget: 100_000) { _ in 1 }

    /// - Parameters:
    ///   - images: The bytes of an image's file. What it throws is passed on.
    ///   - cacheBytes: The most memory that kept bitmaps may take.
    package init(
        fonts: FontLibrary, images: @escaping @Sendable (ImageName) throws -> Data, cacheBytes: Int = 288 << 20
    ) {
        self.fonts = fonts
        readImage = images
        // The extra bytes stand for the key.
        bitmaps = SharedCache(budget: cacheBytes / 3 * 2) { $0.byteCount + 1024 }
        decodedImages = SharedCache(budget: cacheBytes / 3) { $0.byteCount + 1024 }
    }

    package func size(of image: ImageName) throws -> CGSize {
        let header: ImageHeader = try header(of: image)
        return CGSize(width: header.width, height: header.height)
    }

    /// The pixels of `list`, or of a region of it, which are the same as that region of the whole.
    package func bitmap(of list: DisplayList, in region: PixelRect? = nil) throws -> Bitmap {
        let plan: RasterPlan = try RasterPlan(list)
        let region: PixelRect = region ?? plan.page
        var result: Bitmap = Bitmap(width: region.width, height: region.height)
        for strip in Strip(plan.nodes, in: region).split(height: 64) {
            result.copy(try draw(strip), x: 0, y: strip.top)
        }
        return result
    }
}
