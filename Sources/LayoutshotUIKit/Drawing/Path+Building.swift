import Foundation
import LayoutshotDisplay

extension Path {
    /// Clockwise on screen, from the middle of the right side.
    init(ellipseIn box: CGRect) {
        var circle = Path()
        circle.addArc(center: .zero, radius: 1, from: 0, by: 2 * .pi)
        circle.segments.append(.close)
        self = circle.mapped { CGPoint(x: box.midX + $0.x * box.width / 2, y: box.midY + $0.y * box.height / 2) }
    }

    /// Where the next segment starts; nil while there is none.
    var currentPoint: CGPoint? {
        switch segments.last {
        case .move(let end), .line(let end), .curve(_, _, let end): return end
        case .close:
            for case .move(let start) in segments.reversed() { return start }
            return nil
        case nil: return nil
        }
    }

    /// Adds the segments of `other`. As in Core Graphics, a line or a curve with nowhere to start from is dropped.
    mutating func add(_ other: [Segment], transform: CGAffineTransform = .identity) {
        for segment in Path(other).applying(transform).segments {
            if case .move = segment { segments.append(segment) } else if !segments.isEmpty { segments.append(segment) }
        }
    }

    mutating func addQuadCurve(to end: CGPoint, control: CGPoint) {
        guard let start = currentPoint else { return }
        segments.append(
            .curve(control1: start.mixed(with: control, 2 / 3), control2: end.mixed(with: control, 2 / 3), end: end))
    }

    /// A line leads to the arc from the current point. A positive `sweep`, in radians, is clockwise on screen.
    mutating func addArc(
        center: CGPoint, radius: CGFloat, from start: CGFloat, by sweep: CGFloat,
        transform: CGAffineTransform = .identity
    ) {
        guard (start + sweep).isFinite else { return }
        func point(_ angle: CGFloat, along tangent: CGFloat = 0) -> CGPoint {
            CGPoint(
                x: center.x + radius * (cos(angle) - tangent * sin(angle)),
                y: center.y + radius * (sin(angle) + tangent * cos(angle))
            ).applying(transform)
        }
        segments.append(segments.isEmpty ? .move(point(start)) : .line(point(start)))
        let count = Int((min(abs(sweep), 400) / (.pi / 2) - 1e-9).rounded(.up))
        let step: CGFloat = sweep / CGFloat(max(1, count))
        let handle: CGFloat = 4 / 3 * tan(step / 4)
        for index in 0..<max(0, count) {
            let from: CGFloat = start + step * CGFloat(index)
            segments.append(
                .curve(
                    control1: point(from, along: handle), control2: point(from + step, along: -handle),
                    end: point(from + step)))
        }
    }

    /// Rounds the corner at `corner`, between the current point and `next`.
    mutating func addArc(corner: CGPoint, next: CGPoint, radius: CGFloat, transform: CGAffineTransform) {
        guard let start = currentPoint?.applying(transform.inverted()) else { return }
        let heading: CGFloat = atan2(corner.y - start.y, corner.x - start.x)
        let turn: CGFloat = remainder(atan2(next.y - corner.y, next.x - corner.x) - heading, 2 * .pi)
        guard radius > 0, abs(sin(turn)) > 1e-9, start != corner, next != corner else {
            return add([.line(corner)], transform: transform)
        }
        let side: CGFloat = turn > 0 ? 1 : -1
        let back: CGFloat = radius * tan(abs(turn) / 2)
        let center = CGPoint(
            x: corner.x - back * cos(heading) - side * radius * sin(heading),
            y: corner.y - back * sin(heading) + side * radius * cos(heading))
        addArc(center: center, radius: radius, from: heading - side * .pi / 2, by: turn, transform: transform)
    }

    /// How far an arc turns between two angles, going the way in which angles grow or else the other.
    static func sweep(from start: CGFloat, to end: CGFloat, increasing: Bool) -> CGFloat {
        let sign: CGFloat = increasing ? 1 : -1
        let forward: CGFloat = (end - start) * sign
        guard forward < 0 else { return forward * sign }
        let rest: CGFloat = forward.truncatingRemainder(dividingBy: 2 * .pi)
        return (2 * .pi + rest) * sign
    }

    func applying(_ transform: CGAffineTransform) -> Path {
        transform.isIdentity ? self : mapped { $0.applying(transform) }
    }
}
