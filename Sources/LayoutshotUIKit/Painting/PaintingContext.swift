import Foundation
import LayoutshotCells
import LayoutshotDisplay

/// What the views of one tree share while they are painted.
@MainActor
final class PaintingContext {
    /// The picture's pixels to a point.
    let scale: CGFloat
    /// The texts so far, back to front. A view appends in its own coordinates, and the painter moves them to the root's.
    var texts: [TextReport] = []

    init(scale: CGFloat) { self.scale = scale }

    func color(_ color: UIColor, for view: UIView) -> RGBA { view.resolve(color) }

    /// Moves the frames of the texts from index `first` on.
    func mapTexts(from first: Int, by map: Projection) {
        for index in first..<texts.count { texts[index].frame = map.bounds(of: texts[index].frame) }
    }
}
