import Foundation
import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene

extension StepKeys {
    /// A map, or only `[section, item]`.
    static let tap: ValueReader<Timeline.Step> = path.map { path, _ in Timeline.Step.tap(path) }.orMap(
        reader("a tap", cell + [duration()]) { draft, _, _ in .tap(draft.path) })

    static let update: ValueReader<Timeline.Step> = reader(
        "an update",
        [
            Key("delete", path.list, "Items that go, by their old indexes.") { $0.update.deletions = $1 },
            Key("insert", insertion.list, "Items that come, at their new indexes.") { $0.update.insertions = $1 },
            Key("move", move.list, "Items that go from an old index to a new one.") { $0.update.moves = $1 },
        ] + transition
    ) { draft, _, _ in .update(draft.update) }

    static let apply: ValueReader<Timeline.Step> = reader(
        "new content",
        [Key("sections", SectionKeys.sections, "All sections.", isRequired: true) { $0.sections = $1 }] + transition
    ) { draft, _, _ in .apply(draft.sections) }

    /// The keys of every step that moves elements from one layout to the next.
    static let transition: [Key<Draft>] =
        timing + [
            Key("appearing", attributes, "How a new cell looks at first. By default it fades in.") {
                $0.step.appearing = $1
            },
            Key("disappearing", attributes, "How a cell that goes looks at last.") { $0.step.disappearing = $1 },
        ]

    static let path: ValueReader<ItemPath> = Read.name.tuple(of: 2, "[section, item]").map { parts, node in
        var path = ItemPath(section: parts[0], item: parts[1])
        path.span = node.span
        return path
    }.named("itemPath")

    private static let first: ItemPath = .init(section: 0, item: 0)

    /// A map, or only `[section, item]`.
    private static let insertion: ValueReader<BatchUpdate.Insertion> = path.map { path, _ in
        BatchUpdate.Insertion(at: path)
    }.orMap(
        Form<BatchUpdate.Insertion>(
            "an insertion",
            [
                Key("at", path, "[section, item] after the update.", isRequired: true) { $0.path = $1 },
                Key("item", RecordKeys.record, "Its fields.") { $0.record = $1 },
            ]
        ).reader { _ in BatchUpdate.Insertion(at: first) })

    private static let move: ValueReader<BatchUpdate.Move> = Form<BatchUpdate.Move>(
        "a move",
        [
            Key("from", path, "[section, item] before the update.", isRequired: true) { $0.source = $1 },
            Key("to", path, "[section, item] after the update.", isRequired: true) { $0.destination = $1 },
        ]
    ).reader { _ in BatchUpdate.Move(from: first, to: first) }

    private static let attributes: ValueReader<TransitionAttributes> = Form<TransitionAttributes>(
        "a set of attributes",
        [
            Key("alpha", Read.number(.unit), "A factor for the cell's own. The default is 0.") { $0.alpha = $1 },
            Key("scale", Read.number(.notNegative), "A factor for both axes.") { $0.scale = $1 },
            Key("rotation", Read.degrees, "Degrees clockwise.") { $0.rotation = $1 },
            Key("translateX", Read.length, "Points toward the trailing edge.") { $0.translation.x = $1 },
            Key("translateY", Read.length, "Points downward.") { $0.translation.y = $1 },
            Key("center", center, "Where its centre is: [x, y] in the content, view or section.") { $0.center = $1 },
        ],
        misplaced: { $0 == "opacity" ? "did you mean 'alpha'?" : nil }
    ).reader { _ in TransitionAttributes() }.named("transitionAttributes")

    private static let middle: ValueReader<String> = Read.choice(among: ["view", "section"])

    private static let center: ValueReader<TransitionAttributes.Center> = .init(
        .either([middle.schema, Read.point.schema])
    ) {
        node, reading in
        if node.list != nil { return .point(try Read.point.read(node, in: reading)) }
        return try middle.read(node, in: reading) == "view" ? .view : .section
    }
}
