import Foundation
import LayoutshotDisplay
import LayoutshotPixels

/// Draws the display lists of one scene, on any number of threads. What it keeps in its caches never changes a pixel.
package final class Renderer: ImageMeasurer, Sendable {
    package let fonts: FontLibrary
    let readImage: @Sendable (ImageName) throws -> Data
    /// The rasters of drawings, shadows and images.
    let bitmaps: SharedCache<Picture.Key, Bitmap>
    /// What blurs the content behind it, and so serves one frame. In a small cache, its memory is soon used again.
    let fleetingBitmaps: SharedCache<Picture.Key, Bitmap> = .init(
        budget: max(2, ProcessInfo.processInfo.activeProcessorCount) * (8 << 20)
    ) { $0.byteCount + 1024 }
    /// Images before they are scaled. They are kept apart, so that a large one cannot push out all the rest.
    let decodedImages: SharedCache<Picture.Key, Bitmap>
    /// Held while a large image is in memory, so that many threads cannot each decode one.
    let largeImageLock: NSLock = .init()
    let imageHeaders: SharedCache<ImageName, ImageHeader> = .init(budget: 100_000) {
        1 + ($0.vector?.document.count ?? 0) / 1024
    }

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
        try header(of: image).size
    }

    /// The pixels of `list`, or of a region of it, which are the same as that region of the whole.
    package func bitmap(of list: DisplayList, in region: PixelRect? = nil) throws -> Bitmap {
        let plan = try RasterPlan(list)
        let region: PixelRect = region ?? plan.page
        var result = Bitmap(width: region.width, height: region.height)
        for strip in Strip(plan.nodes, in: region).split(height: 64) {
            result.copy(try draw(strip), x: 0, y: strip.top)
        }
        return result
    }
}

extension Renderer {
    /// `layer` as pixels, for formats that have no perspective; nil when none of it lies in `visible`.
    ///
    /// `visible` and the picture's box are in the coordinates of the layer's parent.
    func flatten(_ layer: Layer, on grid: RasterGrid, visible: CGRect) throws -> Picture? {
        let map: Projection = grid.projection
        let plan = RasterPlan(
            [layer], map: map, scale: grid.resolution.x, page: grid.pixels(around: visible))
        guard let first = plan.nodes.first else { return nil }
        let region: PixelRect = plan.nodes.reduce(first.box) { $0.union($1.box) }
        guard region.area <= 32 << 20, max(region.width, region.height) <= 16384 else {
            return try flatten(layer, on: RasterGrid(resolution: grid.resolution / 2), visible: visible)
        }
        return Picture(key: nil, bitmap: try draw(Strip(plan.nodes, in: region)), box: grid.points(of: region))
    }
}

extension DisplayList {
    /// The pixels of the pictures in a PDF or SVG, which are looked at enlarged.
    var documentGrid: RasterGrid { RasterGrid(resolution: SIMD2(repeating: max(3, scale))) }
}

extension Renderer {
    /// A renderer with the same fonts and images, whose caches are its own and take at most `cacheBytes`.
    package func keeping(cacheBytes: Int) -> Renderer {
        Renderer(fonts: fonts, images: readImage, cacheBytes: cacheBytes)
    }
}
