import Foundation

/// One line or curve of a path, by its two or four points.
package struct PathPiece {
    package var points: [CGPoint]

    package init(points: [CGPoint]) {
        self.points = points
    }

    /// Points along it at equal steps of its parameter, ends included.
    package var samples: [CGPoint] {
        points.count == 2 ? points : (0...32).map { split(at: CGFloat($0) / 32).after.points[0] }
    }

    package var segment: Path.Segment {
        points.count == 2 ? .line(points[1]) : .curve(control1: points[1], control2: points[2], end: points[3])
    }

    /// De Casteljau's construction.
    package func split(at share: CGFloat) -> (before: PathPiece, after: PathPiece) {
        var rows: [[CGPoint]] = [points]
        while let row = rows.last, row.count > 1 {
            rows.append(zip(row, row.dropFirst()).map { $0.mixed(with: $1, share) })
        }
        return (PathPiece(points: rows.compactMap(\.first)), PathPiece(points: rows.reversed().compactMap(\.last)))
    }
}

extension Path {
    /// Its separate figures. A closed one ends with the line back to its start.
    package var figures: [(pieces: [PathPiece], isClosed: Bool)] {
        var all: [(pieces: [PathPiece], isClosed: Bool)] = []
        var pieces: [PathPiece] = []
        var start: CGPoint = .zero
        func finish(closed: Bool) {
            if !pieces.isEmpty { all.append((pieces, closed)) }
            pieces = []
        }
        for segment in segments {
            let current: CGPoint = pieces.last?.points.last ?? start
            switch segment {
            case .move(let point):
                finish(closed: false)
                start = point
            case .line(let end): pieces.append(PathPiece(points: [current, end]))
            case .curve(let first, let second, let end):
                pieces.append(PathPiece(points: [current, first, second, end]))
            case .close:
                if current != start { pieces.append(PathPiece(points: [current, start])) }
                finish(closed: true)
            }
        }
        finish(closed: false)
        return all
    }
}

extension CGPoint {
    /// The point that is `share` of the way to `other`, and exactly that from 1 on.
    package func mixed(with other: CGPoint, _ share: CGFloat) -> CGPoint {
        share >= 1 ? other : CGPoint(x: x + (other.x - x) * share, y: y + (other.y - y) * share)
    }
}
