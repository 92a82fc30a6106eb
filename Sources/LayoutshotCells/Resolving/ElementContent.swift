import LayoutshotLayout

/// What one element shows: the values of its fields, and its state.
struct ElementContent {
    var record: Record
    /// Whether the record is an item's, rather than a section's.
    var isItem: Bool
    var section: Int
    var item: Int
    var state: ElementState
    var identity: ElementIdentity

    /// Nil when the record lacks the field and it is not one that every element has.
    subscript(field: String) -> String? {
        switch field {
        case "selected": state.isSelected ? "true" : ""
        case "highlighted": state.isHighlighted ? "true" : ""
        case "section": record[field] ?? String(section)
        case "item": record[field] ?? String(item)
        case "number": record[field] ?? String(item &+ 1)
        default: record[field]
        }
    }

    var context: Template.Context {
        Template.Context(
            section: section, item: item, fields: record.fields, isSelected: state.isSelected,
            isHighlighted: state.isHighlighted)
    }
}
