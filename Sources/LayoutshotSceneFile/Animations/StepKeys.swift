import Foundation
import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene

/// The steps of an animation. Each is a map with one key, which names its kind.
enum StepKeys {
    /// What the keys of any kind of step have said so far.
    struct Draft {
        var step: Timeline.Step = .init(.wait)
        var section: String?
        var item: String?
        var distance: CGFloat?
        var velocity: CGFloat = 0
        var rate: DecelerationRate?
        var update: BatchUpdate = .init()
        var sections: [Section] = []
        var layout: SceneLayout?
        var ownLayouts: [(section: String, span: SourceSpan, layout: Section.OwnLayout?)] = []
        var orientation: Orientation = .portrait
        var size: (width: CGFloat?, height: CGFloat?) = (nil, nil)
        var gesture: GestureDraft = .init()

        var path: ItemPath { ItemPath(section: section ?? "", item: item ?? "") }
    }

    static let steps: ValueReader<[Timeline.Step]> = ValueReader<Timeline.Step>.recursive("step") { step }.list.map {
        steps, node in
        if node.list?.isEmpty == true { throw node.error("there are no steps", hint: "add one, such as '- wait: 1'") }
        return steps
    }

    static let form: Form<Timeline.Step?> = .init("a step", kinds) { key in
        ["duration", "curve", "section", "axis"].contains(key)
            ? "it belongs inside the step's braces, as in scroll: {to: 600, \(key): …}" : nil
    }

    static let curve: Key<Draft> = .init(
        "curve", Read.choice(Curve.self), "How it gathers and loses speed. The default is easeInOut."
    ) { $0.step.curve = $1 }

    static let timing: [Key<Draft>] = [duration(), curve]

    /// The keys that name one cell.
    static let cell: [Key<Draft>] = [
        Key("section", Read.name, "The section's id or index.", isRequired: true) { $0.section = $1 },
        Key("item", Read.name, "The item's index or id.", isRequired: true) { $0.item = $1 },
    ]

    static func duration(default usual: Double = Timeline.Step.defaultDuration) -> Key<Draft> {
        Key("duration", seconds, "Seconds. The default is \(usual.text).") { $0.step.duration = $1 }
    }

    /// Reads a map with `keys`, and lets `action` say what it amounts to.
    static func reader(
        _ subject: String, _ keys: [Key<Draft>],
        action: @escaping @Sendable (inout Draft, FileNode, Reading) throws -> Timeline.Step.Action
    ) -> ValueReader<Timeline.Step> {
        let form = Form<Draft>(subject, keys)
        return ValueReader(form.schema) { node, reading in
            var draft: Draft = try form.read(node, into: Draft(), in: reading)
            let action: Timeline.Step.Action = try action(&draft, node, reading)
            draft.step.action = action
            return draft.step
        }
    }

    static let seconds: ValueReader<Double> = Read.number(
        Read.Bounds(lowest: 0, highest: Timeline.Step.durations.upperBound), units: ["s"]
    ).map { value, _ in Double(value) }

    private static let step: ValueReader<Timeline.Step> = .init(form.schema) { node, reading in
        let names: [String] = kinds.map(\.name)
        let given: [FileNode.Entry] = (node.entries ?? []).filter { names.contains($0.key) }
        if given.count > 1 {
            throw given[1].place.error(
                .conflictingKeys, "'\(given[1].key)' cannot stand beside '\(given[0].key)' in one step",
                hint: "start each step with '- ', or list both under 'together'")
        }
        guard var step = try form.read(node, into: nil, in: reading) else {
            let isSilent: Bool = node.entries?.allSatisfy(\.value.isNull) == true
            throw isSilent
                ? node.missing(names, from: "a step", hint: "say what happens") : LayoutshotError.alreadyReported
        }
        step.span = given.first?.place.span ?? node.span
        return step
    }

    private static let kinds: [Key<Timeline.Step?>] = [
        kind("scroll", scroll, "Scrolls to a position in a given time."),
        kind("wait", seconds.map { seconds, _ in .wait(seconds) }, "Holds still for some seconds."),
        kind("fling", fling, "Lets go at a speed, and runs until the content rests."),
        kind("drag", drag, "Moves a finger, lets go, and runs until the content rests."),
        kind("tap", tap, "Highlights a cell, and then selects it."),
        kind("key", key, "Moves the selection with an arrow key, and scrolls it into view."),
        kind("rubberBand", rubberBand, "Draws a band, and selects the cells that it touches."),
        kind("longPress", longPress, "Lifts a cell and opens its menu."),
        kind("swipe", swipe, "Slides a list's row aside to show its actions."),
        kind("choose", choose, "Taps an action of the open menu or the swiped row."),
        kind(
            "dismiss", seconds.map { seconds, _ in .dismiss(duration: seconds) },
            "Closes the menu or the row, in some seconds."),
        kind("reorder", reorder, "Drags a cell to a new place."),
        kind("update", update, "Deletes, inserts and moves items at once."),
        kind("apply", apply, "Shows new content, matched with the old by id."),
        kind("setLayout", setLayout, "Moves every element to its place in another layout."),
        kind("rotate", rotate, "Turns the device."),
        kind("resize", resize, "Resizes the view, laying it out on every frame."),
        kind("together", steps.map { steps, _ in .together(steps) }, "Starts several steps at once."),
    ]

    private static func kind(_ name: String, _ reader: ValueReader<Timeline.Step>, _ summary: String) -> Key<
        Timeline.Step?
    > {
        Key(name, reader, summary) { $0 = $1 }
    }
}
