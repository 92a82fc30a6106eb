import Foundation
import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene

extension StepKeys {
    static let setLayout: ValueReader<Timeline.Step> = reader(
        "a change of layout",
        [
            Key("layout", LayoutKeys.layout, "The scene's new layout.") { $0.layout = $1 },
            Key("sections", ownLayout.byName, "New layouts of single sections, by id or index.") { draft, layouts in
                draft.ownLayouts = layouts.map { ($0.entry.key, $0.entry.place.span, $0.value) }
            },
        ] + transition
    ) { draft, node, _ in
        guard node["layout"] != nil || node["sections"] != nil else {
            throw node.missing(
                ["layout", "sections"], from: "a change of layout", hint: "write setLayout: {layout: {…}}")
        }
        let namesSection: Bool = node["layout"]?["section"] != nil
        return .setLayout { [layout = draft.layout, own = draft.ownLayouts] scene in
            switch (scene.layout, layout) {
            case (_, nil): break
            // What the sections say for themselves outlives a layout of the same type that says nothing in its place.
            case (.flow, .flow(let flow)): scene.layout = .flow(flow)
            case (.compositional, .compositional(let new)) where !namesSection: scene.layout = .compositional(new)
            case (_, let layout?): scene.replaceLayout(with: layout)
            }
            for (name, span, layout) in own {
                scene.sections[try scene.index(ofSection: name, span: span)].layout = layout
            }
        }
    }

    /// A map, or only the orientation.
    static let rotate: ValueReader<Timeline.Step> = Read.orientation.map { way, _ in Timeline.Step.rotate(to: way) }
        .orMap(
            reader(
                "a rotation",
                [Key("to", Read.orientation, "The new orientation.", isRequired: true) { $0.orientation = $1 }] + timing
            ) {
                draft, _, _ in .rotate(draft.orientation)
            })

    static let resize: ValueReader<Timeline.Step> = reader(
        "a resize",
        [
            Key("width", Read.positiveLength, "The view's new width in points.") { $0.size.width = $1 },
            Key("height", Read.positiveLength, "The view's new height in points.") { $0.size.height = $1 },
        ] + timing
    ) { draft, node, _ in
        guard node["width"] != nil || node["height"] != nil else {
            throw node.missing(["width", "height"], from: "a resize", hint: "give the new size in points")
        }
        return .resize(width: draft.size.width, height: draft.size.height)
    }

    /// What a section's own `layout` key takes.
    private static let ownLayout: ValueReader<Section.OwnLayout?> = {
        let key: Key<Section> = SectionKeys.shared.filter { $0.name == "layout" }[0]
        return ValueReader(key.schema) { node, reading in
            var section = Section(items: 0)
            try key.apply(&section, node, reading)
            return section.layout
        }
    }()
}
