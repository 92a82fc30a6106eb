import Foundation

/// How quickly a fling slows down, as `UIScrollView.DecelerationRate`.
public enum DecelerationRate: String, CaseIterable, Hashable, Sendable {
    /// Keeps 0.998 of its speed each millisecond.
    case normal
    /// Keeps 0.99 of its speed each millisecond.
    case fast

    private var kept: Double { self == .normal ? 0.998 : 0.99 }

    /// Speed falls by a factor of e to this power each second.
    var decay: Double { -1000 * log(kept) }

    /// The seconds for which the first speed would have to last to cover the whole way.
    var reach: Double { kept / (1 - kept) / 1000 }
}

/// Content that coasts after a fling. Times are seconds from the release, and distances are points.
struct Deceleration {
    /// UIKit stops at this many points a second.
    private static let stoppingSpeed: Double = 10

    let velocity: Double
    let rate: DecelerationRate

    var duration: Double { log(max(1, abs(velocity) / Self.stoppingSpeed)) / rate.decay }

    var totalDistance: Double { distance(at: duration) }

    func distance(at time: Double) -> Double { velocity * rate.reach * (1 - exp(-rate.decay * time)) }

    func velocity(at time: Double) -> Double { velocity * exp(-rate.decay * time) }

    /// When it has gone `distance`, which must be within its reach.
    func time(covering distance: Double) -> Double {
        distance == 0 ? 0 : -log(1 - distance / (velocity * rate.reach)) / rate.decay
    }

    func trajectory(from start: Double) -> Trajectory {
        Trajectory(duration: duration, end: start + totalDistance) { start + distance(at: $0) }
    }
}

extension Deceleration {
    /// The fling that comes to rest after exactly `distance`.
    init(covering distance: Double, rate: DecelerationRate) {
        self.init(velocity: distance / rate.reach + (distance < 0 ? -1 : 1) * Self.stoppingSpeed, rate: rate)
    }
}
