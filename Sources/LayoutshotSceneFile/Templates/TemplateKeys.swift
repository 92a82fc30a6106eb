import Foundation
import LayoutshotLayout
import LayoutshotScene

/// The nodes of a template.
enum TemplateKeys {
    /// The top-level `templates`.
    static let library: ValueReader<[String: Template]> = ValueReader<Template>(node.schema) { root, reading in
        // A template with errors still has its name, so that its users are not blamed too.
        Self.root.attempt(root, in: reading) ?? .box
    }.byName.map { templates, _ in Dictionary(uniqueKeysWithValues: templates.map { ($0.entry.key, $0.value) }) }

    /// A template's name, or a template written in place.
    static let reference: ValueReader<Template> = Read.name.map { name, node in
        Template(.named(FieldText(name, span: node.span)), span: node.span)
    }.orMap(root)

    /// Listing the names draws every symbol, which a scene without any should not wait for.
    static let symbol: ValueReader<String> = Read.word(
        "a symbol's name", .named("symbolName") { .either([.choice(Template.symbolNames), .text]) }
    ) {
        text, _ in text.contains("{") ? text : Spelling.match(text, among: Template.symbolNames) ?? text
    }

    private static let contentKeys: [Key<Template>] = [
        Key(
            "text", "Text, in which {name} stands for a field, or a list of styled runs.",
            .either([Read.shownText.schema, run.list.schema])
        ) { template, node, reading in
            template.content =
                node.list == nil
                ? .text(try Read.shownText.read(node, in: reading)) : .runs(try run.list.read(node, in: reading))
        },
        Key("image", image, "A PNG, JPEG, WebP, SVG or PDF file, a light and a dark one, or placeholder.") {
            $0.content = .image($1.light, dark: $1.dark)
        },
        Key("symbol", symbol.map { FieldText($0, span: $1.span) }, "The name of a symbol.") {
            $0.content = .symbol($1)
        },
        Key("vstack", node.list, "Nodes from top to bottom.") { $0.content = .stack(.vertical, $1) },
        Key("hstack", node.list, "Nodes from the leading side to the trailing side.") {
            $0.content = .stack(.horizontal, $1)
        },
        Key("zstack", node.list, "Nodes from back to front.") { $0.content = .stack(.depth, $1) },
        Key("spacer", spacer, "Takes spare room, and at least this many points.") { $0.content = .spacer(minimum: $1) },
        Key(
            "template", Read.name.map { FieldText($0, span: $1.span) },
            "Another template, which the other keys go over."
        ) {
            $0.content = .named($1)
        },
    ]

    /// In a list of runs a word is text, not the name of a template.
    private static let run: ValueReader<Template> = .init(.either([pattern.schema, changes.schema])) { part, reading in
        part.entries == nil
            ? Template(.text(try pattern.read(part, in: reading)), span: part.span) : try node.read(part, in: reading)
    }

    private static let root: ValueReader<Template> = .init(node.schema) { root, reading in
        var budget: Int = TemplateLimit.nodes
        guard fits(root, in: &budget) else {
            throw root.place.error(
                .limit, "the template has more than the limit of 1,000 nodes",
                hint: "let the layout repeat things, as items")
        }
        return try node.read(root, in: reading)
    }

    private static let node: ValueReader<Template> = .recursive("template") { anyNode }

    /// The word `spacer` is one, and any other word names a template.
    private static let anyNode: ValueReader<Template> = Read.word(
        "a node", .text, hint: "write a map, such as {text: Hello}"
    ) {
        name, node in
        if name.isEmpty || name.contains(" ") { return nil }
        return Template(
            name == "spacer" ? .spacer(minimum: 0) : .named(FieldText(name, span: node.span)), span: node.span)
    }.orMap(
        ValueReader(changes.schema) { node, reading in
            warnOfIdleKeys(in: node, reading)
            return try changes.read(node, in: reading)
        })

    /// A node's keys. In an override they go over another node's, so none is idle.
    private static let changes: ValueReader<Template> = .recursive("templateKeys") { keyed }

    private static let keyed: ValueReader<Template> = .init(form.schema) { node, reading in
        _ = node.alternative(among: contentNames, in: reading)
        return try form.read(node, into: Template(.box, span: node.span), in: reading)
    }

    static let contentNames: [String] = contentKeys.map(\.name)

