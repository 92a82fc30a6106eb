import Foundation
import LayoutshotDisplay

extension Path {
    /// The box around the outline itself, without control points.
    var tightBounds: CGRect { CGRect(around: figures.flatMap { $0.pieces.flatMap(\.samples) }) }

    var reversed: Path {
        let turned: [Segment] = figures.flatMap { figure -> [Segment] in
            let pieces: [PathPiece] = figure.pieces.reversed().map { PathPiece(points: $0.points.reversed()) }
            return [.move(pieces[0].points[0])] + pieces.map(\.segment) + (figure.isClosed ? [.close] : [])
        }
        return Path(turned, usesEvenOddRule: usesEvenOddRule)
    }

    func contains(_ point: CGPoint, evenOdd: Bool) -> Bool {
        var winding: Int = 0
        for figure in figures {
            let outline: [CGPoint] = figure.pieces.flatMap(\.samples)
            for (from, to) in zip(outline, outline.dropFirst() + outline.prefix(1))
            where (from.y <= point.y) != (to.y <= point.y) {
                let crossing: CGFloat = from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)
                if crossing > point.x { winding += to.y > from.y ? 1 : -1 }
            }
        }
        return evenOdd ? !winding.isMultiple(of: 2) : winding != 0
    }

    /// The part between two shares of its length.
    func trimmed(from start: CGFloat, to end: CGFloat) -> Path {
        guard start > 0 || end < 1 else { return self }
        let all: [[PathPiece]] = figures.map(\.pieces)
        let total: CGFloat = all.joined().reduce(0) { $0 + $1.distances[$1.distances.count - 1] }
        var covered: CGFloat = 0
        var result = Path()
        for figure in all {
            var hasStarted: Bool = false
            for piece in figure {
                let distances: [CGFloat] = piece.distances
                let low: CGFloat = Self.parameter(at: start * total - covered, among: distances)
                let high: CGFloat = Self.parameter(at: end * total - covered, among: distances)
                covered += distances[distances.count - 1]
                guard low < high else { continue }
                let part: PathPiece = piece.split(at: high).before.split(at: low / high).after
                result.segments += hasStarted ? [part.segment] : [.move(part.points[0]), part.segment]
                hasStarted = true
            }
        }
        return result
    }

    private static func parameter(at distance: CGFloat, among distances: [CGFloat]) -> CGFloat {
        guard let next = distances.firstIndex(where: { $0 > distance }) else { return 1 }
        guard next > 0 else { return 0 }
        let share: CGFloat = (distance - distances[next - 1]) / (distances[next] - distances[next - 1])
        return (CGFloat(next - 1) + share) / CGFloat(distances.count - 1)
    }
}

extension PathPiece {
    /// How far along it each of its samples lies.
    fileprivate var distances: [CGFloat] {
        let points: [CGPoint] = samples
        return zip(points, points.dropFirst()).reduce(into: [0]) { sums, step in
            sums.append(sums[sums.count - 1] + hypot(step.1.x - step.0.x, step.1.y - step.0.y))
        }
    }
}
