import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

/// Everything that a timeline has done to a scene at one time.
struct TimelineState {
    /// A change that is under way. `laidOut` and `position` are already those that it leads to.
    enum ActiveChange {
        case transition(Transition, progress: Double)
        /// An app has itself turned, so its old page is kept as a picture.
        case rotation(from: LaidOutScene, Screen, frozenPage: DisplayList?, progress: Double)
    }

    var laidOut: LaidOutScene
    /// Snapped to the device's pixels; it may lie beyond an edge.
    var position: ScrollPosition
    var selection: Selection
    var activeChange: ActiveChange?
    var gesture: ActiveGesture?
    var touches: [Touch] = []
    /// When the view last scrolled along each axis, in seconds from the timeline's start.
    var lastScrollTimes: [Axis: Double] = [:]
}

/// What one step does over its time.
struct Track {
    /// Times that differ by fewer seconds come from rounding.
    static let instant: Double = 1e-9

    let duration: Double
    /// Changes the state in which the step started into the state at a time from 0 to `duration`. Times never go back, and
    /// the last is always `duration`.
    let apply: (Double, inout TimelineState) throws -> Void
}
