import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

/// The finger of a `reorder` step: it picks the cell up, carries it, scrolling if it must, and puts it down.
///
/// The layout is asked at ticks of the drag's own, so the places on the way do not depend on the frame rate.
final class ReorderDrag {
    private static let ticksPerSecond: Double = 60
    private static let mostTicks: Double = 600
    /// The shares of the step for picking up and for putting down.
    private static let pickUpShare: Double = 0.2
    private static let dropShare: Double = 0.25

    let movement: Movement
    private let destination: ElementID
    private let step: Timeline.Step
    private let start: (position: ScrollPosition, point: CGPoint)
    /// Where the view is scrolled to when the finger arrives.
    private let endPosition: ScrollPosition
    private let tickCount: Int
    private var ticksDone: Int = 0
    /// The point of the viewport that the finger heads for. It eases after the destination, which moves as cells do.
    private var aim: CGPoint

    init(
        _ cell: ScreenElement, to destination: ElementID, step: Timeline.Step, in state: TimelineState,
        scenes: SceneSequence
    )
        throws
    {
        self.destination = destination
        self.step = step
        movement = Movement(of: cell.id, in: state, scenes: scenes, settling: min(0.3, step.duration * Self.dropShare))
        start = (state.position, cell.viewCenter)
        let travel: Double = step.duration * (1 - Self.pickUpShare - Self.dropShare)
        tickCount = Int(min(max((travel * Self.ticksPerSecond).rounded(), 1), Self.mostTicks))
        endPosition =
            try Self.landmark(for: destination, in: state.laidOut).map {
                try state.laidOut.scrollView.position(revealing: $0, from: state.position)
            } ?? state.position
        aim = cell.viewCenter
        aim = try destinationPoint()
    }

    /// Brings `state` to a time of the step. Times never go back.
    func apply(at time: Double, to state: inout TimelineState, startTime: Double) throws {
        let pickUp: Double = step.duration * Self.pickUpShare
        let drop: Double = step.duration * (1 - Self.dropShare)
        while ticksDone < tickCount {
            let share = Double(ticksDone + 1) / Double(tickCount)
            guard mix(pickUp, drop, share) <= time + Track.instant else { break }
            ticksDone += 1
            aim = aim.mixed(with: try destinationPoint(), ticksDone == tickCount ? 1 : 0.25)
            try movement.drag(
                to: moveFinger(by: step.curve.progress(at: share, of: 1)),
                proposing: ticksDone == tickCount ? destination : nil, at: mix(pickUp, drop, share))
        }
        let finger: CGPoint = try moveFinger(by: step.curve.progress(at: time - pickUp, of: drop - pickUp))
        state.laidOut = movement.state.laidOut
        state.selection = movement.state.selection
        state.position = movement.state.position
        if endPosition.offset != start.position.offset, time > pickUp {
            state.lastScrollTimes[state.laidOut.scrollView.axis] = startTime + min(time, drop)
        }
        guard time > 0, time < step.duration else { return }
        let lift: Double =
            time < drop
            ? Curve.easeOut.progress(at: time, of: pickUp)
            : 1 - Curve.easeInOut.progress(at: time - drop, of: step.duration - drop)
        state.gesture = .drag(try movement.picture(fingerAt: finger, lift: lift, at: time))
        state.touches.append(Touch(center: finger, opacity: time < drop ? 1 : lift))
    }

    /// Scrolls as far as the finger has got, and returns where that is in the viewport.
    private func moveFinger(by progress: Double) throws -> CGPoint {
        let laidOut: LaidOutScene = movement.state.laidOut
        let grid = PixelGrid(scale: laidOut.scale)
        var position: ScrollPosition = start.position
        func offset(from first: CGFloat, to last: CGFloat) -> CGFloat {
            let mixed: CGFloat = mix(first, last, progress)
            return progress > 0 && progress < 1 && first != last ? grid.round(mixed) : mixed
        }
        for section in [nil, destination.section] where endPosition[section] != position[section] {
            position[section] = offset(from: position[section], to: endPosition[section])
        }
        position.crossOffset = offset(from: position.crossOffset, to: endPosition.crossOffset)
        movement.state.position = try laidOut.scrollView.clamped(position)
        return start.point.mixed(with: aim, progress)
    }

    /// Where the destination will be in the viewport once the view has scrolled.
    private func destinationPoint() throws -> CGPoint {
        let laidOut: LaidOutScene = movement.state.laidOut
        let scrollView: ScrollView = laidOut.scrollView
        let viewport: Viewport = try scrollView.prepare(at: scrollView.clamped(endPosition))
        let place: LayoutElement? =
            try Self.landmark(for: destination, in: laidOut).flatMap {
                try scrollView.placement.cell(section: $0.section, item: $0.item, viewport: viewport)
            }
            ?? scrollView.sectioned?.guide(forSection: destination.section, viewport: viewport).map {
                LayoutElement(destination, frame: $0.innerFrame)
            }
        return place.map { scrollView.transform(for: viewport).view($0).viewCenter } ?? aim
    }

    /// The cell that has the destination's place, or that it will follow; nil in an empty section.
    private static func landmark(for destination: ElementID, in laidOut: LaidOutScene) -> ElementID? {
        let count: Int = laidOut.scrollView.context.itemCounts[destination.section]
        return count == 0 ? nil : .cell(section: destination.section, item: min(destination.item, count - 1))
    }
}
