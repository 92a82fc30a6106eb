import LayoutshotLayout

/// A run of items, with what its headers show and, if it likes, a layout of its own.
public struct Section: Sendable {
    /// What a section does differently from the scene's layout.
    package enum OwnLayout: Sendable {
        case compositional(@Sendable (LayoutEnvironment) throws -> SectionLayout)
        case flow(@Sendable (LayoutEnvironment) throws -> FlowSection)
    }

    /// What offsets and animations call it; nil for its index.
    public var id: String?
    /// The field `title` of its headers, footers and decorations.
    public var title: String?
    /// Further fields for its headers, footers and decorations.
    public var fields: [String: String]
    /// What draws its cells: a template, or the name of one. An item's `cell` field wins over it.
    public var cell: Template?
    /// Its items.
    public var items: Items
    package var layout: OwnLayout?
    package var span: SourceSpan?

    /// Creates a section. In a compositional layout, `layout` replaces the one that the scene would give it.
    public init(
        id: String? = nil, title: String? = nil, fields: [String: String] = [:], cell: Template? = nil, items: Items,
        layout: SectionLayout? = nil
    ) {
        self.id = id
        self.title = title
        self.fields = fields
        self.cell = cell
        self.items = items
        self.layout = layout.map { layout in .compositional { _ in layout } }
    }

    /// Creates a section of a compositional layout, whose own layout is chosen from the container and the traits.
    public init(
        id: String? = nil, title: String? = nil, fields: [String: String] = [:], cell: Template? = nil, items: Items,
        layout: @escaping @Sendable (LayoutEnvironment) throws -> SectionLayout
    ) {
        self.init(id: id, title: title, fields: fields, cell: cell, items: items)
        self.layout = .compositional(layout)
    }

    /// Creates a section of a flow layout that overrides some of the layout's values.
    public init(
        id: String? = nil, title: String? = nil, fields: [String: String] = [:], cell: Template? = nil, items: Items,
        flow: FlowSection
    ) {
        self.init(id: id, title: title, fields: fields, cell: cell, items: items)
        layout = .flow { _ in flow }
    }

    /// What its headers, footers and decorations see.
    package var record: Record {
        var record = Record(fields, span: span)
        if let title { record["title"] = title }
        return record
    }
}

extension [Section] {
    /// A section's `id`, or else its index. An id that is the index of a section without one gets a suffix.
    package func id(ofSection index: Int) -> String {
        guard let id = self[index].id else { return String(index) }
        let isTaken: Bool = Int(id).map { indices.contains($0) && self[$0].id == nil } ?? false
        return isTaken ? id + "~2" : id
    }
}
