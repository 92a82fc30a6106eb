import Foundation
import LayoutshotLayout
import LayoutshotScene

extension StepPlanner {
    mutating func scroll(to offset: Offset) throws -> [Track] {
        let sideways: [(section: String, offset: SectionOffset)] =
            offset != .bottom
            ? []
            : state.position.sectionOffsets.sorted { $0.key < $1.key }
                .map { (state.laidOut.scene.id(ofSection: $0.key), .points($0.value)) }
        guard offset.isSingle else { throw manyPositions(offset.description) }
        let target: ScrollPosition = try state.laidOut.positions(
            offsets: [offset], sectionOffsets: sideways, span: step.span)[0]
            .position
        // An item in a carousel takes its row along.
        let rows: [Int] = sideways.isEmpty ? target.sectionOffsets.keys.sorted() : []
        return try ([nil] + rows).map { try glide(claim(section: $0), to: target[$0]) }
    }

    mutating func scroll(section name: String, to offset: SectionOffset) throws -> [Track] {
        if case .range = offset { throw manyPositions(offset.description) }
        let scroller: Scroller = try claim(sectionNamed: name)
        let target: ScrollPosition = try state.laidOut.positions(
            offsets: [.top], sectionOffsets: [(name, offset)], span: step.span)[0]
            .position
        return [glide(scroller, to: target[scroller.section])]
    }

    mutating func scroll(section name: String?, by distance: CGFloat) throws -> [Track] {
        try ValueCheck().finite(distance, "the distance")
        let scroller: Scroller = try claim(sectionNamed: name)
        return [glide(scroller, to: try scroller.clamped(scroller.offset + distance))]
    }

    mutating func drag(section name: String?, by distance: CGFloat, velocity: CGFloat, rate: DecelerationRate?) throws
        -> [Track]
    {
        try ValueCheck().finite(distance, "the distance")
        guard Timeline.Step.velocities.contains(velocity) else {
            throw LayoutshotError(
                .limit, "the velocity is \(velocity.text) points a second", hint: "the limit is 100,000 either way")
        }
        let scroller: Scroller = try claim(sectionNamed: name)
        let own: DecelerationRate? = name == nil ? state.laidOut.observer?.decelerationRate : nil
        let path: Trajectory = try scroller.drag(
            by: distance, duration: step.duration, curve: step.curve, velocity: velocity, rate: rate ?? own ?? .normal)
        let finger: Finger? = try Finger(
            on: state.laidOut.screen(at: state.position), section: scroller.section, distance: distance,
            velocity: velocity,
            duration: step.duration, curve: step.curve)
        return [follow(path, with: scroller, finger: finger)]
    }

    private func glide(_ scroller: Scroller, to end: Double) -> Track {
        let start: Double = scroller.offset
        let duration: Double = step.duration
        let curve: Curve = step.curve
        let path = Trajectory(duration: duration, end: end) {
            start + (end - start) * curve.scrollProgress(at: $0, of: duration)
        }
        return follow(path, with: scroller)
    }

    private func follow(_ path: Trajectory, with scroller: Scroller, finger: Finger? = nil) -> Track {
        let section: Int? = scroller.section
        let grid: PixelGrid = scroller.scrollView.context.grid
        let start: Double = startTime
        return Track(duration: path.duration) { time, state in
            state.position[section] = grid.round(path.offset(at: time))
            if section == nil { state.lastScrollTime = start + time }
            if time < path.duration, let touch = finger?.touch(at: time) { state.touches.append(touch) }
        }
    }

    private mutating func claim(sectionNamed name: String?) throws -> Scroller {
        guard let name else { return try claim(section: nil) }
        let section: Int = try state.laidOut.scene.index(ofSection: name)
        guard try state.laidOut.scrollView.scroller(inSection: section, at: 0) != nil else {
            throw LayoutshotError(
                .invalidOffset, "section '\(name)' does not scroll sideways",
                hint: "give its layout an orthogonalScrollingBehavior, or leave 'section' out", section: section)
        }
        if isAlone, try !state.laidOut.screen(at: state.position).elements.contains(where: { $0.id.section == section })
        {
            warn(.offScreen, "section '\(name)' is out of view while it scrolls", hint: "scroll to it first")
        }
        return try claim(section: section)
    }

    private mutating func claim(section: Int?) throws -> Scroller {
        try claim(.scroller(section))
        return Scroller(scrollView: state.laidOut.scrollView, section: section, position: state.position)
    }

    private func manyPositions(_ text: String) -> LayoutshotError {
        LayoutshotError(.invalidOffset, "'\(text)' is more than one position", hint: "a scroll ends at one")
    }
}