    private static let form: Form<Template> = .init(
        "a template", contentKeys + boxKeys + textKeys + letteringKeys + SharedKeys.argumentKeys + situationKeys
    ) {
        key in
        let synonyms: [String: String] = [
            "alpha": "opacity", "backgroundColor": "background", "textColor": "color", "fontSize": "size",
            "fontWeight": "weight", "numberOfLines": "lines", "clipsToBounds": "clip", "alignment": "align",
            "kern": "tracking", "letterSpacing": "tracking", "textTransform": "textCase", "fontStyle": "italic",
            "arguments": "with", "args": "with", "parameters": "defaults",
        ]
        return synonyms[key].map { "did you mean '\($0)'?" }
    }

    private static let situationKeys: [Key<Template>] = [
        Key("selected", changes, "Keys that replace the node's while its cell is selected.") {
            $0.overrides[.selected] = $1
        },
        Key("highlighted", changes, "Keys that replace the node's while a finger is down.") {
            $0.overrides[.highlighted] = $1
        },
        Key("accessibilitySizes", changes, "Keys that replace the node's at ax1 and above.") {
            $0.overrides[.accessibilitySizes] = $1
        },
    ]

    static let pattern: ValueReader<FieldText> = Read.text.map { text, node in
        guard text.utf8.count <= TemplateLimit.characters || text.count <= TemplateLimit.characters else {
            throw node.place.error(
                .limit, "the text is longer than the limit of 10,000 characters", hint: "shorten it")
        }
        return FieldText(text, span: node.span)
    }

    private static let image: ValueReader<(light: FieldText, dark: FieldText?)> = imagePath.map { path, _ in (path, nil)
    }
    .orMap(imagePair.reader { _ in (FieldText(""), nil) })

    /// A path in an included file starts from that file's folder, unless a field gives its start.
    private static let imagePath: ValueReader<FieldText> = .init(pattern.schema) { node, reading in
        let path: FieldText = try pattern.read(node, in: reading)
        guard reading.includedFolder != ".", case .literal(let start) = path.parts.first, !Artwork.isArt(start) else {
            return path
        }
        let moved: String = FileName(start, in: reading.includedFolder).path
        return FieldText(parts: [.literal(moved)] + path.parts.dropFirst(), span: path.span)
    }

    private static let imagePair: Form<(light: FieldText, dark: FieldText?)> = .init(
        "an image that follows the appearance",
        [
            Key("light", imagePath, "The file in light mode.", isRequired: true) { $0.light = $1 },
            Key("dark", imagePath, "The file in dark mode.", isRequired: true) { $0.dark = $1 },
        ])

    private static let spacer: ValueReader<CGFloat> = {
        var reader = ValueReader<CGFloat>(.either([Read.extent.schema, .boolean, .null])) {
            node, reading in
            node.isBlank || node.scalar?.lowercased() == "true" ? 0 : try Read.extent.read(node, in: reading)
        }
        reader.acceptsBlank = true
        return reader
    }()

    static func isKey(_ name: String) -> Bool { form.has(name) }

    private static func fits(_ node: FileNode, in budget: inout Int) -> Bool {
        budget -= 1
        let children: [FileNode] = ["vstack", "hstack", "zstack", "text"].flatMap { node[$0]?.list ?? [] }
        return budget >= 0 && children.allSatisfy { fits($0, in: &budget) }
    }
}

extension TemplateKeys {
    /// Warns of keys that mean nothing to the kind of node that they stand in.
    static func warnOfIdleKeys(in node: FileNode, _ reading: Reading) {
        let parts: [FileNode] = [node] + ["selected", "highlighted", "accessibilitySizes"].compactMap { node[$0] }
        let kinds: [String] = contentNames.filter { name in parts.contains { $0[name] != nil } }
        // Another template's root may be of any kind, and a misspelt key may have been the content.
        guard !kinds.contains("template"), node.entries?.allSatisfy({ isKey($0.key) }) == true else { return }
        for (key, takers) in takersByKey where node[key] != nil && !kinds.contains(where: takers.contains) {
            let hint: String =
                key == "color" ? "'background' colours a box" : "it applies to a node with \(takers.alternatives)"
            node.warnIfSet(key, "on \(kinds.first.map { "a node with '\($0)'" } ?? "a box")", hint: hint, in: reading)
        }
    }

    /// A stack hands the keys of text down to its nodes.
    private static let takersByKey: [(key: String, takers: [String])] =
        [
            ("spacing", ["vstack", "hstack"]), ("contentMode", ["image"]), ("tint", ["image"]),
            ("align", ["text", "vstack", "hstack", "zstack"]),
        ] + textKeys.map { ($0.name, ["text", "symbol", "vstack", "hstack", "zstack"]) }
        + letteringKeys.map { ($0.name, ["text", "vstack", "hstack", "zstack"]) }
}
