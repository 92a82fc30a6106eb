import LayoutshotLayout
import LayoutshotScene

extension Revision {
    /// The content `sections`, matched with the old by id. O(stored records).
    init(of old: Scene, applying sections: [Section]) {
        let before = Directory(old)
        var new: Scene = old
        let named = Set<String>(sections.compactMap(\.id))
        new.replaceSections(
            with: sections.enumerated().map { index, section in
                let isVacant: Bool = index < old.sections.count && !named.contains(old.id(ofSection: index))
                let former: Int? = section.id.map(before.index(ofSection:)) ?? (isVacant ? index : nil)
                return former.map { section.inheriting(from: old.sections[$0]) } ?? section
            })
        let after = Directory(new)
        var arrivals: [ItemID: ElementIdentity] = [:]
        for cell in Self.namedCells(in: after, missingFrom: before) {
            arrivals[cell.item] = arrivals[cell.item] ?? cell
        }
        var renames: [ElementIdentity: ElementIdentity] = [:]
        for cell in Self.namedCells(in: before, missingFrom: after) {
            renames[cell] = arrivals.removeValue(forKey: cell.item)
        }
        let keepsTemplates: Bool = old.sections.indices.allSatisfy {
            $0 < sections.count && sections[$0].cell == nil && new.id(ofSection: $0) == old.id(ofSection: $0)
        }
        self.init(scene: new, renames: renames, keepsTemplates: keepsTemplates) { [renames] in
            Self.sectionChanges(from: before, to: after) + Self.itemChanges(from: before, to: after, renames: renames)
        }
    }

    /// The first cell of each id in each section, where `other` has none like it.
    private static func namedCells(in directory: Directory, missingFrom other: Directory) -> [ElementIdentity] {
        var seen: Set<ElementIdentity> = []
        return directory.scene.sections.enumerated().flatMap { index, section in
            section.items.distinctRecords.compactMap(\.id)
                .map {
                    ElementIdentity(section: directory.scene.id(ofSection: index), item: ItemID(name: $0, ordinal: 0))
                }
                .filter { seen.insert($0).inserted && directory.place(of: $0) != nil && other.place(of: $0) == nil }
        }
    }

    private static func sectionChanges(from before: Directory, to after: Directory) -> [UpdateItem] {
        let pairs: [UpdateItem] = before.scene.sections.indices.map { section in
            UpdateItem(
                before: UpdateItem.Place(section: section),
                after: after.index(ofSection: before.scene.id(ofSection: section)).map { UpdateItem.Place(section: $0) }
            )
        }
        return changes(among: pairs, filling: after.scene.sections.indices.map { UpdateItem.Place(section: $0) })
    }

    /// Items of a section that comes or goes as a whole are not listed.
    private static func itemChanges(
        from before: Directory, to after: Directory, renames: [ElementIdentity: ElementIdentity]
    )
        -> [UpdateItem]
    {
        func places(in directory: Directory, sharedWith other: Directory) -> [UpdateItem.Place] {
            directory.scene.sections.enumerated().flatMap { index, section -> [UpdateItem.Place] in
                guard other.index(ofSection: directory.scene.id(ofSection: index)) != nil else { return [] }
                return (0..<section.items.count).map { UpdateItem.Place(section: index, item: $0) }
            }
        }
        let pairs: [UpdateItem] = places(in: before, sharedWith: after).map { place in
            let cell: ElementIdentity = before.scene.identity(section: place.section, item: place.item ?? 0)
            let found: (section: Int, item: Int)? = after.place(of: renames[cell] ?? cell)
            return UpdateItem(before: place, after: found.map { UpdateItem.Place(section: $0.section, item: $0.item) })
        }
        return changes(among: pairs, filling: places(in: after, sharedWith: before)) { pair in
            pair.before.map { before.scene.id(ofSection: $0.section) }
                != pair.after.map { after.scene.id(ofSection: $0.section) }
        }
    }

    /// The deletions among `pairs`, an insertion for each of `places` that none leads to, and a move for each pair
    /// whose rank among the survivors changes.
    private static func changes(
        among pairs: [UpdateItem], filling places: [UpdateItem.Place],
        changesSection: (UpdateItem) -> Bool = { _ in false }
    ) -> [UpdateItem] {
        let survivors: [UpdateItem] = pairs.filter { $0.after != nil }
        let staying: [UpdateItem] = survivors.filter { !changesSection($0) }
        let reached = Set<UpdateItem.Place?>(survivors.map(\.after))
        let kept = Set<UpdateItem.Place?>(staying.map(\.after))
        return pairs.filter { $0.after == nil } + places.filter { !reached.contains($0) }.map { UpdateItem(after: $0) }
            + survivors.filter(changesSection)
            + zip(staying, places.filter { kept.contains($0) }).filter { $0.after != $1 }.map(\.0)
    }
}

extension Section {
    /// The section with what it leaves out taken from its earlier self.
    fileprivate func inheriting(from old: Section) -> Section {
        var section: Section = self
        section.title = title ?? old.title
        section.cell = cell ?? old.cell
        section.layout = layout ?? old.layout
        section.id = id ?? old.id
        if fields.isEmpty { section.fields = old.fields }
        return section
    }
}
