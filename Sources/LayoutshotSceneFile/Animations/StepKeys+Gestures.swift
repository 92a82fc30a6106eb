import Foundation
import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene

extension StepKeys {
    /// What the keys of a gesture have said so far.
    struct GestureDraft {
        var key: (arrow: Timeline.ArrowKey, shift: Bool) = (.down, false)
        var points: (from: CGPoint, to: CGPoint) = (.zero, .zero)
        var paths: (from: ItemPath, to: ItemPath) = (ItemPath(section: 0, item: 0), ItemPath(section: 0, item: 0))
        var edge: Timeline.SwipeEdge = .trailing
        var actions: [ActionFace] = []
        var title: String = ""
    }

    /// A map, or only the key.
    static let key: ValueReader<Timeline.Step> = arrow.map { key, _ in Timeline.Step.key(key.arrow, shift: key.shift) }
        .orMap(
            gesture("a key", [Key("press", arrow, "The arrow key.", isRequired: true) { $0.gesture.key = $1 }] + timing)
            {
                .key($0.gesture.key.arrow, shift: $0.gesture.key.shift)
            })

    static let rubberBand: ValueReader<Timeline.Step> = gesture(
        "a rubber band",
        [
            Key("from", Read.point, "Where it starts, in the viewport.", isRequired: true) {
                $0.gesture.points.from = $1
            },
            Key("to", Read.point, "Where it ends, in the viewport.", isRequired: true) { $0.gesture.points.to = $1 },
            Key("shift", Read.flag, "Whether it adds to the selection.") { $0.gesture.key.shift = $1 },
        ] + timing
    ) { .rubberBand(from: $0.gesture.points.from, to: $0.gesture.points.to, shift: $0.gesture.key.shift) }

    /// A map, or only `[section, item]`.
    static let longPress: ValueReader<Timeline.Step> = path.map { path, _ in Timeline.Step.longPress(path) }
        .orMap(longPressMap)

    private static let longPressMap: ValueReader<Timeline.Step> = gesture(
        "a long press",
        cell + [
            Key("menu", menuItem.list, "The lines of its menu.") { $0.gesture.actions = $1 }, duration(default: 0.8),
        ]
    ) { draft in
        var step: Timeline.Step = .longPress(draft.path)
        step.action = .gesture(.longPress(draft.path, menu: draft.gesture.actions))
        return step
    }

    static let swipe: ValueReader<Timeline.Step> = gesture(
        "a swipe",
        cell + [
            Key("actions", swipeAction.list, "Its buttons, from the edge inward.") { $0.gesture.actions = $1 },
            Key("edge", Read.choice(Timeline.SwipeEdge.self), "Where they appear. The default is trailing.") {
                $0.gesture.edge = $1
            },
        ] + timing
    ) { Timeline.Step(.gesture(.swipe($0.path, $0.gesture.edge, actions: $0.gesture.actions))) }

    /// A map, or only the title.
    static let choose: ValueReader<Timeline.Step> = Read.text.map { title, _ in Timeline.Step.choose(title) }.orMap(
        gesture(
            "a choice",
            [
                Key("title", Read.text, "The action's title.", isRequired: true) { $0.gesture.title = $1 },
                duration(default: 0.5),
            ]
        ) { .choose($0.gesture.title) })

    static let reorder: ValueReader<Timeline.Step> = gesture(
        "a reordering",
        [
            Key("from", path, "[section, item] that is picked up.", isRequired: true) { $0.gesture.paths.from = $1 },
            Key("to", path, "[section, item] that it is afterwards.", isRequired: true) { $0.gesture.paths.to = $1 },
            duration(default: 1.2), curve,
        ]
    ) { .reorder(from: $0.gesture.paths.from, to: $0.gesture.paths.to) }

    /// Reads a map as the step that `make` gives, whose duration stands unless the map has one.
    private static func gesture(
        _ subject: String, _ keys: [Key<Draft>], make: @escaping @Sendable (Draft) -> Timeline.Step
    )
        -> ValueReader<Timeline.Step>
    {
        reader(subject, keys) { draft, node, _ in
            let step: Timeline.Step = make(draft)
            if node["duration"] == nil { draft.step.duration = step.duration }
            return step.action
        }
    }

    private static let arrow: ValueReader<(arrow: Timeline.ArrowKey, shift: Bool)> = Read.choice(
        among: ["", "shift+"].flatMap { prefix in Timeline.ArrowKey.allCases.map { prefix + $0.rawValue } }
    ).map { name, _ in
        (Timeline.ArrowKey.allCases.first { name.hasSuffix($0.rawValue) } ?? .down, name.hasPrefix("shift"))
    }

    private static let menuItem: ValueReader<ActionFace> = action(
        "a line of a menu",
        [
            Key("disabled", Read.flag, "Whether it is greyed out.") { $0.isEnabled = !$1 },
            Key("checked", Read.flag, "Whether it has a tick.") { $0.isChecked = $1 },
            Key("startsGroup", Read.flag, "Whether a divider lies above it.") { $0.startsGroup = $1 },
        ])

    private static let swipeAction: ValueReader<ActionFace> = action(
        "a swipe action", [Key("color", Read.color, "Its colour. The default is grey, or red.") { $0.color = $1 }])

    /// A map, or only the title.
    private static func action(_ subject: String, _ own: [Key<ActionFace>]) -> ValueReader<ActionFace> {
        let shared: [Key<ActionFace>] = [
            Key("title", Read.barText, "The words that it shows.", isRequired: true) { $0.title = $1 },
            Key("symbol", TemplateKeys.symbol, "The name of a symbol.") { $0.icon = .symbol($1) },
            Key("destructive", Read.flag, "Whether it is red.") { $0.isDestructive = $1 },
        ]
        return Read.text.map { title, _ in ActionFace(title) }
            .orMap(Form<ActionFace>(subject, shared + own).reader { _ in ActionFace("") })
            .map { face, node in
                var placed: ActionFace = face
                placed.span = node.span
                return placed
            }
    }
}
