import LayoutshotLayout

/// Picks elements by any of kind, section and item. What is nil matches everything, but one must be given.
public struct ElementPattern: Hashable, Sendable, CustomStringConvertible {
    /// `cell`, or an element kind such as `header`.
    public var kind: String?
    /// A section's id, or else its index.
    public var section: String?
    /// An item's id, or else its index. Without a `kind`, this picks the item's cell.
    public var item: String?
    package var span: SourceSpan?

    /// Creates a pattern.
    public init(kind: String? = nil, section: String? = nil, item: String? = nil) {
        self.kind = kind
        self.section = section
        self.item = item
    }

    /// As it is written in a scene file.
    public var description: String {
        let parts: [String] = [("kind", kind), ("section", section), ("item", item)].compactMap { key, value in
            value.map { "\(key): \($0)" }
        }
        return "{\(parts.joined(separator: ", "))}"
    }

    var problem: Diagnostic? {
        guard kind == nil, section == nil, item == nil else { return nil }
        return Diagnostic(
            .error, .invalidValue, "this would ignore every element", hint: "give a kind, a section or an item",
            span: span)
    }

    /// The pattern with its names looked up in `scene`.
    package func matcher(in scene: Scene) throws -> @Sendable (ElementID) -> Bool {
        let index: Int? = try section.map {
            $0 == "-1" ? ElementID.wholeLayout : try scene.index(ofSection: $0, span: span)
        }
        let items: [Int?]? = item.map { name in scene.sections.map { $0.items.index(named: name) } }
        let wanted: String? = kind ?? (item == nil ? nil : "cell")
        return { [number = item.flatMap { Int($0) }] id in
            guard wanted ?? id.kind == id.kind, index ?? id.section == id.section else { return false }
            guard let items else { return true }
            return id.item == (items.indices.contains(id.section) ? items[id.section] ?? number : number)
        }
    }
}
