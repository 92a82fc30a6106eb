import Foundation
import LayoutshotLayout

extension Read {
    static let point: ValueReader<CGPoint> = length.tuple(of: 2, "[x, y]")
        .map { parts, _ in CGPoint(x: parts[0], y: parts[1]) }.named("point")

    static let size: ValueReader<CGSize> = extent.tuple(of: 2, "[width, height]")
        .map { parts, _ in CGSize(width: parts[0], height: parts[1]) }.named("size")

    /// A number for every edge, or a map of edges.
    static let insets: ValueReader<Insets> = insets(sides: []).named("insets")

    /// Also takes `left` and `right`, for what is a `UIEdgeInsets` in UIKit.
    static let edgeInsets: ValueReader<Insets> = insets(sides: [
        Key("left", length, "Points at the left, before any mirroring.") { $0.leading = $1 },
        Key("right", length, "Points at the right, before any mirroring.") { $0.trailing = $1 },
    ]).named("edgeInsets")

    /// A single edge comes later in the table than the pair that holds it, and so wins.
    private static let insetKeys: [Key<Insets>] = [
        Key("horizontal", length, "Points at both sides.") {
            $0.leading = $1
            $0.trailing = $1
        },
        Key("vertical", length, "Points above and below.") {
            $0.top = $1
            $0.bottom = $1
        },
        Key("top", length, "Points above.") { $0.top = $1 },
        Key("leading", length, "Points at the side where reading starts.") { $0.leading = $1 },
        Key("bottom", length, "Points below.") { $0.bottom = $1 },
        Key("trailing", length, "Points at the side where reading ends.") { $0.trailing = $1 },
    ]

    private static func insets(sides: [Key<Insets>]) -> ValueReader<Insets> {
        let form = Form<Insets>("a set of insets", insetKeys + sides, misplaced: directionalHint)
        return ValueReader(.either([length.schema, form.schema])) { node, reading in
            if node.list != nil {
                throw node.mismatch("a number or a map of edges", hint: "name them: {top: 8, leading: 16}")
            }
            guard node.entries != nil else { return Insets(all: try length.read(node, in: reading)) }
            if !sides.isEmpty {
                _ = node.alternative(among: ["leading", "left"], in: reading)
                _ = node.alternative(among: ["trailing", "right"], in: reading)
            }
            return try form.read(node, into: .zero, in: reading)
        }
    }

    /// For `left` and `right` where edges follow the direction of reading.
    @Sendable static func directionalHint(for key: String) -> String? {
        ["left": "leading", "right": "trailing"][key].map {
            "these edges follow the direction of reading: write '\($0)'"
        }
    }
}
