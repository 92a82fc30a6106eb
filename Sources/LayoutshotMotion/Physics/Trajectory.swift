import Foundation

/// An offset over time. Times are seconds from its start, and offsets are points from rest.
struct Trajectory {
    let duration: Double
    /// Where it rests from `duration` on.
    let end: Double
    let path: (Double) -> Double

    func offset(at time: Double) -> Double { time < duration ? path(time) : end }

    /// This one as far as `time`, by default its end, and `next` from there.
    func then(_ next: Trajectory, at time: Double? = nil) -> Trajectory {
        let joint: Double = time ?? duration
        return Trajectory(duration: joint + next.duration, end: next.end) {
            $0 < joint ? path($0) : next.offset(at: $0 - joint)
        }
    }
}

extension Trajectory {
    /// A critically damped spring that turns a page in about 0.4 s. It takes over no speed that would overshoot.
    static func settling(from start: Double, velocity: Double, to end: Double) -> Trajectory {
        let frequency: Double = 22
        let gap: Double = start - end
        let limit: Double = frequency * abs(gap)
        let slope: Double = min(max(velocity, -limit), limit) + frequency * gap
        func remainder(at time: Double) -> Double { (gap + slope * time) * exp(-frequency * time) }
        var milliseconds: Double = 0
        while abs(remainder(at: milliseconds / 1000)) >= 0.25 { milliseconds += 1 }
        return Trajectory(duration: milliseconds / 1000, end: end) { end + remainder(at: $0) }
    }
}
