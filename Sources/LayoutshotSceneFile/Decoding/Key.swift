/// One key of a map: its name, its description, what it takes and where that goes.
struct Key<Target>: Sendable {
    let name: String
    /// Shown by editors.
    let summary: String
    let schema: Schema
    let isRequired: Bool
    let acceptsBlank: Bool
    let apply: @Sendable (inout Target, FileNode, Reading) throws -> Void

    init<Value>(
        _ name: String, _ reader: ValueReader<Value>, _ summary: String, isRequired: Bool = false,
        _ store: @escaping @Sendable (inout Target, Value) -> Void
    ) {
        self.init(name, summary, reader.schema, isRequired: isRequired, acceptsBlank: reader.acceptsBlank) {
            store(&$0, try reader.read($1, in: $2))
        }
    }

    /// A key that needs its node, or what the keys before it have read.
    init(
        _ name: String, _ summary: String, _ schema: Schema, isRequired: Bool = false, acceptsBlank: Bool = false,
        apply: @escaping @Sendable (inout Target, FileNode, Reading) throws -> Void
    ) {
        self.name = name
        self.summary = summary
        self.schema = schema
        self.isRequired = isRequired
        self.acceptsBlank = acceptsBlank
        self.apply = apply
    }

    /// The same key for something that holds a `Target`.
    func inside<Outer>(_ part: any WritableKeyPath<Outer, Target> & Sendable) -> Key<Outer> {
        Key<Outer>(name, summary, schema, isRequired: isRequired, acceptsBlank: acceptsBlank) { [apply] in
            try apply(&$0[keyPath: part], $1, $2)
        }
    }
}
