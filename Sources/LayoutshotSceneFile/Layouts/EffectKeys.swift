import Foundation
import LayoutshotLayout

/// A carousel's curve.
enum EffectKeys {
    static let summary: String = "How cells change with their distance from the centre of the view."

    static let effects: ValueReader<Effects> = ValueReader<Effects>(.list(form.schema)) { node, reading in
        let keys: [Effects.Key] = try key.list.read(node, in: reading)
        return Effects(keys)
    }.named("effects")

    private static let key: ValueReader<Effects.Key> = .init(form.schema) { node, reading in
        if node.entries?.count == 1 {
            node.warnIfSet("at", "alone", hint: "say what cells look like there, such as scale: 1", in: reading)
        }
        return try form.read(node, into: Effects.Key(at: 0), in: reading)
    }

    private static let form: Form<Effects.Key> = .init(
        "an effect",
        [
            Key("at", Read.number(), "The distance from the centre, as a fraction of the view.", isRequired: true) {
                $0.at = $1
            },
            Key("scale", Read.number(.notNegative), "A factor for both axes.") { $0.scale = $1 },
            Key("alpha", Read.number(.unit), "From 0 to 1.") { $0.alpha = $1 },
            Key("rotation", Read.degrees, "Degrees clockwise.") { $0.rotation = $1 },
            Key("rotationY", Read.degrees, "Degrees about the vertical axis, in perspective.") { $0.rotationY = $1 },
            Key("translateX", Read.length, "Points toward the trailing edge.") { $0.translateX = $1 },
            Key("translateY", Read.length, "Points downward.") { $0.translateY = $1 },
            Key("zIndex", Read.number(), "Higher is nearer the viewer.") { $0.zIndex = $1 },
        ]
    ) { $0 == "opacity" ? "did you mean 'alpha'?" : nil }
}
