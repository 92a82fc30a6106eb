import Foundation

/// How a timed step gathers and loses speed.
public enum Curve: String, CaseIterable, Hashable, Sendable {
    /// UIKit's: a squared sine for scrolling, and Core Animation's curve of that name for changes.
    case easeInOut
    /// Starts slowly.
    case easeIn
    /// Ends slowly.
    case easeOut
    /// Keeps one speed.
    case linear
    /// A critically damped spring: it starts briskly, settles softly and never overshoots.
    case spring

    /// How far a change has got, from 0 to 1, after `time` of its `duration`.
    func progress(at time: Double, of duration: Double) -> Double {
        guard time < duration else { return 1 }
        guard time > 0 else { return 0 }
        let share: Double = time / duration
        switch self {
        case .easeInOut: return Self.bezier(share, 0.42, 0.58)
        case .easeIn: return Self.bezier(share, 0.42, 1)
        case .easeOut: return Self.bezier(share, 0, 0.58)
        case .linear: return share
        case .spring: return Self.settling(share) / Self.settling(1)
        }
    }

    /// The same for an offset. `setContentOffset(_:animated:)` has an ease of its own.
    func scrollProgress(at time: Double, of duration: Double) -> Double {
        guard self == .easeInOut, time > 0, time < duration else { return progress(at: time, of: duration) }
        return pow(sin(.pi / 2 * time / duration), 2)
    }

    private static func settling(_ share: Double) -> Double { 1 - (1 + 9 * share) * exp(-9 * share) }

    /// The height at `x` of the cubic whose control points are (`first`, 0) and (`second`, 1).
    private static func bezier(_ x: Double, _ first: Double, _ second: Double) -> Double {
        func cubic(_ t: Double, _ first: Double, _ second: Double) -> Double {
            let rest: Double = 1 - t
            return 3 * rest * t * (rest * first + t * second) + t * t * t
        }
        var low: Double = 0
        var high: Double = 1
        for _ in 0..<40 {
            let middle: Double = (low + high) / 2
            if cubic(middle, first, second) < x { low = middle } else { high = middle }
        }
        return cubic((low + high) / 2, 0, 1)
    }
}
