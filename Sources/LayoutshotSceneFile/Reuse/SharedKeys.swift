import LayoutshotLayout
import LayoutshotScene

/// The keys that a scene and the files it includes both have.
enum SharedKeys {
    /// What an included file holds.
    static let form: Form<Scene> = .init("an included file", freePrefix: "x-", SceneKeys.fileKeys + keys + brandKeys) {
        key in
        SceneKeys.form.has(key)
            ? "an included file shares templates, colors, tintColor, strings, fonts and symbols; the rest is the scene's"
            : nil
    }

    static let keys: [Key<Scene>] = [
        // `Includes` has followed it before any key is read.
        Key(
            "include", "Files whose templates, colors, strings, fonts and symbols are shared.",
            DataSource.path.oneOrMore.schema
        ) {
            _, _, _ in
        },
        Key("colors", "Colours by name, for wherever a colour is written.", colors.schema, apply: readColors),
        StringsKeys.strings,
        Key("templates", TemplateKeys.library, "What cells, headers and badges look like, by name.") {
            $0.templates.merge($1) { $1 }
            $0.includedTemplates.subtract($1.keys)
        },
    ]

    /// What shared templates draw with. Named fonts add up, since each file's templates need their own.
    static let brandKeys: [Key<Scene>] = [
        Key("tintColor", Read.color, "What the colour tintColor, the ready-made templates and the bars follow.") {
            $0.tintColor = $1
        },
        Key("fonts", path.oneOrMore, "Font files, which are used before the default ones.") { $0.fonts = $1 },
        Key("symbols", path.map { ($0, $1.span) }, "A folder of SVG files, each a symbol named by its file.") {
            $0.symbolFolder = $1.0
            $0.symbolFolderSpan = $1.1
        },
        Key("extraFonts", path.oneOrMore, "Font files that text may name, and that never become the default.") {
            $0.addExtraFonts($1)
        },
    ]

    static let argumentKeys: [Key<Template>] = [
        Key("with", arguments, "Arguments: fields for this node and the template that it names.") { $0.arguments = $1 },
        Key("defaults", arguments, "Values for the fields that no argument or item fills.") { $0.defaults = $1 },
    ]

    /// Whether a file is there to be included: it has something to share, and nothing that only a scene has.
    static func isShared(_ root: FileNode) -> Bool {
        let names: [String] = root.entries?.map(\.key) ?? []
        return names.allSatisfy { form.has($0) || $0.hasPrefix("x-") }
            && (keys + brandKeys).contains { names.contains($0.name) }
    }

    /// As seen from the scene's folder.
    private static let path: ValueReader<String> = .init(Read.text.schema) { node, reading in
        FileName(try Read.text.read(node, in: reading), in: reading.includedFolder).path
    }

    private static let colors: ValueReader<[(entry: FileNode.Entry, value: Color)]> = ValueReader<Color>(
        Read.color.schema
    ) { node, reading in
        // A colour with errors still has its name, so that its users are not blamed too.
        Read.color.attempt(node, in: reading) ?? .clear
    }.byName

    private static let arguments: ValueReader<[String: FieldText]> = Read.shownText.byName.map { pairs, _ in
        Dictionary(uniqueKeysWithValues: pairs.map { ($0.entry.key, $0.value) })
    }

    @Sendable private static func readColors(_ scene: inout Scene, _ node: FileNode, _ reading: Reading) throws {
        for (entry, color) in try colors.read(node, in: reading) {
            if let problem = Theme.problem(withColorName: entry.key, span: entry.place.span) {
                reading.log.add(problem)
            } else {
                scene.colors[entry.key] = color
            }
        }
    }
}
