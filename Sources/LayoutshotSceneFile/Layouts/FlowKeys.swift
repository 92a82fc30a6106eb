import Foundation
import LayoutshotLayout

/// A flow layout, and what one of its sections does differently.
enum FlowKeys {
    /// What the layout and a section both take is read as a section's.
    struct Draft {
        var layout: FlowLayout = .init()
        var defaults: FlowSection = .init()
    }

    static let layout: ValueReader<FlowLayout> = .init(form.schema) { node, reading in
        let draft: Draft = try form.read(node, into: Draft(), in: reading)
        var layout: FlowLayout = draft.layout
        layout.adopt(draft.defaults)
        layout.span = node.span
        let pins: [(isOn: Bool, key: String, size: String)] = [
            (layout.sectionHeadersPinToVisibleBounds, "sectionHeadersPinToVisibleBounds", "headerReferenceSize"),
            (layout.sectionFootersPinToVisibleBounds, "sectionFootersPinToVisibleBounds", "footerReferenceSize"),
        ]
        for pin in pins where pin.isOn && node[pin.size] == nil && reading.data.scene?.mentions(pin.size) != true {
            node.warnIfSet(pin.key, "without '\(pin.size)'", hint: "add '\(pin.size): [44, 44]'", in: reading)
        }
        return layout
    }

    static let section: ValueReader<Adaptive<FlowSection>.Provider> = Adaptive.reader(sectionForm) { node, reading in
        var section: FlowSection = try sectionForm.read(node, into: FlowSection(), in: reading)
        section.span = node.span
        return section
    }.named("flowSection")

    static let form: Form<Draft> = .init(
        "a flow layout", layoutKeys.map { $0.inside(\.layout) } + sectionKeys.map { $0.inside(\.defaults) }
    ) { key in key == "when" ? "it belongs in a section's own 'layout'" : compositionalHint(for: key) }

    private static let sectionForm: Form<FlowSection> = .init("a section of a flow layout", sectionKeys) { key in
        form.has(key) ? "it belongs in the top-level 'layout'" : compositionalHint(for: key)
    }

    private static func compositionalHint(for key: String) -> String? {
        let isCompositional: Bool = SectionLayoutKeys.form.has(key) || LayoutKeys.compositional.has(key)
        let counterparts: [String: String] = [
            "contentInsets": "sectionInset", "interGroupSpacing": "minimumLineSpacing",
            "boundarySupplementaryItems": "headerReferenceSize",
        ]
        return isCompositional
            ? "it belongs to a compositional layout" + (counterparts[key].map { "; a flow layout has '\($0)'" } ?? "")
            : nil
    }

    private static let layoutKeys: [Key<FlowLayout>] = [
        Key("type", "The kind of layout.", .choice(["flow"]), isRequired: true) { _, _, _ in },
        Key("scrollDirection", LayoutKeys.direction, "The axis that lines follow each other along.") {
            $0.scrollDirection = $1
        },
        Key("sectionInsetReference", Read.choice(FlowLayout.SectionInsetReference.self), "Where 'sectionInset' starts.")
        {
            $0.sectionInsetReference = $1
        },
        Key("sectionHeadersPinToVisibleBounds", Read.flag, "Whether a header stays in view with its section.") {
            $0.sectionHeadersPinToVisibleBounds = $1
        },
        Key("sectionFootersPinToVisibleBounds", Read.flag, "Whether a footer stays in view with its section.") {
            $0.sectionFootersPinToVisibleBounds = $1
        },
        Key("isPagingEnabled", Read.flag, "Whether a fling moves by one screenful.") { $0.isPagingEnabled = $1 },
        Key("snapsToCenter", Read.flag, "Whether a fling ends with a cell in the centre.") { $0.snapsToCenter = $1 },
    ]

    private static let sectionKeys: [Key<FlowSection>] = [
        Key("itemSize", Read.size, "The size of an item that has none of its own. The default is [50, 50].") {
            $0.itemSize = $1
        },
        Key("estimatedItemSize", estimate, "A size, or automatic; either makes cells size themselves.") {
            $0.estimatedItemSize = $1
        },
        Key("minimumLineSpacing", Read.length, "Points between lines. The default is 10.") {
            $0.minimumLineSpacing = $1
        },
        Key("minimumInteritemSpacing", Read.length, "The least gap within a line. The default is 10.") {
            $0.minimumInteritemSpacing = $1
        },
        Key("sectionInset", Read.edgeInsets, "Around a section's items.") { $0.sectionInset = $1 },
        Key("headerReferenceSize", Read.size, "Only its length along the scroll axis counts.") {
            $0.headerReferenceSize = $1
        },
        Key("footerReferenceSize", Read.size, "Only its length along the scroll axis counts.") {
            $0.footerReferenceSize = $1
        },
        Key("decorationItems", SupplementaryKeys.decoration.list, "Backgrounds.") { $0.decorationItems = $1 },
        Key("effects", EffectKeys.effects, EffectKeys.summary) { $0.effects = $1 },
    ]

    private static let estimate: ValueReader<CGSize> = .init(.either([Read.size.schema, .choice(["automatic"])])) {
        node, reading in
        let isAutomatic: Bool =
            node.scalar.flatMap { Spelling.match($0, among: ["automatic", "automaticSize"]) } != nil
        return isAutomatic ? FlowLayout.automaticSize : try Read.size.read(node, in: reading)
    }
}

extension FlowLayout {
    fileprivate mutating func adopt(_ values: FlowSection) {
        itemSize = values.itemSize ?? itemSize
        estimatedItemSize = values.estimatedItemSize ?? estimatedItemSize
        minimumLineSpacing = values.minimumLineSpacing ?? minimumLineSpacing
        minimumInteritemSpacing = values.minimumInteritemSpacing ?? minimumInteritemSpacing
        sectionInset = values.sectionInset ?? sectionInset
        headerReferenceSize = values.headerReferenceSize ?? headerReferenceSize
        footerReferenceSize = values.footerReferenceSize ?? footerReferenceSize
        decorationItems = values.decorationItems ?? decorationItems
        effects = values.effects
    }
}
