import LayoutshotLayout

/// The keys of a compositional layout's items, which its groups have too.
enum ItemKeys {
    /// An item, or a group if it has a `type`.
    static let item: ValueReader<LayoutItem> = .recursive("item") { itemOrGroup }

    static let size: [Key<LayoutItem>] = [
        Key("width", Read.width, "Its width. The default is 100%, or the group's estimate.") { $0.width = $1 },
        Key("height", Read.height, "Its height. The default is 100%, or the group's estimate.") { $0.height = $1 },
    ]

    static let common: [Key<LayoutItem>] =
        size + [
            Key("contentInsets", Read.insets, "Shrinks the frame after placement.") { $0.contentInsets = $1 },
            Key("edgeSpacing", edgeSpacing, "Gaps outside it, which use up room in its group.") { $0.edgeSpacing = $1 },
            Key("supplementaryItems", SupplementaryKeys.badge.list, "Badges anchored to it.") {
                $0.supplementaryItems = $1
            },
        ]

    private static let form: Form<LayoutItem> = .init("an item", common) { key in
        if Suggestion.nearest(to: key, among: ["type"]) != nil { return "did you mean 'type'?" }
        return GroupKeys.types(taking: key).first.map { "it belongs to a group; make this one with 'type: \($0)'" }
    }

    private static let itemOrGroup: ValueReader<LayoutItem> = .init(
        .either([form.schema, GroupKeys.group.schema])
    ) {
        node, reading in
        guard node["type"] == nil else { return try GroupKeys.group.read(node, in: reading) }
        return try form.read(node, into: LayoutItem(.cell, span: node.span), in: reading)
    }

    private static let edgeSpacing: ValueReader<EdgeSpacing> = Read.spacing
        .map { gap, _ in EdgeSpacing(top: gap, leading: gap, bottom: gap, trailing: gap) }
        .orMap(edges.reader { _ in EdgeSpacing() }).named("edgeSpacing")

    private static let edges: Form<EdgeSpacing> = .init(
        "an edge spacing",
        [
            Key("top", Read.spacing, "The gap above.") { $0.top = $1 },
            Key("leading", Read.spacing, "The gap before.") { $0.leading = $1 },
            Key("bottom", Read.spacing, "The gap below.") { $0.bottom = $1 },
            Key("trailing", Read.spacing, "The gap after.") { $0.trailing = $1 },
        ], misplaced: Read.directionalHint)
}
