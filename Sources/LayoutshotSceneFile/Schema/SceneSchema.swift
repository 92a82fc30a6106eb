import LayoutshotLayout

/// The JSON Schema of a scene file, made from the tables that the reader itself uses.
package enum SceneSchema {
    /// The schema (draft 7) as JSON, for completion and checking in an editor.
    package static var json: String {
        var writer = SchemaWriter()
        let header: [SchemaWriter.Member] = [
            ("$schema", .text("http://json-schema.org/draft-07/schema#")),
            ("title", .text("Layoutshot scene, version 1")),
        ]
        let body: [SchemaWriter.Member] = writer.members(of: SceneKeys.form.schema)
        return SchemaWriter.Value.object(header + body + [("definitions", .object(writer.definitions))]).json() + "\n"
    }
}

private struct SchemaWriter {
    typealias Member = (name: String, value: Value)

    enum Value {
        case literal(String)
        case array([Value])
        case object([Member])

        static func text(_ text: String) -> Value { .literal(JSONText.string(text)) }

        static func texts(_ texts: [String]) -> Value {
            .literal("[" + texts.map(JSONText.string).joined(separator: ", ") + "]")
        }

        func json(indent: String = "\n") -> String {
            let inner: String = indent + "  "
            switch self {
            case .literal(let text): return text
            case .array(let values):
                return "[" + values.map { inner + $0.json(indent: inner) }.joined(separator: ",") + indent + "]"
            case .object(let members):
                let lines: [String] = members.map {
                    "\(inner)\(JSONText.string($0.name)): \($0.value.json(indent: inner))"
                }
                return "{" + lines.joined(separator: ",") + (lines.isEmpty ? "" : indent) + "}"
            }
        }
    }

    private(set) var definitions: [Member] = []
    private var defined: Set<String> = []

    mutating func members(of schema: Schema) -> [Member] {
        switch schema {
        case .text: return [("type", .texts(["string", "number", "boolean"]))]
        case .boolean: return [("type", .text("boolean"))]
        case .null: return [("type", .text("null"))]
        case .number(let minimum, let maximum, let isWhole):
            return [("type", .text(isWhole ? "integer" : "number"))] + bound("minimum", minimum)
                + bound("maximum", maximum)
        case .pattern(let pattern, let examples):
            let offered: [Member] = examples.isEmpty ? [] : [("examples", .texts(examples))]
            return [("type", .text("string")), ("pattern", .text(pattern))] + offered
        case .choice(let names): return [("enum", .texts(names))]
        case .list(let element, let count):
            let most: Double? = count.flatMap { $0.upperBound == .max ? nil : Double($0.upperBound) }
            return [("type", .text("array")), ("items", .object(members(of: element)))]
                + bound("minItems", count.map { Double($0.lowerBound) }) + bound("maxItems", most)
        case .map(let properties, let freeKeys):
            let free: [Member] = freeKeys.map { [("patternProperties", .object([($0, .object([]))]))] } ?? []
            return members(ofMap: properties) + free + [("additionalProperties", .literal("false"))]
        case .openMap(let properties, let others):
            return members(ofMap: properties) + [("additionalProperties", .object(members(of: others)))]
        case .dictionary(let value):
            return [("type", .text("object")), ("additionalProperties", .object(members(of: value)))]
        case .languageMap:
            let texts: [Member] = [("^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,4})*$", .object(members(of: .text)))]
            return [
                ("type", .text("object")), ("patternProperties", .object(texts)),
                ("additionalProperties", .literal("false")),
            ]
        case .either(let options): return [("anyOf", .array(options.map { .object(members(of: $0)) }))]
        case .named(let name, let content):
            if defined.insert(name).inserted {
                let definition: Value = .object(members(of: content()))
                definitions.append((name, definition))
            }
            return [("$ref", .text("#/definitions/\(name)"))]
        }
    }

    private mutating func members(ofMap properties: [Schema.Property]) -> [Member] {
        let described: [Member] = properties.map {
            ($0.name, .object([("description", .text($0.summary))] + members(of: $0.schema)))
        }
        var result: [Member] = [("type", .text("object")), ("properties", .object(described))]
        let required: [String] = properties.filter(\.isRequired).map(\.name)
        if !required.isEmpty { result.append(("required", .texts(required))) }
        return result
    }

    private func bound(_ name: String, _ value: Double?) -> [Member] {
        value.map { [(name, .literal(JSONText.number($0)))] } ?? []
    }
}
