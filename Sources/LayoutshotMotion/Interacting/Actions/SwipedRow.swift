import Foundation
import LayoutshotLayout
import LayoutshotScene

/// A list's row that has slid aside, and the actions that it uncovers. Frames are in the viewport.
struct SwipedRow {
    /// The row in its place.
    let cell: ScreenElement
    /// From the edge inward.
    let actions: [OfferedAction]
    /// Of each action when the row is fully open.
    let widths: [CGFloat]
    let isAtLeft: Bool
    let grid: PixelGrid
    /// From 0 to 1.
    var openness: Double = 0
    /// The action that a finger is on.
    var pressed: Int?

    /// How far the row has moved to the right.
    var shift: CGFloat { grid.round(widths.reduce(0, +) * openness) * (isAtLeft ? 1 : -1) }

    var actionFrames: [CGRect] {
        let row: CGRect = cell.viewFrame
        var taken: CGFloat = 0
        return widths.map { whole in
            let start: CGFloat = grid.round(taken * openness)
            taken += whole
            let end: CGFloat = grid.round(taken * openness)
            return CGRect(
                x: isAtLeft ? row.minX + start : row.maxX - end, y: row.minY, width: end - start, height: row.height)
        }
    }

    func arrange(_ screen: Screen) -> [ScreenElement] {
        screen.elements.map {
            $0.belongs(to: cell.id) ? $0.displaced(by: CGPoint(x: shift, y: 0), direction: screen.direction) : $0
        }
    }
}
