import Foundation
import LayoutshotDisplay

extension Path {
    /// The same shape within `visible`, with no point more than `margin` outside it. Cairo's coordinates wrap around
    /// at 2^23 pixels.
    func confined(to visible: CGRect, margin: CGFloat) -> Path {
        let limit: CGRect = visible.insetBy(dx: -margin, dy: -margin)
        let box: CGRect = bounds
        guard !box.isNull else { return Path() }
        guard !limit.contains(box) else { return self }
        var clipper = PathClipper(near: visible.insetBy(dx: -margin / 2, dy: -margin / 2), limit: limit)
        for segment in segments { clipper.add(segment) }
        return Path(clipper.segments, usesEvenOddRule: usesEvenOddRule)
    }
}

/// Halves each segment until its pieces fit `limit`, or lie wholly to one side of `near`, where their shape is of no
/// account.
private struct PathClipper {
    let near: CGRect
    let limit: CGRect
    var segments: [Path.Segment] = []
    var start: CGPoint = .zero
    var current: CGPoint = .zero

    mutating func add(_ segment: Path.Segment) {
        switch segment {
        case .move(let point):
            start = point
            current = point
            segments.append(.move(clamp(point)))
        case .line(let end): add([current, end], depth: 0)
        case .curve(let first, let second, let end): add([current, first, second, end], depth: 0)
        case .close:
            add([current, start], depth: 0)
            segments.append(.close)
        }
    }

    private mutating func add(_ points: [CGPoint], depth: Int) {
        let box = CGRect(around: points)
        let end: CGPoint = points[points.count - 1]
        let isNear: Bool = box.minX < near.maxX && box.maxX > near.minX && box.minY < near.maxY && box.maxY > near.minY
        if !isNear || depth == 64 || !(box.width + box.height).isFinite {
            segments.append(.line(clamp(end)))
        } else if points.allSatisfy({ clamp($0) == $0 }) {
            segments.append(PathPiece(points: points).segment)
        } else {
            let halves: (before: PathPiece, after: PathPiece) = PathPiece(points: points).split(at: 0.5)
            add(halves.before.points, depth: depth + 1)
            add(halves.after.points, depth: depth + 1)
        }
        current = end
    }

    private func clamp(_ point: CGPoint) -> CGPoint {
        CGPoint(x: min(max(limit.minX, point.x), limit.maxX), y: min(max(limit.minY, point.y), limit.maxY))
    }
}
