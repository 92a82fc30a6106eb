import Foundation
import LayoutshotDisplay

extension Path {
    /// The path as short straight steps, broken at every corner.
    var smoothRuns: [[CGPoint]] {
        var runs: [[CGPoint]] = []
        var start: CGPoint = .zero
        func add(_ points: [CGPoint]) {
            guard let run = runs.last, let last = run.last, let end = points.last else { return }
            guard points.count > 1 || hypot(end.x - last.x, end.y - last.y) > 1e-3 else { return }
            let turn: CGFloat = run.count < 2 ? 0 : last.heading(to: points[0]) - run[run.count - 2].heading(to: last)
            if cos(turn) < 0.9 { runs.append([last]) }
            runs[runs.count - 1] += points
        }
        for segment in segments {
            switch segment {
            case .move(let point):
                start = point
                runs.append([point])
            case .line(let point): add([point])
            case .close: add([start])
            case .curve(let first, let second, let end):
                let controls: [CGPoint] = [runs.last?.last ?? start, first, second, end]
                add((1...10).map { Self.point(on: controls, at: CGFloat($0) / 10) })
            }
        }
        return runs.filter { $0.count > 1 }
    }

    /// Outlines that together cover a round stroke along the path. Each can be filled by the even-odd rule.
    func strokeOutlines(width: CGFloat) -> [Path] {
        smoothRuns.map { run in
            let sides: [[CGPoint]] = [run, run.reversed()]
            let isLoop: Bool = hypot(run[0].x - run[run.count - 1].x, run[0].y - run[run.count - 1].y) < 1e-3
            let edges: [[CGPoint]] = sides.map { Self.edge(along: $0, distance: width / 2, isLoop: isLoop) }
            let loops: [[CGPoint]] = isLoop ? edges : [edges[0] + edges[1]]
            return Path(loops.flatMap { Path(through: $0).segments + [.close] }, usesEvenOddRule: true)
        }
    }

    /// One side of a stroke, and unless it is a loop, the cap at its end.
    private static func edge(along run: [CGPoint], distance: CGFloat, isLoop: Bool) -> [CGPoint] {
        func beside(_ point: CGPoint, _ heading: CGFloat) -> CGPoint {
            CGPoint(x: point.x + distance * sin(heading), y: point.y - distance * cos(heading))
        }
        let headings: [CGFloat] = zip(run, run.dropFirst()).map { $0.heading(to: $1) }
        let last: Int = headings.count - 1
        let side: [CGPoint] = run.indices.map { index in
            let before: CGFloat = headings[index > 0 ? index - 1 : isLoop ? last : 0]
            let after: CGFloat = headings[index <= last ? index : isLoop ? 0 : last]
            return beside(run[index], atan2(sin(before) + sin(after), cos(before) + cos(after)))
        }
        return isLoop ? side : side + (1..<12).map { beside(run[last + 1], headings[last] + .pi * CGFloat($0) / 12) }
    }

    private static func point(on controls: [CGPoint], at share: CGFloat) -> CGPoint {
        guard controls.count > 1 else { return controls[0] }
        let between: [CGPoint] = zip(controls, controls.dropFirst()).map { from, to in
            CGPoint(x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share)
        }
        return point(on: between, at: share)
    }
}

extension CGPoint {
    fileprivate func heading(to other: CGPoint) -> CGFloat { atan2(other.y - y, other.x - x) }
}
