import LayoutshotLayout
import LayoutshotScene

extension Revision {
    /// One change of a batch, with the record that an insertion brings.
    private struct Edit {
        let source: ItemPath?
        let destination: ItemPath?
        var record: Record?

        func resolved(in scene: Scene) throws -> UpdateItem {
            if let destination, Int(destination.item) == nil {
                throw LayoutshotError(
                    .invalidUpdate, "'\(destination.item)' is not an index",
                    hint: "a destination is the index that the item has after the update", span: destination.span)
            }
            let places: [UpdateItem.Place?] = try [source, destination].map { path in
                try path.map { try $0.indexes(in: scene) }.map { UpdateItem.Place(section: $0.section, item: $0.item) }
            }
            return UpdateItem(before: places[0], after: places[1])
        }
    }

    /// The content after a batch update. O(edits log edits), however many items there are.
    init(of old: Scene, by update: BatchUpdate) throws {
        let edits: [Edit] =
            update.deletions.map { Edit(source: $0, destination: nil) }
            + update.insertions.map { Edit(source: nil, destination: $0.path, record: $0.record) }
            + update.moves.map { Edit(source: $0.source, destination: $0.destination) }
        let items: [UpdateItem] = try edits.map { try $0.resolved(in: old) }
        var arithmetic = BatchArithmetic(items, counts: old.sections.map(\.items.count))
        arithmetic.spans = edits.map { ($0.source?.span, $0.destination?.span) }
        arithmetic.sectionName = { "section '\(old.id(ofSection: $0))'" }
        try arithmetic.check()

        var batches: [Int: Items.Batch] = [:]
        for (edit, change) in zip(edits, items) {
            if let source = change.before, let item = source.item {
                batches[source.section, default: Items.Batch()].removals.append(item)
            }
            guard let target = change.after, let item = target.item else { continue }
            batches[target.section, default: Items.Batch()].arrivals[item] =
                Self.arrival(from: change.before, to: target, in: old) ?? .new(edit.record ?? Record())
        }
        var new: Scene = old
        for (section, batch) in batches { try new.sections[section].items.apply(batch) }

        var renames: [ElementIdentity: ElementIdentity] = [:]
        for change in items {
            guard let source = change.before, let target = change.after, source.section != target.section,
                let oldItem = source.item, let newItem = target.item
            else { continue }
            renames[old.identity(section: source.section, item: oldItem)] =
                new.identity(section: target.section, item: newItem)
        }
        self.init(scene: new, renames: renames, keepsTemplates: true) { items }
    }

    /// What a move brings; nil for an insertion. An item keeps its id only within its section.
    private static func arrival(from source: UpdateItem.Place?, to target: UpdateItem.Place, in scene: Scene)
        -> Items.Batch.Arrival?
    {
        guard let source, let item = source.item else { return nil }
        return source.section == target.section ? .moved(from: item) : .new(scene.sections[source.section].items[item])
    }
}
