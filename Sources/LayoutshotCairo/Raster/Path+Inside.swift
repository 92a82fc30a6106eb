import Foundation
import LayoutshotDisplay

extension Path {
    /// The rows in which the path fills its box from side to side, as a rounded rectangle does between its corners; nil
    /// unless two straight sides are all that crosses them.
    var fullRows: CGRect? {
        let box: CGRect = bounds
        var sides: [(x: CGFloat, span: ClosedRange<CGFloat>)] = []
        var others: [ClosedRange<CGFloat>] = []
        guard let pieces, !box.isNull else { return nil }
        for piece in pieces {
            let reach = CGRect(around: piece.points)
            let span: ClosedRange<CGFloat> = reach.minY...reach.maxY
            if reach.width < 1e-9, reach.minY < box.midY, reach.maxY > box.midY {
                sides.append((reach.minX, span))
            } else {
                others.append(span)
            }
        }
        guard sides.count == 2, abs(abs(sides[0].x - sides[1].x) - box.width) < 1e-6 else { return nil }
        let rows: ClosedRange<CGFloat> = sides[0].span.clamped(to: sides[1].span)
        guard others.allSatisfy({ $0.upperBound < rows.lowerBound + 1e-6 || $0.lowerBound > rows.upperBound - 1e-6 })
        else { return nil }
        return CGRect(x: box.minX, y: rows.lowerBound, width: box.width, height: rows.upperBound - rows.lowerBound)
    }

    /// No point of the outline lies further than this inside its box.
    var depthOfOutline: CGFloat {
        let box: CGRect = bounds
        func depth(of piece: PathPiece, halvings: Int) -> CGFloat {
            // A piece lies within the box of its points.
            let reach = CGRect(around: piece.points)
            let most: CGFloat = min(
                reach.maxX - box.minX, box.maxX - reach.minX, reach.maxY - box.minY, box.maxY - reach.minY)
            guard halvings > 0, most > 0 else { return most }
            let (first, second): (PathPiece, PathPiece) = piece.split(at: 0.5)
            return max(depth(of: first, halvings: halvings - 1), depth(of: second, halvings: halvings - 1))
        }
        return pieces?.map { depth(of: $0, halvings: 2) }.max() ?? .infinity
    }

    /// The same for the columns that it fills from top to bottom.
    var fullColumns: CGRect? {
        mapped { CGPoint(x: $0.y, y: $0.x) }.fullRows.map {
            CGRect(x: $0.minY, y: $0.minX, width: $0.height, height: $0.width)
        }
    }

    /// Nil unless the path is one closed figure.
    private var pieces: [PathPiece]? {
        let all: [(pieces: [PathPiece], isClosed: Bool)] = figures
        return all.count == 1 && all[0].isClosed ? all[0].pieces : nil
    }
}
