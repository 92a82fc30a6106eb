import Foundation
import LayoutshotLayout

/// The elements that are making way for a dragged cell. Each move adds its own animation, so none cuts another short.
struct Displacements {
    /// What an element is known by throughout a drag: its kind, and its item's place before the drag.
    struct Key: Hashable {
        let id: ElementID
        let isOfItem: Bool
    }

    /// Seconds that each lasts.
    let duration: Double
    /// For each move, how far the old frames lay from the new, in the viewport.
    private var moves: [(time: Double, lags: [Key: CGRect])] = []

    init(duration: Double) { self.duration = duration }

    mutating func add(from old: [Key: CGRect], to new: [Key: CGRect], at time: Double) {
        moves.removeAll { $0.time + duration <= time }
        var lags: [Key: CGRect] = [:]
        for (key, end) in new {
            guard let start = old[key], start != end else { continue }
            lags[key] = CGRect(
                x: start.midX - end.midX, y: start.midY - end.midY, width: start.width - end.width,
                height: start.height - end.height)
        }
        moves.append((time, lags))
    }

    /// `element` on its way to where it is.
    func showing(_ element: ScreenElement, as key: Key, at time: Double, direction: LayoutDirection) -> ScreenElement {
        var shown: ScreenElement = element
        for move in moves {
            guard let lag = move.lags[key], time < move.time + duration - Track.instant else { continue }
            let rest: CGFloat = 1 - Curve.easeInOut.progress(at: time - move.time, of: duration)
            shown = shown.displaced(by: CGPoint(x: lag.origin.x * rest, y: lag.origin.y * rest), direction: direction)
            let dx: CGFloat = min(-lag.size.width * rest, shown.viewFrame.width) / 2
            let dy: CGFloat = min(-lag.size.height * rest, shown.viewFrame.height) / 2
            shown.viewFrame = shown.viewFrame.insetBy(dx: dx, dy: dy)
            shown.attributes.frame = shown.frame.insetBy(dx: dx, dy: dy)
        }
        return shown
    }
}
