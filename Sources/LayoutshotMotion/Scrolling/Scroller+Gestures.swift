import Foundation
import LayoutshotLayout

extension Scroller {
    /// The content under a finger that travels `distance`.
    func drag(by distance: Double, duration: Double, curve: Curve) throws -> Trajectory {
        let start: Double = offset
        let length: Double = try length
        let limit: Double = try clamped(max(start, start + distance))
        func follow(_ travel: Double) -> Double {
            let inside: Double = min(max(start + travel, 0), limit)
            guard bounces else { return inside }
            return inside + RubberBand.overscroll(forTravel: start + travel - inside, length: length)
        }
        return Trajectory(duration: duration, end: follow(distance)) {
            follow(distance * curve.scrollProgress(at: $0, of: duration))
        }
    }

    /// The content on its own until it rests, or until a finger stops it at `catchTime` and lifts again.
    func release(at start: Double, velocity: Double, rate: DecelerationRate, catchTime: Double?) throws -> Trajectory {
        let free: Trajectory = try release(at: start, velocity: velocity, rate: rate)
        guard let catchTime, catchTime < free.duration else { return free }
        return free.then(try release(at: free.offset(at: catchTime), velocity: 0, rate: rate), at: catchTime)
    }

    /// The content on its own, until it rests.
    func release(at start: Double, velocity: Double, rate: DecelerationRate) throws -> Trajectory {
        let edge: Double = try clamped(start)
        if abs(start - edge) > PixelGrid.hair {
            let bounce = Bounce(overscroll: start - edge, velocity: velocity, rate: rate)
            guard let crossing = bounce.crossing else { return bounce.trajectory(at: edge) }
            return bounce.trajectory(at: edge)
                .then(try release(at: edge, velocity: crossing.velocity, rate: rate), at: crossing.time)
        }
        guard let page = try pageOffset(releasedAt: start, velocity: velocity) else {
            return try coast(from: start, Deceleration(velocity: velocity, rate: rate))
        }
        let outward: Double = start + (velocity < 0 ? -1 : 1)
        if bounces, abs(page - start) < 1, try abs(clamped(outward) - start) < 0.5 {
            return Bounce(overscroll: start - page, velocity: velocity, rate: rate).trajectory(at: page)
        }
        return .settling(from: start, velocity: velocity, to: page)
    }

    private func coast(from start: Double, _ free: Deceleration) throws -> Trajectory {
        let unbounded: Double = start + free.totalDistance
        let proposed: Double = try clamped(unbounded)
        let target: Double = try restingOffset(proposed: proposed, velocity: free.velocity, releasedAt: start)
        if abs(target - proposed) > scrollView.context.grid.pixel / 2 + PixelGrid.hair {
            let isAhead: Bool = (target - start) * free.totalDistance > 0
            return isAhead
                ? Deceleration(covering: target - start, rate: free.rate).trajectory(from: start)
                : .settling(from: start, velocity: free.velocity, to: target)
        }
        guard abs(proposed - unbounded) > PixelGrid.hair else { return free.trajectory(from: start) }
        let impact: Double = free.time(covering: proposed - start)
        guard bounces else {
            return Trajectory(duration: impact, end: proposed, path: free.trajectory(from: start).path)
        }
        let bounce = Bounce(overscroll: 0, velocity: free.velocity(at: impact), rate: free.rate)
        return free.trajectory(from: start).then(bounce.trajectory(at: proposed), at: impact)
    }
}
