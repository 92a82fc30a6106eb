import Foundation

/// An outline made of lines and cubic curves, in points.
package struct Path: Hashable, Sendable {
    package enum Segment: Hashable, Sendable {
        case move(CGPoint)
        case line(CGPoint)
        case curve(control1: CGPoint, control2: CGPoint, end: CGPoint)
        case close
    }

    package var segments: [Segment]
    /// Whether overlapping parts make holes. Otherwise the non-zero winding rule applies.
    package var usesEvenOddRule: Bool

    package init(_ segments: [Segment] = [], usesEvenOddRule: Bool = false) {
        self.segments = segments
        self.usesEvenOddRule = usesEvenOddRule
    }

    package init(rectangle box: CGRect) {
        self.init([
            .move(CGPoint(x: box.minX, y: box.minY)), .line(CGPoint(x: box.maxX, y: box.minY)),
            .line(CGPoint(x: box.maxX, y: box.maxY)), .line(CGPoint(x: box.minX, y: box.maxY)), .close,
        ])
    }

    /// The box around every point, control points included; null for an empty path, or one with wild numbers.
    package var bounds: CGRect {
        var extent = Extent()
        for segment in segments {
            switch segment {
            case .move(let point), .line(let point): extent.add(point)
            case .curve(let first, let second, let end):
                extent.add(first)
                extent.add(second)
                extent.add(end)
            case .close: break
            }
        }
        return extent.box.orNullIfWild
    }

    /// The rectangle that this path is, if it is one.
    package var rectangle: CGRect? {
        guard segments.count == 5, case .move(let first) = segments[0], case .line(let second) = segments[1],
            case .line(let third) = segments[2], case .line(let fourth) = segments[3], segments[4] == .close,
            first.y == second.y, second.x == third.x, third.y == fourth.y, fourth.x == first.x
        else { return nil }
        return bounds
    }

    /// This outline with `hole` cut out of it.
    package func cutting(_ hole: Path) -> Path { Path(segments + hole.segments, usesEvenOddRule: true) }

    package func mapped(_ move: (CGPoint) -> CGPoint) -> Path {
        let moved: [Segment] = segments.map { segment in
            switch segment {
            case .move(let point): .move(move(point))
            case .line(let point): .line(move(point))
            case .curve(let first, let second, let end):
                .curve(control1: move(first), control2: move(second), end: move(end))
            case .close: .close
            }
        }
        return Path(moved, usesEvenOddRule: usesEvenOddRule)
    }
}

/// The box around the points that it is given. Drawing asks for very many of these, so it allocates nothing.
struct Extent {
    private var corners: (low: CGPoint, high: CGPoint)?

    /// Null when there are no points.
    var box: CGRect {
        guard let (low, high) = corners else { return .null }
        return CGRect(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y)
    }

    mutating func add(_ point: CGPoint) {
        let (low, high): (CGPoint, CGPoint) = corners ?? (point, point)
        corners = (
            CGPoint(x: min(low.x, point.x), y: min(low.y, point.y)),
            CGPoint(x: max(high.x, point.x), y: max(high.y, point.y))
        )
    }
}

extension CGRect {
    /// The smallest rectangle that holds `points`; null when there are none.
    package init(around points: [CGPoint]) {
        var extent = Extent()
        for point in points { extent.add(point) }
        self = extent.box
    }

    /// `intersection` traps on a rectangle that is not a number, and pixels of one this large cannot be counted.
    var orNullIfWild: CGRect {
        abs(origin.x) + abs(origin.y) + abs(size.width) + abs(size.height) < 1e13 ? self : .null
    }

    /// Clockwise from the top left.
    package var corners: [CGPoint] {
        [CGPoint(x: minX, y: minY), CGPoint(x: maxX, y: minY), CGPoint(x: maxX, y: maxY), CGPoint(x: minX, y: maxY)]
    }
}
