import LayoutshotLayout
import LayoutshotScene

/// The layout of one section of a compositional layout.
enum SectionLayoutKeys {
    static let bodies: [String] = ["group", "list"]

    static let layout: ValueReader<Adaptive<SectionLayout>.Provider> = Adaptive.reader(form) { node, reading in
        var layout: SectionLayout = try form.read(node, into: SectionLayout(group: .item()), in: reading)
        layout.span = node.span
        guard node.alternative(among: bodies, in: reading) != nil else {
            throw node.missing(
                bodies, from: form.subject, hint: "add 'group: {type: horizontal, height: 44, subitems: [{}]}'")
        }
        return layout
    }.named("sectionLayout")

    static let reference: ValueReader<ContentInsetsReference> = Read.choice(ContentInsetsReference.self)

    static let form: Form<SectionLayout> = .init("a section's layout", keys) { key in
        if FlowKeys.form.has(key), !LayoutKeys.compositional.has(key) {
            return "it belongs to a flow layout, which the top-level 'layout: {type: flow}' chooses"
        }
        return LayoutKeys.compositional.has(key) && key != "type" ? "it belongs in the top-level 'layout'" : nil
    }

    private static let keys: [Key<SectionLayout>] = [
        Key("group", GroupKeys.group, "The group that repeats until the items run out.") { $0.body = .group($1) },
        Key("list", list, "Rows as in a table, in place of a group.") { $0.body = .list($1) },
        Key("contentInsets", Read.insets, "Between the cells and the section's edges.") { $0.contentInsets = $1 },
        Key("interGroupSpacing", Read.length, "Points between one group and the next.") { $0.interGroupSpacing = $1 },
        Key("orthogonalScrollingBehavior", Read.choice(OrthogonalScrollingBehavior.self), "How it scrolls sideways.") {
            $0.orthogonalScrollingBehavior = $1
        },
        Key("boundarySupplementaryItems", SupplementaryKeys.boundaryItem.list, "Headers, footers and side views.") {
            $0.boundarySupplementaryItems = $1
        },
        Key("decorationItems", SupplementaryKeys.decoration.list, "Backgrounds.") { $0.decorationItems = $1 },
        Key("supplementariesFollowContentInsets", Read.flag, "Whether boundary items keep inside the side insets.") {
            $0.supplementariesFollowContentInsets = $1
        },
        Key("contentInsetsReference", reference, "What the side insets are measured from.") {
            $0.contentInsetsReference = $1
        },
        Key("supplementaryContentInsetsReference", reference, "What boundary items reach to.") {
            $0.supplementaryContentInsetsReference = $1
        },
        Key("pinToVisibleBounds", Read.flag, "Whether the whole section stays in view, as a row of chips may.") {
            $0.pinToVisibleBounds = $1
        },
        Key(
            "pinnedColumns", Read.integer(0...LayoutLimits.items),
            "How many cells of each group stay as it scrolls across."
        ) {
            $0.pinnedColumns = $1
        },
        Key("effects", EffectKeys.effects, EffectKeys.summary) { $0.effects = $1 },
    ]

    private static let list: ValueReader<ListLayout> = appearance.map { appearance, _ in ListLayout(style: appearance) }
        .orMap(listForm.reader(defaultList(for:))).named("list")

    /// Whether a list has separators by default depends on its appearance, wherever that key stands.
    private static func defaultList(for node: FileNode) -> ListLayout {
        let name: String? = Spelling.match(
            node["appearance"]?.scalar ?? "", among: ListStyle.allCases.map(\.rawValue))
        return ListLayout(style: name.flatMap(ListStyle.init) ?? .plain)
    }

    private static let appearance: ValueReader<ListStyle> = Read.choice(ListStyle.self)

    private static let listForm: Form<ListLayout> = .init(
        "a list",
        [
            Key("appearance", appearance, "The style. The default is plain.") { $0.style = $1 },
            Key("showsSeparators", Read.flag, "Whether lines lie between the rows.") { $0.showsSeparators = $1 },
            Key("headerMode", Read.choice(ListLayout.HeaderMode.self), "Where the header comes from.") {
                $0.headerMode = $1
            },
            Key("footerMode", Read.choice(ListLayout.FooterMode.self), "Where the footer comes from.") {
                $0.footerMode = $1
            },
            Key("headerTopPadding", Read.extent, "Points above the header.") { $0.headerTopPadding = $1 },
            Key("backgroundColor", Read.color, "The colour behind the rows.") { $0.backgroundColor = $1 },
        ])
}
