import LayoutshotLayout
import LayoutshotScene

/// The top-level `layout`.
enum LayoutKeys {
    /// Also tells the reading which keys the sections' own layouts take.
    static let layout: ValueReader<SceneLayout> = ValueReader<SceneLayout>(
        .either([compositional.schema, FlowKeys.form.schema])
    ) { node, reading in
        reading.isFlow = nil
        let isFlow: Bool = try node["type"].map { try type.read($0, in: reading) } == "flow"
        reading.isFlow = isFlow
        if isFlow { return .flow(try FlowKeys.layout.read(node, in: reading)) }
        var layout: CompositionalLayout = try compositional.read(node, into: CompositionalLayout(), in: reading)
        layout.span = node.span
        return .compositional(layout)
    }.named("layout")

    static let direction: ValueReader<Axis> = Read.choice(among: ["vertical", "horizontal"])
        .map { name, _ in name == "vertical" ? .vertical : .horizontal }

    static let compositional: Form<CompositionalLayout> = .init("a compositional layout", keys) { key in
        if SectionLayoutKeys.form.has(key) || key == "when" {
            return "it belongs under 'section', or in a section's own 'layout'"
        }
        return FlowKeys.form.has(key) ? "it belongs to a flow layout; add 'type: flow'" : nil
    }

    private static let type: ValueReader<String> = Read.choice(among: ["compositional", "flow"])

    private static let keys: [Key<CompositionalLayout>] = [
        Key("type", "The kind of layout. The default is compositional.", .choice(["compositional"])) { _, _, _ in },
        Key("scrollDirection", direction, "The axis that sections follow each other along.") {
            $0.scrollDirection = $1
        },
        Key("interSectionSpacing", Read.length, "Points between sections.") { $0.interSectionSpacing = $1 },
        Key(
            "contentInsetsReference", SectionLayoutKeys.reference,
            "What sections are measured from across the scroll axis."
        ) {
            $0.contentInsetsReference = $1
        },
        Key(
            "boundarySupplementaryItems", SupplementaryKeys.boundaryItem.list,
            "Headers and footers of the whole layout."
        ) {
            $0.boundarySupplementaryItems = $1
        },
        Key("section", SectionLayoutKeys.layout, "The layout of every section that has none of its own.") {
            layout, section in
            layout.sectionProvider = { _, environment in try section(environment) }
        },
    ]
}
