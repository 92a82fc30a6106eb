/// A path with `{field}` placeholders, such as `out/{scene}-{device}.png`. `{{` and `}}` are braces.
package struct OutputPattern: Sendable {
    private enum Part: Hashable, Sendable {
        case text(String)
        case field(String)
    }

    private var parts: [Part] = []

    /// - Parameter fields: The names that may stand in braces. Their letter case and hyphens are ignored.
    package init(_ pattern: String, fields: [String]) throws {
        var rest: Substring = pattern[...]
        while let brace = rest.firstIndex(where: { $0 == "{" || $0 == "}" }) {
            parts.append(.text(String(rest[..<brace])))
            rest = rest[brace...]
            if rest.hasPrefix("{{") || rest.hasPrefix("}}") {
                parts.append(.text(String(rest.prefix(1))))
                rest = rest.dropFirst(2)
            } else if rest.first == "{", let end = rest.firstIndex(of: "}") {
                parts.append(.field(try Self.find(String(rest[..<end].dropFirst()), among: fields)))
                rest = rest[end...].dropFirst()
            } else {
                throw LayoutshotError(
                    .badPattern, "a brace in '\(pattern)' has no partner", hint: "write a literal brace twice")
            }
        }
        parts.append(.text(String(rest)))
    }

    /// Whether any placeholder is used.
    package var hasFields: Bool {
        parts.contains { if case .field = $0 { true } else { false } }
    }

    package func uses(_ field: String) -> Bool { parts.contains(.field(field)) }

    /// The path for one output. Whatever the values hold, they add no folder and leave none.
    package func expand(_ value: (_ field: String) -> String) -> String {
        let path: String = parts.map { part in
            switch part {
            case .text(let text): text
            case .field(let field): FilePaths.safeName(value(field))
            }
        }.joined()
        return hasFields ? FileNameLimit.fitting(path) : path
    }

    private static func find(_ name: String, among fields: [String]) throws -> String {
        func simplify(_ name: String) -> String { name.lowercased().filter { $0 != "-" } }
        if let field = fields.first(where: { simplify($0) == simplify(name) }) { return field }
        throw LayoutshotError(
            .badPattern, "the output pattern has no field {\(name)}", hint: Suggestion.hint(for: name, among: fields))
    }
}
