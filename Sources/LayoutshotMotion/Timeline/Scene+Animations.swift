import LayoutshotLayout
import LayoutshotScene

extension Scene {
    /// The timelines that the `animate` command and snapshot tests know by name.
    public var animations: [String: Timeline] {
        get { timelines as? [String: Timeline] ?? [:] }
        set { timelines = newValue }
    }

    package func animation(named name: String, span: SourceSpan? = nil) throws -> Timeline {
        if let timeline = animations[name] { return timeline }
        throw LayoutshotError(
            .noSuchAnimation, "the scene has no animation '\(name)'",
            hint: Suggestion.hint(for: name, among: animations.keys.sorted()) ?? "add it under 'animations'", span: span
        )
    }

    /// Takes a layout for all sections, in place of their own.
    package mutating func replaceLayout(with layout: SceneLayout) {
        self.layout = layout
        for index in sections.indices { sections[index].layout = nil }
    }
}
