import LayoutshotLayout
import LayoutshotScene

/// `sections: {from: FILE, groupBy: FIELD}`: a titled section for each value, in the order of their first records.
enum GroupingKeys {
    static let sections: ValueReader<[Section]> = .init(form.schema) { node, reading in
        let draft: Draft = try form.read(node, into: Draft(), in: reading)
        guard let name = draft.field, let key = node["groupBy"] else { throw LayoutshotError.alreadyReported }
        let records: [Record] = try reading.data.records(from: draft.source, in: reading)
        guard records.isEmpty || records.contains(where: { $0[name] != nil }) else {
            let known: [String] = Set(records.prefix(100).flatMap(\.fields.keys)).sorted()
            throw key.error("no record has the field \(name.quoted)", hint: Suggestion.hint(for: name, among: known))
        }
        return try group(records, by: name, at: key).map { value, records in
            var section: Section = draft.section
            // An id such as 1 would hide the section with that index.
            section.id = value.isEmpty || Int(value) != nil ? nil : value
            section.title = value
            section.fields[name] = value
            section.items = Items(records)
            section.span = node.span
            return section
        }
    }

    private struct Draft {
        var source: DataSource = .init()
        var field: String?
        var section: Section = .init(items: 0)
    }

    private static let form: Form<Draft> = .init(
        "a grouped data file", contentKeys: ["rename", "encoding", "fields"],
        DataSource.keys(isRequired: true).map { $0.inside(\.source) } + [groupBy]
            + SectionKeys.shared.map { $0.inside(\.section) })

    private static let groupBy: Key<Draft> = .init(
        "groupBy", Read.name, "The field whose values become sections.", isRequired: true
    ) { $0.field = $1 }

    private static func group(_ records: [Record], by name: String, at node: FileNode) throws -> [(String, [Record])] {
        var groups: [(value: String, records: [Record])] = []
        var indexes: [String: Int] = [:]
        for record in records {
            let value: String = record[name] ?? ""
            if let index = indexes[value] {
                groups[index].records.append(record)
                continue
            }
            guard groups.count < LayoutLimits.sections else { throw SectionKeys.tooMany(at: node) }
            indexes[value] = groups.count
            groups.append((value, [record]))
        }
        return groups
    }
}
