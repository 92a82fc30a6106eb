import Foundation
import LayoutshotLayout

/// What an `ObservingPlacement` is told.
package enum MotionEvent {
    /// Requests for initial and final attributes follow.
    case willChange(LayoutChange)
    /// There are no more of them.
    case didChange
    /// The animation of an app's own change is over.
    case didFinishAnimating
    /// A finger has lifted from a cell, which is now selected or not.
    case tap(section: Int, item: Int, isSelected: Bool)
    case scroll(ScrollEvent)
}

/// Why elements are about to move.
package enum LayoutChange {
    case update([UpdateItem])
    case transition(from: any Placement, to: any Placement)
    /// The view had these bounds.
    case bounds(from: CGRect)
}

/// What happens as the whole content scrolls.
package enum ScrollEvent: Sendable {
    /// Where the view is in a frame. Planning a step tries other places too, which are not told.
    case moved(Viewport)
    case beganDragging
    /// The finger lifts at a velocity in points a second. The offset is counted from rest.
    case released(along: Axis, velocity: CGFloat, restingOffset: CGFloat, decelerates: Bool)
    case endedDecelerating
    /// A scroll with no finger is over.
    case endedAnimating
}
