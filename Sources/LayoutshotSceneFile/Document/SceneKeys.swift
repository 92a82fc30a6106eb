import LayoutshotLayout
import LayoutshotScene

/// The top level of a scene file. `snapshots`, `animations` and `lint` come last, so they see the whole scene.
enum SceneKeys {
    static let form: Form<SceneDocument> = .init(
        "the scene", freePrefix: "x-", contentKeys: [],
        (fileKeys + SharedKeys.keys + SharedKeys.brandKeys + screenKeys + contentKeys).map { $0.inside(\.scene) } + [
            snapshots, animations, lint,
        ]
    ) { key in
        if key == "items" || key == "cell" { return "it belongs in an entry of 'sections'" }
        return SectionLayoutKeys.form.has(key) && key != "contentInsets" ? "it belongs in a section's 'layout'" : nil
    }

    static let version: ValueReader<Int> = Read.word(
        "version 1", .number(minimum: 1, maximum: 1, isWhole: true),
        hint: "this program reads version 1; a later one needs a newer Layoutshot"
    ) { text, _ in Spelling.number(text) == 1 ? 1 : nil }

    static let fileKeys: [Key<Scene>] = [
        Key("version", version, "The version of the format. The default is 1, for ever.") { _, _ in },
        Key("$schema", Read.name, "Where an editor finds this schema.") { _, _ in },
    ]

    private static let screenKeys: [Key<Scene>] = [
        Key("device", DeviceKeys.device, "A preset, or a screen of any size. The default is iphone-16.") {
            $0.device = $1
        },
        Key("orientation", Read.orientation, "Which way up the device is held.") { $0.orientation = $1 },
        Key("appearance", Read.appearance, "Light or dark mode.") { $0.appearance = $1 },
        StringsKeys.direction,
        Key("textSize", Read.textSize, "The Dynamic Type size. The default is large.") { $0.textSize = $1 },
        Key("locale", Read.locale, "The language of the text. The default is en.") { $0.locale = $1 },
        Key("os", systemVersion, "The iOS whose colours and list metrics are drawn: 26 or 18.") { $0.os = $1 },
        Key("background", Read.fill, "Behind the content. The default is systemBackground.") { $0.background = $1 },
        Key("contentInset", Read.edgeInsets, "The scroll view's contentInset.") { $0.contentInset = $1 },
        Key("layoutMargins", Read.edgeInsets, "Margins inside the safe area.") { $0.layoutMargins = $1 },
        Key("readableWidth", Read.positiveLength, "The widest column of text, in points.") { $0.readableWidth = $1 },
        Key(
            "offset", "Where commands and animations start. The default is top.", Read.offset.schema, apply: readOffset),
        Key("crossOffset", Read.singleCrossOffset.map { ($0, $1.span) }, "Where they start across the layout's axis.") {
            $0.crossOffset = $1.0
            $0.crossOffsetSpan = $1.1
        },
        Key("chrome", ChromeKeys.chrome, "The status bar, navigation bar and tab bar.") { $0.chrome = $1 },
        Key("backdrop", Read.fill, "Behind the device, in pictures with a bezel.") { $0.backdrop = $1 },
        Key("caption", Read.barText, "Above the device, in pictures with a bezel.") { $0.caption = $1 },
        Key("allowsMultipleSelection", Read.flag, "Whether a tap adds to the selection.") {
            $0.allowsMultipleSelection = $1
        },
    ]

    private static let contentKeys: [Key<Scene>] = [
        Key("layout", LayoutKeys.layout, "What arranges the sections.") { $0.layout = $1 },
        Key("sections", SectionKeys.sections, "The content: a list of sections, or a data file to group.") {
            $0.sections = $1
        },
        Key("overlays", OverlayKeys.overlays, "Templates that are fixed to the screen inside the bars.") {
            $0.overlays = $1
        },
    ]

    private static let systemVersion: ValueReader<SystemVersion> = Read.word(
        "26 or 18",
        .either(SystemVersion.allCases.compactMap { Double($0.rawValue) }.map { .number(minimum: $0, maximum: $0) })
    ) { text, _ in
        let number: Double? = Spelling.number(text.lowercased().trimmingPrefix("ios"))
        return SystemVersion.allCases.first { Double($0.rawValue) == number }
    }

    @Sendable private static func readOffset(_ scene: inout Scene, _ node: FileNode, _ reading: Reading) throws {
        let offset: Offset = try Read.offset.read(node, in: reading)
        guard offset.isSingle else {
            throw node.mismatch("one position", hint: "give several with --offset, or under 'snapshots'")
        }
        scene.offset = offset
        scene.offsetSpan = node.span
    }
}

extension SceneKeys {
    static let snapshots: Key<SceneDocument> = .init(
        "snapshots", SnapshotKeys.axis("snapshots", of: SnapshotKeys.matrix),
        "The variants that snapshot tests check: a matrix, or a list of them."
    ) { $0.scene.snapshots = SnapshotSettings($1) }
}
