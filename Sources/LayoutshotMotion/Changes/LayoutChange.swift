import Foundation
import LayoutshotLayout

/// What an `ObservingPlacement` is told.
package enum MotionEvent {
    /// Requests for initial and final attributes follow.
    case willChange(LayoutChange)
    /// There are no more of them.
    case didChange
    /// A finger has lifted from a cell, which is now selected or not.
    case tap(section: Int, item: Int, isSelected: Bool)
}

/// Why elements are about to move.
package enum LayoutChange {
    case update([UpdateItem])
    case transition(from: any Placement, to: any Placement)
    /// The view had these bounds.
    case bounds(from: CGRect)
}
