import LayoutshotLayout

/// Gives a node a type, and describes what it accepts. One value does both, so the schema cannot drift.
///
/// A reader throws when it can make nothing of its node. Lists and maps log what their members throw and go on, so
/// that one run finds every error.
struct ValueReader<Value>: Sendable {
    let schema: Schema
    /// Whether `key:` with nothing after it means something.
    var acceptsBlank: Bool = false
    private let body: @Sendable (FileNode, Reading) throws -> Value

    init(_ schema: Schema, _ body: @escaping @Sendable (FileNode, Reading) throws -> Value) {
        self.schema = schema
        self.body = body
    }

    func read(_ node: FileNode, in reading: Reading) throws -> Value {
        try reading.spend(on: node)
        if node.scalar?.utf8.count ?? 0 > FileLimits.word, !schema.isText {
            throw node.place.error(.limit, "the value is longer than the limit of 64 KiB", hint: "shorten it")
        }
        do {
            return try body(node, reading)
        } catch var error as LayoutshotError {
            if let slip = node.scalar.flatMap(TypingHint.explaining), error.diagnostics.count == 1,
                error.diagnostics[0].span == node.span
            {
                error.diagnostics[0].hint = slip
            }
            throw error
        }
    }

    /// Logs an error instead of throwing it.
    func attempt(_ node: FileNode, in reading: Reading) -> Value? {
        reading.attempt { try read(node, in: reading) }
    }

    /// Converts or checks what was read.
    func map<Other>(_ transform: @escaping @Sendable (Value, FileNode) throws -> Other) -> ValueReader<Other> {
        ValueReader<Other>(schema) { node, reading in try transform(body(node, reading), node) }
    }

    /// The same reader, with its schema written once under `name`.
    func named(_ name: String) -> ValueReader {
        ValueReader(.named(name) { [schema] in schema }, body)
    }

    /// A reader that contains itself. `reader` is not called until it is needed.
    static func recursive(_ name: String, _ reader: @escaping @Sendable () -> ValueReader) -> ValueReader {
        ValueReader(.named(name) { reader().schema }) { node, reading in try reader().body(node, reading) }
    }

    /// Reads maps with `mapReader`, and all else with this one.
    func orMap(_ mapReader: ValueReader) -> ValueReader {
        ValueReader(.either([schema, mapReader.schema])) { node, reading in
            try (node.entries == nil ? body : mapReader.body)(node, reading)
        }
    }

    /// A list of such values.
    var list: ValueReader<[Value]> {
        ValueReader<[Value]>(.list(schema)) { node, reading in
            guard let nodes = node.list else {
                throw node.mismatch("a list", hint: "put the entries in [ ], or start each on its own line with '- '")
            }
            return nodes.compactMap { attempt($0, in: reading) }
        }
    }

    /// A list of such values, or one alone.
    var oneOrMore: ValueReader<[Value]> {
        ValueReader<[Value]>(.either([schema, .list(schema)])) { node, reading in
            node.list?.compactMap { attempt($0, in: reading) } ?? attempt(node, in: reading).map { [$0] } ?? []
        }
    }

    /// A list of exactly `count` such values, which `shape` shows, as in `[x, y]`.
    func tuple(of count: Int, _ shape: String) -> ValueReader<[Value]> {
        ValueReader<[Value]>(.list(schema, count: count...count)) { node, reading in
            guard let nodes = node.list, nodes.count == count else { throw node.mismatch(shape) }
            let values: [Value] = nodes.compactMap { attempt($0, in: reading) }
            guard values.count == count else { throw LayoutshotError.alreadyReported }
            return values
        }
    }

    /// A map from names of the user's choosing to such values, in the file's order.
    var byName: ValueReader<[(entry: FileNode.Entry, value: Value)]> {
        ValueReader<[(entry: FileNode.Entry, value: Value)]>(.dictionary(schema)) { node, reading in
            guard let entries = node.entries else {
                throw node.mismatch("a map", hint: "write name: value, with no '-'")
            }
            return entries.compactMap { entry in attempt(entry.value, in: reading).map { (entry, $0) } }
        }
    }
}
