import LayoutshotLayout
import LayoutshotScene

/// A section's `items`.
enum ItemsKeys {
    static let items: ValueReader<Items> = ValueReader<Items>(.either([count.schema, records.schema, form.schema])) {
        node, reading in
        if node.list != nil { return Items(try records.read(node, in: reading)) }
        if node.entries != nil { return try repeated(node, in: reading) }
        if let text = node.scalar, FileName(text).fileExtension.first?.isLetter == true {
            throw node.mismatch("a count, a list or a map", hint: "to read a file, write {from: \(text.prefix(60))}")
        }
        return Items(count: try count.read(node, in: reading))
    }.named("items")

    private struct Draft {
        var source: DataSource = .init()
        var cycle: [Record] = []
        var count: Int?
    }

    private static let count: ValueReader<Int> = Read.integer(0...LayoutLimits.items)
    private static let records: ValueReader<[Record]> = RecordKeys.record.list

    private static let form: Form<Draft> = .init(
        "a source of items", DataSource.keys(isRequired: false).map { $0.inside(\.source) } + repetition
    ) { key in
        if key == "groupBy" { return "it belongs to the top level: 'sections: {from: FILE, groupBy: FIELD}'" }
        return key == "title" || key == "id" ? "records go in a list: start each with '- '" : nil
    }

    private static let repetition: [Key<Draft>] = [
        Key("cycle", records, "Records that repeat until there are 'count'.") { $0.cycle = $1 },
        Key("count", count, "How many items; the records are repeated or cut to fit.") { $0.count = $1 },
    ]

    private static func repeated(_ node: FileNode, in reading: Reading) throws -> Items {
        let draft: Draft = try form.read(node, into: Draft(), in: reading)
        let origin: FileNode.Entry? = node.alternative(among: ["from", "cycle"], in: reading)
        if origin?.key != "from" {
            for key in ["rename", "encoding"] { node.warnIfSet(key, "without 'from'", in: reading) }
            guard node["count"] != nil else {
                throw node.missing(
                    origin == nil ? ["from", "count"] : ["count"], from: form.subject, hint: "say how many items")
            }
        }
        let records: [Record] =
            origin?.key == "from" ? try reading.data.records(from: draft.source, in: reading) : draft.cycle
        let count: Int = draft.count ?? records.count
        if let origin, records.isEmpty, count > 0, origin.value.list?.isEmpty != false {
            throw origin.value.error("there are no records to repeat", hint: "add one, or write 'items: \(count)'")
        }
        let used: ArraySlice<Record> = records.prefix(max(1, count))
        // Many sections may name one large file, and each indexes its records.
        if origin?.key == "from" { try reading.spend(used.count / 2, on: node) }
        return Items(cycle: used.count == records.count ? records : Array(used), count: count)
    }
}
