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
        let tracks: [Track] = try ([nil] + rows).map { try glide(claim(section: $0), to: target[$0]) }
        guard case .item = offset else { return tracks }
        return try tracks + glideAcross(to: target.crossOffset)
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

    /// An app's own animated scroll takes as long as UIKit's.
    mutating func scroll(asAppAsks scroll: AppChange.Scroll) throws -> [Track] {
        let rows: [Int: CGFloat] = try state.laidOut.sectionOffsets(state.position.sectionOffsets, showing: scroll.item)
        let target: ScrollPosition = try state.laidOut.scrollView.clamped(
            ScrollPosition(offset: scroll.offset, crossOffset: scroll.crossOffset, sectionOffsets: rows))
        let moving: [Int?] = ([nil] + rows.keys.sorted()).filter { target[$0] != state.position[$0] }
        let duration: Double = Timeline.Step.defaultDuration
        let tracks: [Track] = try moving.map {
            try glide(claim(section: $0), to: target[$0], duration: duration, curve: .easeInOut)
        }
        return try tracks + glideAcross(to: target.crossOffset, duration: duration, curve: .easeInOut)
    }

    /// - Parameter finger: Where it is at a time of `path`.
    func follow(_ path: Trajectory, with scroller: Scroller, finger: @escaping (Double) -> Touch? = { _ in nil })
        -> Track
    {
        let grid: PixelGrid = scroller.scrollView.context.grid
        let start: Double = startTime
        return Track(duration: path.duration) { time, state in
            state.position = scroller.moving(state.position, to: grid.round(path.offset(at: time)))
            if scroller.section == nil { state.lastScrollTimes[scroller.axis] = start + time }
            if time < path.duration, let touch = finger(time) { state.touches.append(touch) }
        }
    }

    /// Tells an observer of the view's own scrolling, once the tracks so far have ended.
    mutating func tellAfterwards(_ event: ScrollEvent, of scroller: Scroller) {
        guard scroller.section == nil, state.laidOut.observer != nil else { return }
        // One animation ends once, though it may move both axes.
        if scroller.isAcross, !step.isAcross, hasToldOfMainAxis { return }
        if !scroller.isAcross { hasToldOfMainAxis = true }
        afterwards { try $0.runApp { try $0.observe(.scroll(event)) } }
    }

    /// The duration and the curve are the step's unless they are given.
    mutating func glide(_ scroller: Scroller, to end: Double, duration: Double? = nil, curve: Curve? = nil)
        -> Track
    {
        let start: Double = scroller.offset
        let duration: Double = duration ?? step.duration
        let curve: Curve = curve ?? step.curve
        let path = Trajectory(duration: duration, end: end) {
            start + (end - start) * curve.scrollProgress(at: $0, of: duration)
        }
        if duration > 0, end != start { tellAfterwards(.endedAnimating, of: scroller) }
        return follow(path, with: scroller)
    }

    mutating func claim(sectionNamed name: String?) throws -> Scroller {
        guard let name else { return try step.isAcross ? claimCrossAxis() : claim(section: nil) }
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

    mutating func claim(section: Int?) throws -> Scroller {
        try claim(.scroller(section))
        let bounces: Bool = section != nil || state.laidOut.observer?.scrollSettings.bounces != false
        return Scroller(
            scrollView: state.laidOut.scrollView, section: section, position: state.position, bounces: bounces)
    }

    func manyPositions(_ text: String) -> LayoutshotError {
        LayoutshotError(.invalidOffset, "'\(text)' is more than one position", hint: "a scroll ends at one")
    }
}
