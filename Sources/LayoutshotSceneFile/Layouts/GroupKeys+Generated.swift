import Foundation
import LayoutshotLayout

extension GroupKeys {
    static let custom: Kind = .init(
        "custom", start: [GeneratedItem](),
        [Key("frames", frames, "Each item's frame, from the group's corner.", isRequired: true) { $0 = $1 }]
    ) { frames, _, _ in .custom(CustomFrames { _ in frames }) }

    static let masonry: Kind = generated(
        "masonry", Masonry(),
        [
            Key("columns", count, "How many columns. The default is 2.") { $0.columns = $1 },
            Key("spacing", Read.extent, "Points between columns, and between their items.") { $0.spacing = $1 },
            Key("itemHeight", Read.height, "With estimated(200), each cell sizes itself from its template.") {
                $0.itemHeight = $1
            },
            Key("extraHeight", Read.extent, "Points added to each item's height, for a caption.") {
                $0.extraHeight = $1
            },
        ])

    static let radial: Kind = generated(
        "radial", Radial(),
        [
            Key("radius", Read.extent, "Points to each item's centre. The default is the most that fits.") {
                $0.radius = $1
            },
            itemSize(\.itemSize),
        ])

    static let stack: Kind = generated(
        "stack", Pile(),
        [
            itemSize(\.itemSize),
            Key("center", Read.point, "The first item's centre, in points from the group's corner.") { $0.center = $1 },
            Key("spread", Read.extent, "Points from the first item's centre to the last one's.") { $0.spread = $1 },
            Key("rotation", Read.degrees, "The most that an item is turned, in degrees.") { $0.rotation = $1 },
        ])

    static let wave: Kind = generated(
        "wave", Wave(),
        [
            Key("amplitude", Read.length, "Points from the centre line to a crest.") { $0.amplitude = $1 },
            Key("wavelength", Read.positiveLength, "Points from one crest to the next.") { $0.wavelength = $1 },
            itemSize(\.itemSize),
            Key("spacing", Read.length, "Points between neighbours along the scroll axis.") { $0.spacing = $1 },
        ])

    static let scatter: Kind = generated(
        "scatter", Scatter(),
        [
            Key("x", scale, "The field that places an item across the group. The default is x.") { $0.x = $1 },
            Key("y", scale, "The field that places an item down the group. The default is y.") { $0.y = $1 },
            itemSize(\.itemSize),
        ])

    private struct Batch<Generator: GroupGenerator> {
        var generator: Generator
        var count: Int?
    }

    private static func generated<Generator: GroupGenerator>(
        _ name: String, _ start: Generator, _ keys: [Key<Generator>]
    ) -> Kind {
        let count = Key<Batch<Generator>>(
            "count", Read.integer(1...LayoutLimits.items), "How many items each such group takes. The default is all."
        ) { $0.count = $1 }
        return Kind(name, start: Batch(generator: start), keys.map { $0.inside(\.generator) } + [count]) {
            batch, _, _ in
            .generated(batch.generator, count: batch.count)
        }
    }

    private static func itemSize<Generator>(_ size: any WritableKeyPath<Generator, CGSize> & Sendable) -> Key<Generator>
    {
        Key("itemSize", Read.size, "Each item's size in points. The default is [50, 50].") { $0[keyPath: size] = $1 }
    }

    private static let rectangle: ValueReader<CGRect> = Read.length.tuple(of: 4, "[x, y, width, height]").map {
        parts, node in
        guard parts[2] >= 0, parts[3] >= 0 else {
            throw node.error("the frame's size is negative", hint: "use 0 or more")
        }
        return CGRect(x: parts[0], y: parts[1], width: parts[2], height: parts[3])
    }

    private static let frames: ValueReader<[GeneratedItem]> = rectangle.map { frame, _ in GeneratedItem(frame: frame) }
        .orMap(frameEntry.reader { _ in GeneratedItem(frame: .zero) }).list.map { frames, node in
            if node.list?.isEmpty == true {
                throw node.error("the group holds nothing", hint: "list at least one frame")
            }
            return frames
        }

    private static let frameEntry: Form<GeneratedItem> = .init(
        "a frame",
        [
            Key("frame", rectangle, "[x, y, width, height] in points.", isRequired: true) { $0.frame = $1 },
            Key("zIndex", Read.zIndex, "Higher is nearer the viewer.") { $0.zIndex = $1 },
            Key("rotation", Read.degrees, "Degrees clockwise.") { $0.rotation = $1 },
        ])

    private static let scale: ValueReader<Scatter.Scale> = Read.name.map { field, _ in Scatter.Scale(field) }
        .orMap(scaleForm.reader { _ in Scatter.Scale("") })

    private static let scaleForm: Form<Scatter.Scale> = .init(
        "a scale",
        [
            Key("field", Read.name, "A field that every item has as a number.", isRequired: true) { $0.field = $1 },
            Key("from", Read.number(), "The value at the leading or top edge.") { $0.from = Double($1) },
            Key("to", Read.number(), "The value at the opposite edge.") { $0.to = Double($1) },
        ])
}
