import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene

extension SceneKeys {
    static let animations: Key<SceneDocument> = .init(
        "animations", TimelineKeys.timeline.byName, "Animations, by name."
    ) {
        document, timelines in
        document.scene.animations = Dictionary(uniqueKeysWithValues: timelines.map { ($0.entry.key, $0.value) })
        for (_, timeline) in timelines { document.scene = document.scene.expectingContent(of: timeline) }
    }
}

/// One animation.
enum TimelineKeys {
    /// A map, or only its steps.
    static let timeline: ValueReader<Timeline> = .init(.either([form.schema, steps.schema])) { node, reading in
        // A step may change the type of layout for those after it, but not for the next animation.
        let isFlow: Bool? = reading.isFlow
        defer { reading.isFlow = isFlow }
        var timeline: Timeline =
            try node.list == nil
            ? form.read(node, into: Timeline([]), in: reading) : Timeline(steps.read(node, in: reading))
        timeline.span = node.span
        return timeline
    }

    private static let steps: ValueReader<[Timeline.Step]> = StepKeys.steps

    private static let form: Form<Timeline> = .init(
        "an animation",
        [
            Key("steps", steps, "What happens, in order.", isRequired: true) { $0.steps = $1 },
            Key("fps", Read.integer(Timeline.frameRates), "Frames a second. The default is 60.") { $0.fps = $1 },
            Key("scrollIndicator", Read.flag, "Whether the scroll indicator shows.") { $0.showsScrollIndicator = $1 },
            Key("touches", Read.flag, "Whether a disc marks the finger.") { $0.showsTouches = $1 },
        ]
    ) { StepKeys.form.has($0) ? "it belongs in an entry of 'steps'" : nil }
}
