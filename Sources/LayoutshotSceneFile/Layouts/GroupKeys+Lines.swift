import LayoutshotLayout

extension GroupKeys {
    /// The ways of saying what a horizontal or vertical group holds.
    static let contents: [String] = ["subitems", "subitem", "repeatingSubitem"]

    static func line(_ axis: Axis) -> Kind {
        Kind(axis == .horizontal ? "horizontal" : "vertical", start: Line(), lineKeys) { line, node, reading in
            .line(axis, try subitems(of: line, node, reading), spacing: line.spacing)
        }
    }

    private struct Line {
        var items: [LayoutItem] = []
        var count: GroupCount = 1
        var spacing: Spacing = 0
    }

    private static let lineKeys: [Key<Line>] = [
        Key("subitems", ItemKeys.item.list, "Items and groups, repeated while there is room.") { $0.items = $1 },
        Key("subitem", ItemKeys.item, "An item whose length is the group's, divided by 'count'.") { $0.items = [$1] },
        Key("repeatingSubitem", ItemKeys.item, "An item that keeps its own size, 'count' times.") { $0.items = [$1] },
        Key("count", count, "How many of 'subitem' or 'repeatingSubitem'.") { $0.count = $1 },
        Key("interItemSpacing", Read.spacing, "The gap between neighbours.") { $0.spacing = $1 },
    ]

    private static func subitems(of line: Line, _ node: FileNode, _ reading: Reading) throws -> Subitems {
        let oneItem: String = "'subitems: [{}]' is one item that fills the group"
        guard let content = node.alternative(among: contents, in: reading) else {
            throw node.missing(contents, from: "a group that holds nothing", hint: oneItem)
        }
        if content.key == "subitems" {
            if let count = node.entry("count") {
                throw count.place.error(
                    .noEffect, "'count' has no effect beside 'subitems'", hint: "remove it, or write 'subitem: {…}'")
            }
            if content.value.list?.isEmpty == true {
                throw content.value.error("the group holds nothing", hint: oneItem)
            }
            return .cycling(line.items)
        }
        guard node["count"] != nil else {
            throw node.missing(
                ["count"], from: "a group with '\(content.key)'", hint: "add it, or write 'subitems: […]'")
        }
        let item: LayoutItem = line.items.first ?? .item()
        return content.key == "subitem" ? .dividing(item, count: line.count) : .repeating(item, count: line.count)
    }
}
