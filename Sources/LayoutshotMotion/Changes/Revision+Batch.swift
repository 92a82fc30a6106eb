import LayoutshotLayout
import LayoutshotScene

extension Revision {
    private typealias Edit = BatchArithmetic.Edit
    private typealias Place = BatchArithmetic.Place

    /// The content after a batch update. O(edits²), however many items there are.
    init(of old: Scene, by update: BatchUpdate) throws {
        let edits: [Edit] = try BatchArithmetic(update, in: old).edits
        var new: Scene = old
        var renames: [ElementIdentity: ElementIdentity] = [:]
        // What moves within its section waits at the end, which keeps its id and leaves the rest in their final order.
        for (place, edit) in Self.sorted(edits, by: \.source).reversed() {
            if edit.destination?.section == place.section {
                let last: Int = new.sections[place.section].items.count - 1
                try new.sections[place.section].items.move(from: place.item, to: last)
            } else {
                try new.sections[place.section].items.remove(at: place.item)
            }
        }
        for (place, edit) in Self.sorted(edits, by: \.destination) {
            guard let source = edit.source else {
                try new.sections[place.section].items.insert(edit.record ?? Record(), at: place.item)
                continue
            }
            let identity: ElementIdentity = old.identity(section: source.section, item: source.item)
            if source.section == place.section, let waiting = new.sections[place.section].items.index(of: identity.item)
            {
                try new.sections[place.section].items.move(from: waiting, to: place.item)
            } else {
                try new.sections[place.section].items.insert(
                    old.sections[source.section].items[source.item], at: place.item)
                renames[identity] = new.identity(section: place.section, item: place.item)
            }
        }
        self.init(scene: new, renames: renames) {
            edits.map { UpdateItem(before: Self.place($0.source), after: Self.place($0.destination)) }
        }
    }

    /// The edits that have such a place, in its order.
    private static func sorted(_ edits: [Edit], by place: (Edit) -> Place?) -> [(place: Place, edit: Edit)] {
        edits.compactMap { edit in place(edit).map { (place: $0, edit: edit) } }
            .sorted { ($0.place.section, $0.place.item) < ($1.place.section, $1.place.item) }
    }

    private static func place(_ place: Place?) -> UpdateItem.Place? {
        place.map { UpdateItem.Place(section: $0.section, item: $0.item) }
    }
}
