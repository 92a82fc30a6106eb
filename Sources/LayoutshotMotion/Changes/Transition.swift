import Foundation
import LayoutshotLayout
import LayoutshotScene

/// Elements on their way from one stage to the next.
struct Transition {
    let stageBefore: Stage
    let screenBefore: Screen
    let journeys: [Journey]
    /// Where the new stage's screen was when the journeys were planned.
    let plannedPosition: ScrollPosition
    /// How far the old offsets lay from the new ones, by the new indexes of sections.
    let lag: ScrollPosition

    /// The elements in view, back to front.
    ///
    /// - Parameters:
    ///   - progress: From 0 to 1.
    ///   - screen: The new stage as it would be now with no transition. It may have scrolled meanwhile.
    ///   - stage: The new stage.
    func travellers(at progress: Double, toward screen: Screen, on stage: Stage) -> [Traveller] {
        let live: [(key: Census.Key, element: ScreenElement)] = Census.keyed(screen.elements, on: stage)
        var unclaimed: [Census.Key: ScreenElement] = Dictionary(uniqueKeysWithValues: live.map { ($0.key, $0.element) })
        var all: [Journey] = journeys.map { journey in
            follow(journey, to: journey.key.flatMap { unclaimed.removeValue(forKey: $0) }, on: screen)
        }
        all += live.filter { unclaimed[$0.key] != nil }.map { Journey(key: $0, destination: $1, start: $1, end: $1) }
        let view: CGRect = CGRect(origin: .zero, size: screen.size)
        return all.map { $0.traveller(at: progress, isMirrored: screen.direction == .rightToLeft) }
            .filter { $0.element.screenFrame.overlaps(view) }.sorted { $0.isBehind($1) }
    }

    /// The offsets that the content seems to be at, while the old ones give way to `position`.
    func apparentPosition(of position: ScrollPosition, at progress: Double, on grid: PixelGrid) -> ScrollPosition {
        var apparent: ScrollPosition = position
        for section in [nil] + lag.sectionOffsets.keys.sorted() {
            apparent[section] = grid.round(position[section] + lag[section] * (1 - progress))
        }
        return apparent
    }

    /// The journey, taken along by whatever scrolling has happened since it was planned.
    private func follow(_ journey: Journey, to live: ScreenElement?, on screen: Screen) -> Journey {
        var moved: Journey = journey
        if let live {
            let (now, planned): (CGPoint, CGPoint) = (live.viewFrame.origin, journey.end.viewFrame.origin)
            moved.start.viewFrame = journey.start.viewFrame.moved(
                by: CGPoint(x: now.x - planned.x, y: now.y - planned.y))
            (moved.end, moved.destination) = (live, live)
        } else {
            moved.start = journey.start.scrolled(from: plannedPosition, to: screen.position, on: screen)
            moved.end = journey.end.scrolled(from: plannedPosition, to: screen.position, on: screen)
        }
        return moved
    }
}
