import Foundation
import LayoutshotLayout

/// Badges, boundary items and decorations.
enum SupplementaryKeys {
    static let badge: ValueReader<SupplementaryItem> = badgeForm.reader { node in
        var badge = SupplementaryItem("", containerAnchor: LayoutAnchor([]))
        badge.span = node.span
        return badge
    }.named("supplementaryItem")

    static let boundaryItem: ValueReader<BoundaryItem> = ValueReader<BoundaryItem>(boundaryForm.schema) {
        node, reading in
        var item: BoundaryItem = try boundaryForm.read(node, into: BoundaryItem("", alignment: .top), in: reading)
        item.span = node.span
        return item
    }.named("boundaryItem")

    static let decoration: ValueReader<DecorationItem> = decorationForm.reader { node in
        var decoration = DecorationItem()
        decoration.span = node.span
        return decoration
    }.named("decorationItem")

    private static let kind: String = "Its kind, such as header; also the name of its template."
    private static let template: String = "The template that draws it, if not the one named as its kind."
    private static let insets: String = "Shrinks the frame after placement."
    private static let zIndex: String = "Higher is nearer the viewer."

    private static let badgeForm: Form<SupplementaryItem> = .init(
        "a supplementary item",
        [
            Key("elementKind", Read.name, kind, isRequired: true) { $0.elementKind = $1 },
            Key("template", Read.name, template) { $0.template = $1 },
            Key("width", Read.width, "Its width. A fraction refers to its cell.") { $0.width = $1 },
            Key("height", Read.height, "Its height. A fraction refers to its cell.") { $0.height = $1 },
            Key("contentInsets", Read.insets, insets) { $0.contentInsets = $1 },
            Key("zIndex", Read.zIndex, zIndex) { $0.zIndex = $1 },
            Key("containerAnchor", anchor, "The point on the cell, such as {edges: [top, trailing]}.", isRequired: true)
            {
                $0.containerAnchor = $1
            },
            Key("itemAnchor", anchor, "The point on the badge that lies on the container's.") { $0.itemAnchor = $1 },
        ])

    private static let boundaryForm: Form<BoundaryItem> = .init(
        "a boundary item",
        [
            Key("elementKind", Read.name, kind, isRequired: true) { $0.elementKind = $1 },
            Key("template", Read.name, template) { $0.template = $1 },
            Key("width", Read.width, "Its width. The default is 100%.") { $0.width = $1 },
            Key("height", Read.height, "Its height. The default is 100%.") { $0.height = $1 },
            Key("contentInsets", Read.insets, insets) { $0.contentInsets = $1 },
            Key("zIndex", Read.zIndex, zIndex) { $0.zIndex = $1 },
            Key(
                "alignment", Read.choice(BoundaryItem.Alignment.self), "Its edge or corner, such as top.",
                isRequired: true
            ) {
                $0.alignment = $1
            },
            Key("absoluteOffset", Read.point, "Points added to its position.") { $0.absoluteOffset = $1 },
            Key("extendsBoundary", Read.flag, "Whether it makes the section grow, or lies over it.") {
                $0.extendsBoundary = $1
            },
            Key("pinToVisibleBounds", Read.flag, "Whether it stays in view with its section.") {
                $0.pinToVisibleBounds = $1
            },
            Key("stretches", Read.flag, "Whether the first header grows to fill an overscroll.") { $0.stretches = $1 },
            Key("preferredWidth", Read.extent, "What it answers for an estimated width.") { $0.preferredWidth = $1 },
            Key("preferredHeight", Read.extent, "What it answers for an estimated height.") { $0.preferredHeight = $1 },
        ])

    private static let decorationForm: Form<DecorationItem> = .init(
        "a decoration item",
        [
            Key("elementKind", Read.name, kind, isRequired: true) { $0.elementKind = $1 },
            Key("template", Read.name, template) { $0.template = $1 },
            Key("contentInsets", Read.insets, insets) { $0.contentInsets = $1 },
            Key("zIndex", Read.zIndex, zIndex) { $0.zIndex = $1 },
            Key(
                "repeat", Read.choice(among: ["section", "group", "line"]),
                "One behind the section, or each group or line."
            ) {
                $0.repeatsPerGroup = $1 != "section"
            },
        ])

    private static let anchor: ValueReader<LayoutAnchor> = ValueReader<LayoutAnchor>(anchorForm.schema) {
        node, reading in
        _ = node.alternative(among: ["absoluteOffset", "fractionalOffset"], in: reading)
        return try anchorForm.read(node, into: LayoutAnchor([]), in: reading)
    }.named("anchor")

    private static let anchorForm: Form<LayoutAnchor> = .init(
        "an anchor",
        [
            Key("edges", edge.oneOrMore, "The edges that pick the point; none is the centre.") {
                $0.edges = RectEdges($1)
            },
            Key("absoluteOffset", Read.point, "An offset in points.") { $0.offset = $1 },
            Key("fractionalOffset", Read.point, "An offset in fractions of the badge's size.") {
                $0.offset = $1
                $0.isFractional = true
            },
        ])

    private static let edge: ValueReader<RectEdges> = Read.choice(among: [
        "top", "leading", "bottom", "trailing", "all",
    ])
    .map { name, _ in
        let edges: [String: RectEdges] = ["top": .top, "leading": .leading, "bottom": .bottom, "trailing": .trailing]
        return edges[name] ?? [.top, .leading, .bottom, .trailing]
    }
}
