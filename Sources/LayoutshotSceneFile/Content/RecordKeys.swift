import Foundation
import LayoutshotLayout
import LayoutshotScene

/// The content of one item. A map inside it gives fields with dots in their names, such as `team.name`.
enum RecordKeys {
    /// A record in a scene. Text alone is its title.
    static let record: ValueReader<Record> = ValueReader<Record>(schema) { node, reading in
        var record: Record = try read(node, isData: false, in: reading)
        record.normaliseReservedFields(in: reading) { node[$0]?.span }
        return record
    }.named("record")

    /// A section's `fields`.
    static let fields: ValueReader<[String: String]> = .init(.dictionary(fieldSchema)) { node, reading in
        guard node.entries != nil else { throw node.mismatch("a map of fields", hint: "write {name: value}") }
        return try read(node, isData: false, in: reading).fields
    }

    /// A data file is often another program's, so it may have lists (`tags.0`) and names that start with `$`.
    static func read(_ node: FileNode, isData: Bool, in reading: Reading) throws -> Record {
        if node.scalar != nil, !node.isBlank {
            return Record(["title": try Read.text.read(node, in: reading)], span: node.span)
        }
        guard let entries = node.entries else {
            throw node.mismatch("a record", hint: "write a title, or fields such as {title: Inbox}; {} has none")
        }
        var fields: [String: String] = Dictionary(minimumCapacity: entries.count)
        for entry in entries {
            reading.attempt { try add(entry.value, as: entry.key, to: &fields, isData: isData, in: reading) }
        }
        return Record(fields, span: node.span)
    }

    private static func add(
        _ node: FileNode, as name: String, to fields: inout [String: String], isData: Bool, in reading: Reading
    ) throws {
        guard name.utf8.count <= FileLimits.fieldName else {
            throw node.error("the field's name is over the limit of \(FileLimits.fieldName) bytes", hint: "shorten it")
        }
        guard isData || name.utf8.first != UInt8(ascii: "$") else {
            throw node.error(
                "\(name.quoted) is not a field", hint: "names that start with $ are reserved; remove the $")
        }
        let text: String
        if let entries = node.entries {
            for entry in entries {
                try add(entry.value, as: "\(name).\(entry.key)", to: &fields, isData: isData, in: reading)
            }
            return
        } else if let list = node.list, isData, name != "itemSize" {
            for (index, part) in list.enumerated() {
                try add(part, as: "\(name).\(index)", to: &fields, isData: true, in: reading)
            }
            return
        } else if node.list != nil, name == "itemSize" {
            let size: CGSize = try Read.size.read(node, in: reading)
            text = "\(size.width)x\(size.height)"
        } else {
            text = node.isNull ? "" : try Read.text.read(node, in: reading)
        }
        guard fields.updateValue(text, forKey: name) == nil else {
            throw node.error("the field \(name.quoted) is given twice", hint: "remove one")
        }
    }

    private static let fieldSchema: Schema = .named("field") { .either([.text, .null, .dictionary(fieldSchema)]) }

    private static let schema: Schema = .either([
        .text,
        .openMap(
            [
                ("id", "What offsets and animations call the item.", Schema.text),
                ("cell", "The template that draws it, in place of its section's.", .text),
                ("selected", "Whether it is selected.", .boolean),
                ("highlighted", "Whether a finger is down on it.", .boolean),
                ("itemSize", "Its size in a flow layout.", .either([Read.size.schema, .text])),
                ("aspectRatio", "Its width over its height in a masonry group: 1.5, 3/2 or 3:2.", .text),
                ("preferredWidth", "What it answers for an estimated width.", Read.extent.schema),
                ("preferredHeight", "What it answers for an estimated height.", Read.extent.schema),
            ].map { Schema.Property(name: $0.0, summary: $0.1, schema: $0.2, isRequired: false) }, others: fieldSchema),
    ])
}
