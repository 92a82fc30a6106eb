import Foundation
import LayoutshotDisplay

extension Path {
    /// The rows in which the path fills its box from side to side, as a rounded rectangle does between its corners; nil
    /// unless two straight sides are all that crosses them.
    var fullRows: CGRect? {
        let box: CGRect = bounds
        var sides: [(x: CGFloat, span: ClosedRange<CGFloat>)] = []
        var others: [ClosedRange<CGFloat>] = []
        guard case .move(let first) = segments.first, segments.last == .close, !box.isNull else { return nil }
        var pen: CGPoint = first
        for segment in segments.dropFirst() {
            let points: [CGPoint]
            switch segment {
            case .move: return nil
            case .line(let end): points = [pen, end]
            case .close: points = [pen, first]
            case .curve(let one, let two, let end): points = [pen, one, two, end]
            }
            let reach = CGRect(around: points)
            let span: ClosedRange<CGFloat> = reach.minY...reach.maxY
            if reach.width < 1e-9, reach.minY < box.midY, reach.maxY > box.midY {
                sides.append((reach.minX, span))
            } else {
                others.append(span)
            }
            pen = points[points.count - 1]
        }
        guard sides.count == 2, abs(abs(sides[0].x - sides[1].x) - box.width) < 1e-6 else { return nil }
        let rows: ClosedRange<CGFloat> = sides[0].span.clamped(to: sides[1].span)
        guard others.allSatisfy({ $0.upperBound < rows.lowerBound + 1e-6 || $0.lowerBound > rows.upperBound - 1e-6 })
        else { return nil }
        return CGRect(x: box.minX, y: rows.lowerBound, width: box.width, height: rows.upperBound - rows.lowerBound)
    }

    /// The same for the columns that it fills from top to bottom.
    var fullColumns: CGRect? {
        mapped { CGPoint(x: $0.y, y: $0.x) }.fullRows.map {
            CGRect(x: $0.minY, y: $0.minX, width: $0.height, height: $0.width)
        }
    }
}
