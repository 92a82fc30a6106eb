import LayoutshotLayout
import LayoutshotScene

/// Names one item in a step of a timeline.
public struct ItemPath: Hashable, Sendable {
    /// An id, or else an index.
    let section: String
    /// An index if it is a whole number, and otherwise an id.
    let item: String
    package var span: SourceSpan?

    /// Creates a path from indexes.
    public init(section: Int, item: Int) {
        self.init(section: String(section), item: String(item))
    }

    /// Creates a path from a section's id or index, and an item's index or id. A whole number is an item's index.
    public init(section: String, item: String) {
        self.section = section
        self.item = item
    }

    /// The indexes of the section and the item. An item that is given by number may lie outside the section.
    func indexes(in scene: Scene) throws -> (section: Int, item: Int) {
        guard let index = Int(item) else { return try scene.indexPath(section: section, item: item, span: span) }
        return (try scene.index(ofSection: section, span: span), index)
    }
}
