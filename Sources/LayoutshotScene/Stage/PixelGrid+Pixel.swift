import Foundation
import LayoutshotLayout

extension PixelGrid {
    /// One pixel, in points.
    var pixel: CGFloat { 1 / scale }
}
