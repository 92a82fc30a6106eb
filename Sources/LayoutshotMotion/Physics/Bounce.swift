import Foundation

/// Content beyond an edge on its way back: it coasts as ever, while the overscroll shrinks by 1% a millisecond.
struct Bounce {
    private static let pull: Double = -1000 * log(0.99)
    /// UIKit snaps to the edge from this many points.
    private static let snap: Double = 0.5

    /// Points beyond the edge at the start, with the sign of an offset; 0 on impact.
    let overscroll: Double
    /// Points a second at the start.
    let velocity: Double
    let rate: DecelerationRate

    /// Seconds until it snaps to the edge, to a millisecond.
    var duration: Double {
        let bound: Double = abs(overscroll) + abs(velocity) / rate.decay
        var milliseconds: Double = (1000 * log(max(1, bound / Self.snap)) / Self.pull).rounded(.up)
        while milliseconds > 0, abs(overscroll(at: (milliseconds - 1) / 1000)) < Self.snap { milliseconds -= 1 }
        return milliseconds / 1000
    }

    /// When, and how fast, a throw back toward the content crosses the edge; nil if it does not get that far.
    var crossing: (time: Double, velocity: Double)? {
        let share: Double = -overscroll * rate.decay / velocity
        guard share > 0, share < 1 else { return nil }
        let time: Double = -log(1 - share) / rate.decay
        return (time, velocity * exp(-(Self.pull + rate.decay) * time))
    }

    func overscroll(at time: Double) -> Double {
        exp(-Self.pull * time) * (overscroll + velocity * (1 - exp(-rate.decay * time)) / rate.decay)
    }

    func trajectory(at edge: Double) -> Trajectory {
        Trajectory(duration: duration, end: edge) { edge + overscroll(at: $0) }
    }
}

/// The resistance to a finger that drags past an edge.
enum RubberBand {
    /// How far content follows a finger that is `travel` points past the edge of a view that is `length` long.
    static func overscroll(forTravel travel: Double, length: Double) -> Double {
        length * (1 - 1 / (0.55 * abs(travel) / length + 1)) * (travel < 0 ? -1 : 1)
    }
}
