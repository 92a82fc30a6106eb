import Foundation
import LayoutshotLayout

/// Where everything is in one frame of an animation.
public struct AnimationFrame: Hashable, Sendable {
    /// A line of an open menu, or a button of a swiped row.
    public struct Action: Hashable, Sendable {
        /// As it is shown.
        public let title: String
        /// In the viewport. A menu's lines have theirs from the moment that it starts to open.
        public let frame: CGRect
    }

    /// Counted from 0.
    public let index: Int
    /// Seconds from the start.
    public let time: Double
    /// Points from rest along the main axis, on a pixel of the device. In a bounce it lies beyond an edge.
    public let offset: CGFloat
    /// The same across the main axis, in content that overflows both.
    public let crossOffset: CGFloat
    /// Points from rest, by id, of each section that the animation scrolls at any time.
    public let sectionOffsets: [String: CGFloat]
    /// One screen; or during an update, a change of layout or a rotation, two.
    ///
    /// The first then holds what is leaving, under its old indexes, and the second what stays or arrives.
    public let screens: [Screen]
    /// The selected cells, in view or not, in rising order and by the indexes of the last screen.
    public let selection: [ElementID]
    /// What the open menu or the swiped row offers; empty when there is neither.
    public let actions: [Action]

    /// The part of its entry in a trace that only such content has.
    private var crossJSON: String {
        guard let screen = screens.last, screen.range(along: screen.scrollDirection.cross) > 0 else { return "" }
        return "\"crossOffset\": \(JSONText.number(crossOffset)), "
    }

    /// Its entry in a trace.
    package var json: String {
        let sections: [String] = sectionOffsets.sorted { $0.key < $1.key }
            .map { "\(JSONText.string($0.key)): \(JSONText.number($0.value))" }
        let cells: [String] = selection.map { "[\($0.section), \($0.item)]" }
        return "{\"time\": \(JSONText.number(time)), \"offset\": \(JSONText.number(offset)), " + crossJSON
            + "\"sectionOffsets\": {\(sections.joined(separator: ", "))}, "
            + "\"selection\": [\(cells.joined(separator: ", "))]}"
    }
}
