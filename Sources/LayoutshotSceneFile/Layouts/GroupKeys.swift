import Foundation
import LayoutshotLayout

/// A group, whose `type` decides which keys it takes.
enum GroupKeys {
    /// A group while its keys are being read.
    struct Draft<Details> {
        var item: LayoutItem
        var details: Details
    }

    /// One value of `type`.
    struct Kind: Sendable {
        let name: String
        let reader: ValueReader<LayoutItem>
        let properties: [Schema.Property]
        let takes: @Sendable (_ key: String) -> Bool

        init<Details: Sendable>(
            _ name: String, start: Details, _ keys: [Key<Details>],
            arrange: @escaping @Sendable (Details, FileNode, Reading) throws -> LayoutItem.Arrangement
        ) {
            let type = Key<Draft<Details>>(
                "type", "How the group arranges its items.", .choice([name]), isRequired: true
            ) {
                _, _, _ in
            }
            let form = Form<Draft<Details>>(
                "a \(name) group",
                [type] + ItemKeys.common.map { $0.inside(\.item) } + keys.map { $0.inside(\.details) }
            ) { key in
                let owners: [String] = GroupKeys.types(taking: key)
                return owners.isEmpty ? nil : "it belongs to a group of type \(owners.alternatives)"
            }
            self.name = name
            properties = form.properties
            takes = { form.has($0) }
            reader = ValueReader(form.schema) { node, reading in
                let blank = Draft<Details>(item: LayoutItem(.cell, span: node.span), details: start)
                var draft: Draft<Details> = try form.read(node, into: blank, in: reading)
                draft.item.arrangement = try arrange(draft.details, node, reading)
                return draft.item
            }
        }
    }

    static let group: ValueReader<LayoutItem> = .recursive("group") { anyKind }

    /// A group or an item in an override, which need not repeat its `type`.
    static let changesSchema: Schema = .named("groupChanges") {
        .either(
            kinds.map { kind in
                .map(
                    kind.properties.map {
                        let isItem: Bool = contents.dropFirst().contains($0.name)
                        return Schema.Property(
                            name: $0.name, summary: $0.summary, schema: isItem ? changesSchema : $0.schema,
                            isRequired: false)
                    })
            })
    }

    /// A number of items or columns, or as many as fit.
    static let count: ValueReader<GroupCount> = slots.map { count, _ in GroupCount.exactly(count) }
        .orMap(fitting.reader { _ in (1, 1) }.map { fit, _ in .fitting(minWidth: fit.minWidth, atLeast: fit.atLeast) })
        .named("count")

    /// The types of group that have `key`, when not all have it.
    static func types(taking key: String) -> [String] {
        let names: [String] = kinds.filter { $0.takes(key) }.map(\.name)
        return names.count == kinds.count ? [] : names
    }

    static func kind(of group: FileNode) -> Kind? {
        let name: String? = group["type"]?.scalar.flatMap { Spelling.match($0, among: kinds.map(\.name)) }
        return kinds.first { $0.name == name }
    }

    private static let kinds: [Kind] = [
        line(.horizontal), line(.vertical), custom, masonry, radial, stack, wave, scatter,
    ]
    private static let slots: ValueReader<Int> = Read.integer(1...LayoutLimits.slots)

    private static let anyKind: ValueReader<LayoutItem> = .init(.either(kinds.map(\.reader.schema))) {
        node, reading in
        if let kind = kind(of: node) { return try kind.reader.read(node, in: reading) }
        guard node.entries != nil else {
            throw node.mismatch("a group", hint: "write {type: horizontal, subitems: [{}]}")
        }
        if let type = node["type"] {
            _ = Read.choice(among: kinds.map(\.name)).attempt(type, in: reading)
        } else {
            reading.log.add(
                node.place.error(
                    .missingKey, "a group needs 'type'", hint: "add 'type: horizontal' or 'type: vertical'"))
        }
        // Go on as the type that takes most of its keys, for the sake of their errors.
        let keys: [String] = node.entries?.map(\.key) ?? []
        let likeliest: Kind = kinds.max { keys.count(where: $0.takes) < keys.count(where: $1.takes) } ?? custom
        var entries: [FileNode.Entry] = node.entries?.filter { $0.key != "type" } ?? []
        entries.append(
            FileNode.Entry(key: "type", place: node.place, value: FileNode(.scalar(likeliest.name), at: node.place)))
        return try likeliest.reader.read(FileNode(.map(entries), at: node.place), in: reading)
    }

    private static let fitting: Form<(minWidth: CGFloat, atLeast: Int)> = .init(
        "a count of as many as fit",
        [
            Key("minWidth", Read.positiveLength, "The least length of each, in points.", isRequired: true) {
                $0.minWidth = $1
            },
            Key("atLeast", slots, "The fewest, however little room there is. The default is 1.") { $0.atLeast = $1 },
        ])
}
