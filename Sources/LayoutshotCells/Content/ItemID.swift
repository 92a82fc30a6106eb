/// What an item is known by in its section, wherever it moves.
package struct ItemID: Hashable, Sendable, CustomStringConvertible {
    /// The record's `id`.
    package var name: String?
    /// With a name, how many earlier items have the same one. Without, the index that the item started at.
    package var ordinal: Int

    package init(name: String? = nil, ordinal: Int) {
        self.name = name
        self.ordinal = ordinal
    }

    /// `3`, `apple`, or `apple~2` for the second apple.
    package var description: String {
        guard let name else { return String(ordinal) }
        return ordinal == 0 ? name : "\(name)~\(ordinal + 1)"
    }
}

/// What an element is known by, across updates and across layouts.
package struct ElementIdentity: Hashable, Sendable {
    /// `cell`, or the element kind.
    package var kind: String
    /// The section's id; nil for a boundary item of the whole layout.
    package var section: String?
    /// The id of the cell, or of the cell that it belongs to; for any other element, its index.
    package var item: ItemID

    package init(kind: String = "cell", section: String?, item: ItemID) {
        self.kind = kind
        self.section = section
        self.item = item
    }
}
