import Foundation
import LayoutshotLayout

extension PixelGrid {
    /// One pixel, in points.
    package var pixel: CGFloat { 1 / scale }
}
