import Foundation
import LayoutshotLayout

/// Where everything is in one frame of an animation.
public struct AnimationFrame: Hashable, Sendable {
    /// Counted from 0.
    public let index: Int
    /// Seconds from the start.
    public let time: Double
    /// Points from rest along the main axis, on a pixel of the device. In a bounce it lies beyond an edge.
    public let offset: CGFloat
    /// Points from rest, by id, of each section that the animation scrolls at any time.
    public let sectionOffsets: [String: CGFloat]
    /// One screen; or during an update, a change of layout or a rotation, two.
    ///
    /// The first then holds what is leaving, under its old indexes, and the second what stays or arrives.
    public let screens: [Screen]

    /// Points from rest across the main axis, in content that overflows both.
    public var crossOffset: CGFloat { screens.last?.position.crossOffset ?? 0 }

    /// The part of its entry in a trace that only such content has.
    private var crossJSON: String {
        guard let screen = screens.last, screen.range(along: screen.scrollDirection.cross) > 0 else { return "" }
        return "\"crossOffset\": \(JSONText.number(crossOffset)), "
    }

    /// Its entry in a trace.
    package var json: String {
        let sections: [String] = sectionOffsets.sorted { $0.key < $1.key }
            .map { "\(JSONText.string($0.key)): \(JSONText.number($0.value))" }
        return "{\"time\": \(JSONText.number(time)), \"offset\": \(JSONText.number(offset)), " + crossJSON
            + "\"sectionOffsets\": {\(sections.joined(separator: ", "))}}"
    }
}
