import Foundation
import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene

extension StepKeys {
    /// A map, or only the offset.
    static let scroll: ValueReader<Timeline.Step> = position.map { offset, _ in Timeline.Step.scroll(to: offset) }
        .orMap(
            reader(
                "a scroll",
                [
                    Key("to", "Where it ends.", .either([Read.offset.schema, Read.sectionOffset.schema])) { _, _, _ in
                    },
                    distance(isRequired: false), section, axis,
                ] + timing
            ) { draft, node, reading in
                guard let target = node.alternative(among: ["to", "by"], in: reading) else {
                    throw node.missing(["to", "by"], from: "a scroll", hint: "say where it ends, as in {to: 600}")
                }
                if target.key == "by" { return .scrollBy(section: draft.section, distance: draft.distance ?? 0) }
                if draft.step.isAcross, draft.section == nil {
                    return .scrollAcross(try Read.singleCrossOffset.read(target.value, in: reading))
                }
                guard let section = draft.section else { return .scroll(try position.read(target.value, in: reading)) }
                let offset: SectionOffset = try Read.sectionOffset.read(target.value, in: reading)
                if case .range = offset { throw target.value.mismatch("one position") }
                return .scrollSection(section, offset)
            })

    /// A map, or only the velocity.
    static let fling: ValueReader<Timeline.Step> = speed.map { velocity, _ in Timeline.Step.fling(velocity: velocity) }
        .orMap(
            reader("a fling", [velocity(isRequired: true), section, axis, rate, catchTime]) { draft, _, _ in
                draft.step.duration = 0
                return .drag(section: draft.section, distance: 0, velocity: draft.velocity, rate: draft.rate)
            })

    static let drag: ValueReader<Timeline.Step> = reader(
        "a drag", [distance(isRequired: true)] + timing + [section, axis, velocity(isRequired: false), rate]
    ) { draft, _, _ in
        .drag(section: draft.section, distance: draft.distance ?? 0, velocity: draft.velocity, rate: draft.rate)
    }

    private static let position: ValueReader<Offset> = Read.offset.map { offset, node in
        guard offset.isSingle else { throw node.mismatch("one position", hint: "write a step for each") }
        return offset
    }

    private static let speed: ValueReader<CGFloat> = .init(pointsASecond.schema) { node, reading in
        let velocity: CGFloat = try pointsASecond.read(node, in: reading)
        if velocity != 0, abs(velocity) <= 10 {
            reading.log.add(
                node.place.warning(
                    .noEffect, "\(velocity.text) points a second is too slow to move anything",
                    hint: "UIKit's delegate reports points a millisecond: multiply those by 1000"))
        }
        return velocity
    }

    private static let pointsASecond: ValueReader<CGFloat> = Read.number(
        Read.Bounds(lowest: Timeline.Step.velocities.lowerBound, highest: Timeline.Step.velocities.upperBound),
        units: ["pt/s"])

    private static let section: Key<Draft> = .init(
        "section", Read.name, "The orthogonal section to move, by id or index."
    ) {
        $0.section = $1
    }

    private static let axis: Key<Draft> = .init(
        "axis", Read.choice(among: ["main", "cross"]), "With cross, content that overflows both axes moves across."
    ) {
        $0.step.isAcross = $1 == "cross"
    }

    private static let rate: Key<Draft> = .init(
        "deceleration", Read.choice(DecelerationRate.self), "How quickly it slows down."
    ) {
        $0.rate = $1
    }

    private static let catchTime: Key<Draft> = .init(
        "duration", seconds, "Seconds after which it is stopped. By default it runs until the content rests."
    ) {
        $0.step.catchTime = $1
    }

    private static func distance(isRequired: Bool) -> Key<Draft> {
        Key("by", Read.length, "Points to add to the offset.", isRequired: isRequired) { $0.distance = $1 }
    }

    private static func velocity(isRequired: Bool) -> Key<Draft> {
        Key("velocity", speed, "Points a second as the finger lifts.", isRequired: isRequired) { $0.velocity = $1 }
    }
}
