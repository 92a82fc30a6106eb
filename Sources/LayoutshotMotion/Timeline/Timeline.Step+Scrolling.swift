import Foundation
import LayoutshotScene

/// A positive distance or velocity increases the offset, also right to left. With no `section`, the main axis moves.
extension Timeline.Step {
    /// Scrolls to one position, as `setContentOffset(_:animated:)` does. One past the end is clamped, with a warning.
    public static func scroll(to offset: Offset, duration: Double = 0.3, curve: Curve = .easeInOut) -> Self {
        Self(.scroll(offset), duration: duration, curve: curve)
    }

    /// Scrolls an orthogonal section to one position.
    public static func scroll(
        section: String, to offset: SectionOffset, duration: Double = 0.3, curve: Curve = .easeInOut
    ) -> Self {
        Self(.scrollSection(section, offset), duration: duration, curve: curve)
    }

    /// Scrolls content that overflows both axes to one position across the layout's axis.
    public static func scroll(crossOffset: SectionOffset, duration: Double = 0.3, curve: Curve = .easeInOut) -> Self {
        Self(.scrollAcross(crossOffset), duration: duration, curve: curve).across()
    }

    /// This scroll by a distance, fling or drag, across the layout's axis: `.fling(velocity: 900).across()`.
    public func across() -> Self {
        var step: Self = self
        step.isAcross = true
        if case .together(let steps) = action { step.action = .together(steps.map { $0.across() }) }
        return step
    }

    /// Scrolls by a distance in points, as far as the content allows.
    public static func scroll(
        section: String? = nil, by distance: CGFloat, duration: Double = 0.3, curve: Curve = .easeInOut
    ) -> Self {
        Self(.scrollBy(section: section, distance: distance), duration: duration, curve: curve)
    }

    /// Lets go at `velocity` points a second, and lasts until the content rests.
    ///
    /// With no `deceleration`, it is that of a UIKit layout's collection view, or else normal.
    public static func fling(section: String? = nil, velocity: CGFloat, deceleration: DecelerationRate? = nil)
        -> Self
    {
        Self(.drag(section: section, distance: 0, velocity: velocity, rate: deceleration), duration: 0)
    }

    /// A fling that is stopped after `duration` seconds, as by a finger, unless it has come to rest by then.
    ///
    /// Content that is stopped past an edge or between pages still settles.
    public static func fling(
        section: String? = nil, velocity: CGFloat, duration: Double, deceleration: DecelerationRate? = nil
    ) -> Self {
        var step: Self = .fling(section: section, velocity: velocity, deceleration: deceleration)
        step.catchTime = duration
        return step
    }

    /// Moves a finger by `distance` points, lets go at `velocity` points a second, and lasts until the content rests.
    ///
    /// Past an edge the content follows on a rubber band. `duration` is the finger's alone.
    public static func drag(
        section: String? = nil, by distance: CGFloat, duration: Double = 0.3, curve: Curve = .easeInOut,
        velocity: CGFloat = 0, deceleration: DecelerationRate? = nil
    ) -> Self {
        Self(
            .drag(section: section, distance: distance, velocity: velocity, rate: deceleration), duration: duration,
            curve: curve)
    }
}
