import Foundation
import LayoutshotLayout
import LayoutshotScene

/// The animation of all elements from one scene to the next.
struct Transition {
    let sceneBefore: LaidOutScene
    let screenBefore: Screen
    let selectionBefore: Selection
    /// Stands for the old scene where an app has since changed its content.
    let frozenElements: FrozenElements?
    let motions: [ElementTransition]
    /// Where the new scene's screen was when the transitions were planned.
    let plannedPosition: ScrollPosition
    /// How far the old offsets lay from the new ones, by the new indexes of sections.
    let lag: ScrollPosition

    /// The elements in view, back to front.
    ///
    /// - Parameters:
    ///   - progress: From 0 to 1.
    ///   - screen: The new scene as it would be now with no transition. It may have scrolled meanwhile.
    ///   - laidOut: The new scene.
    func movingElements(at progress: Double, toward screen: Screen, on laidOut: LaidOutScene) -> [MovingElement] {
        let live: [(key: ElementIndex.Key, element: ScreenElement)] = ElementIndex.keyed(screen.elements, on: laidOut)
        var unclaimed: [ElementIndex.Key: ScreenElement] = Dictionary(
            uniqueKeysWithValues: live.map { ($0.key, $0.element) })
        var all: [ElementTransition] = motions.map { motion in
            follow(motion, to: motion.key.flatMap { unclaimed.removeValue(forKey: $0) }, on: screen)
        }
        all += live.filter { unclaimed[$0.key] != nil }.map {
            ElementTransition(key: $0, destination: $1, start: $1, end: $1)
        }
        let view: CGRect = laidOut.scrollView.viewFrame(on: screen)
        return all.map { $0.moving(at: progress, isMirrored: screen.direction == .rightToLeft) }
            .filter { $0.element.screenFrame.overlaps(view) }.sorted { $0.isBehind($1) }
    }

    /// The offsets that the content seems to be at, while the old ones give way to `position`.
    func apparentPosition(of position: ScrollPosition, at progress: Double, on grid: PixelGrid) -> ScrollPosition {
        var apparent: ScrollPosition = position
        for section in [nil] + lag.sectionOffsets.keys.sorted() {
            apparent[section] = grid.round(position[section] + lag[section] * (1 - progress))
        }
        apparent.crossOffset = grid.round(position.crossOffset + lag.crossOffset * (1 - progress))
        return apparent
    }

    /// The transition, taken along by whatever scrolling has happened since it was planned.
    private func follow(_ motion: ElementTransition, to live: ScreenElement?, on screen: Screen) -> ElementTransition {
        var moved: ElementTransition = motion
        if let live {
            let now: CGPoint = live.viewFrame.origin
            let planned: CGPoint = motion.end.viewFrame.origin
            moved.start.viewFrame = motion.start.viewFrame.moved(
                by: CGPoint(x: now.x - planned.x, y: now.y - planned.y))
            moved.end = live
            moved.destination = live
        } else {
            moved.start = motion.start.scrolled(from: plannedPosition, to: screen.position, on: screen)
            moved.end = motion.end.scrolled(from: plannedPosition, to: screen.position, on: screen)
        }
        return moved
    }
}
