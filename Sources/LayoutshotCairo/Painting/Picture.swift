import Foundation
import LayoutshotDisplay
import LayoutshotPixels

/// A bitmap and the box, in points, that it is stretched to.
struct Picture {
    /// All that decides a bitmap's pixels.
    enum Key: Hashable, Sendable {
        case tile(Raster, PixelRect)
        case coarseBlur(Raster)
        case blur(Blur, RasterGrid, PixelRect)
        case image(ImageName, width: Int, height: Int, PixelRect)
        case decoded(ImageName, reduction: Int)
        case emoji(TextBlock, x: CGFloat, y: CGFloat, width: CGFloat, PixelRect)
    }

    /// Nil for a picture that is used once.
    let key: Key?
    let bitmap: Bitmap
    let box: CGRect

    /// From the bitmap's pixels to points.
    var projection: Projection {
        Projection(
            a: box.width / CGFloat(bitmap.width), d: box.height / CGFloat(bitmap.height), tx: box.minX, ty: box.minY)
    }
}

extension PixelRect {
    /// Whether a bitmap of this size is small enough to make and keep whole.
    var isModest: Bool { area <= 8 << 20 && width <= 8192 && height <= 8192 }

    /// All of a modest rectangle, since the whole can be used again; otherwise the part in `visible`.
    func worthDrawing(visible: PixelRect) -> PixelRect {
        isModest ? self : intersection(visible)
    }
}
