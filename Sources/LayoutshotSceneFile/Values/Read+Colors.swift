import LayoutshotLayout
import LayoutshotScene

extension Read {
    /// Text that holds a `{field}`.
    static let fieldSchema: Schema = .pattern("\\{.+\\}")

    static let color: ValueReader<Color> = .recursive("color") { namedOrSingleColor.orMap(dynamicColor) }

    static let fill: ValueReader<Fill> = ValueReader<Fill>(.either([color.schema, gradient.schema])) { node, reading in
        if node.list != nil { throw node.mismatch("a colour or a gradient", hint: "write {gradient: [colours]}") }
        guard node.entries != nil, node["light"] == nil, node["dark"] == nil else {
            return Fill(try color.read(node, in: reading))
        }
        return try gradient.read(node, into: Fill(.clear), in: reading)
    }.named("fill")

    private static let namedOrSingleColor: ValueReader<Color> = .init(
        .either([singleColor.schema, .pattern("^[^#{},]+$")])
    ) { node, reading in
        let name: String = Spelling.trim(node.scalar ?? "")
        if reading.colorNames.contains(name) { return Color(named: name, span: node.span) }
        do {
            return try singleColor.read(node, in: reading)
        } catch var error as LayoutshotError where name.first?.isLetter == true && error.diagnostics.count == 1 {
            // The file that could not be included may define it.
            if reading.failedKeys.contains("include") { return .clear }
            let near: String? = Suggestion.nearest(to: name, among: reading.colorNames.sorted())
            error.diagnostics[0].hint = near.map { "did you mean '\($0)'?" } ?? error.diagnostics[0].hint
            throw error
        }
    }

    private static let singleColor: ValueReader<Color> = word(
        "a colour", .either([.choice(Color.names), .pattern("^#([0-9a-fA-F]{3,4}){1,2}$"), fieldSchema]),
        hint: "write \"#rrggbb\", a UIKit name such as systemBlue, or {light: …, dark: …}"
    ) { text, node in
        if [6, 8].contains(text.utf8.count), text.utf8.allSatisfy(\.isHexDigit) {
            throw node.error("\(text.quoted) is not a colour", hint: "write \"#\(text)\", in quotes")
        }
        let isName: Bool = !text.hasPrefix("#") && !text.contains("{")
        return try Color(parsing: isName ? Spelling.match(text, among: Color.names) ?? text : text, span: node.span)
    }

    private static let dynamicColor: ValueReader<Color> = Form<(light: Color, dark: Color)>(
        "a colour that follows the appearance",
        [
            Key("light", color, "The colour in light mode.", isRequired: true) { $0.light = $1 },
            Key("dark", color, "The colour in dark mode.", isRequired: true) { $0.dark = $1 },
        ]
    ).reader { _ in (.clear, .clear) }.map { pair, _ in Color(light: pair.light, dark: pair.dark) }

    private static let stops: ValueReader<[Color]> = color.list.map { colors, node in
        guard node.list?.isEmpty == false else { throw node.mismatch("a list of colours") }
        return colors.isEmpty ? [.clear] : colors
    }

    private static let gradient: Form<Fill> = .init(
        "a gradient",
        [
            Key("gradient", stops, "The colours, evenly spaced.", isRequired: true) { $0.colors = $1 },
            Key("angle", degrees, "The direction in degrees, as in CSS; 180 runs downward.") { $0.angle = Double($1) },
        ])
}
