import LayoutshotLayout
import LayoutshotScene

/// The sections of a scene.
enum SectionKeys {
    /// A list of sections, or a data file with a section for each value of a field.
    static let sections: ValueReader<[Section]> = ValueReader<[Section]>(
        .either([section.list.schema, GroupingKeys.sections.schema])
    ) { node, reading in
        let isGrouped: Bool = node["from"] != nil || node["groupBy"] != nil
        guard node.list?.count ?? 0 <= LayoutLimits.sections else { throw tooMany(at: node) }
        let read: [Section]? = (isGrouped ? GroupingKeys.sections : section.list).attempt(node, in: reading)
        if read == nil || (read?.count ?? 0) < (node.list?.count ?? 0) { reading.hasLostFields = true }
        let sections: [Section] = read ?? []
        guard sections.reduce(0, { $0 + $1.items.count }) <= LayoutLimits.items else {
            throw node.place.error(.limit, "the scene has more than the limit of 10 million items", hint: "use fewer")
        }
        return sections
    }.named("sections")

    static let section: ValueReader<Section> = ValueReader<Section>(form.schema) { node, reading in
        var section: Section = try form.read(node, into: Section(items: 0), in: reading)
        section.span = node.span
        if reading.isFlow == false, let sized = section.items.pattern.first(where: { $0["itemSize"]?.isEmpty == false })
        {
            reading.log.add(
                Diagnostic(
                    .warning, .noEffect, "an item's 'itemSize' has no effect in a compositional layout",
                    hint: "use 'layout: {type: flow}', or preferredWidth and preferredHeight with estimated dimensions",
                    span: sized.span))
        }
        return section
    }

    /// The keys that sections made by `groupBy` have too.
    static let shared: [Key<Section>] = [
        Key("fields", RecordKeys.fields, "Further fields for its headers, footers and decorations.") {
            $0.fields.merge($1) { title, _ in title }
        },
        Key("cell", TemplateKeys.reference, "The template that draws its cells.") { $0.cell = $1 },
        Key("layout", ownLayout, "Its own layout.") { $0.layout = $1 },
    ]

    static func tooMany(at node: FileNode) -> LayoutshotError {
        node.place.error(.limit, "the scene has more than the limit of 100,000 sections", hint: "use fewer")
    }

    private static let form: Form<Section> = .init(
        "a section", contentKeys: ["items", "title", "fields"], own + shared
    ) { key in
        if SectionLayoutKeys.form.has(key) || FlowKeys.form.has(key) || key == "when" {
            return "it belongs under 'layout'"
        }
        return ["from", "count", "cycle", "rename", "encoding"].contains(key) ? "it belongs under 'items'" : nil
    }

    private static let own: [Key<Section>] = [
        Key("id", Read.name, "What offsets and animations call it. The default is its index.") { $0.id = $1 },
        Key(
            "title", "The field 'title' of its headers, footers and decorations.", Read.barText.schema, apply: readTitle
        ),
        Key("items", ItemsKeys.items, "A count, a list of records, {from: FILE} or {cycle: […], count: N}.") {
            $0.items = $1
        },
    ]

    @Sendable private static func readTitle(_ section: inout Section, _ node: FileNode, _ reading: Reading) throws {
        guard node.entries != nil else {
            section.title = try Read.text.read(node, in: reading)
            return
        }
        var record = Record()
        record.set("title", byLanguage: try Read.languageMap.read(node, in: reading).texts)
        section.fields = record.fields
    }

    private static let ownLayout: ValueReader<Section.OwnLayout?> = .init(
        .either([SectionLayoutKeys.layout.schema, FlowKeys.section.schema])
    ) { node, reading in
        guard let isFlow = reading.isFlow else { return nil }
        if isFlow { return .flow(try FlowKeys.section.read(node, in: reading)) }
        return .compositional(try SectionLayoutKeys.layout.read(node, in: reading))
    }
}
