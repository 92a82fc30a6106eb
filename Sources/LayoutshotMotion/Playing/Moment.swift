import Foundation
import LayoutshotLayout
import LayoutshotScene

/// Everything that a timeline has done to a scene at one time.
struct Moment {
    /// A change that is under way. `stage` and `position` are already those that it leads to.
    enum Passage {
        case transition(Transition, progress: Double)
        case rotation(from: Stage, Screen, progress: Double)
    }

    var stage: Stage
    /// Snapped to the device's pixels; it may lie beyond an edge.
    var position: ScrollPosition
    var selection: Selection
    var passage: Passage?
    var touches: [Touch] = []
    /// When the main axis last moved, in seconds from the timeline's start.
    var lastScrollTime: Double?
}

/// What one step does over its time.
struct Track {
    /// Times that differ by fewer seconds come from rounding.
    static let instant: Double = 1e-9

    let duration: Double
    /// Changes the moment at which the step started into that at a time from 0 to `duration`. Times never go back, and
    /// the last is always `duration`.
    let apply: (Double, inout Moment) throws -> Void
}
