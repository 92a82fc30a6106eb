import Foundation
import LayoutshotLayout

/// Sections and items by identifier. Where UIKit raises an exception, the change is dropped and it is an error.
public struct NSDiffableDataSourceSnapshot<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable> {
    public private(set) var sectionIdentifiers: [SectionIdentifierType] = []
    public private(set) var reloadedSectionIdentifiers: [SectionIdentifierType] = []
    public private(set) var reloadedItemIdentifiers: [ItemIdentifierType] = []
    public private(set) var reconfiguredItemIdentifiers: [ItemIdentifierType] = []
    /// By section index.
    private(set) var items: [[ItemIdentifierType]] = []
    private var known: Set<ItemIdentifierType> = []

    public init() {}

    public var numberOfSections: Int { sectionIdentifiers.count }
    public var numberOfItems: Int { known.count }
    public var itemIdentifiers: [ItemIdentifierType] { items.flatMap { $0 } }

    public func numberOfItems(inSection section: SectionIdentifierType) -> Int {
        itemIdentifiers(inSection: section).count
    }
    public func indexOfSection(_ section: SectionIdentifierType) -> Int? { sectionIdentifiers.firstIndex(of: section) }
    public func indexOfItem(_ item: ItemIdentifierType) -> Int? { itemIdentifiers.firstIndex(of: item) }

    public func itemIdentifiers(inSection section: SectionIdentifierType) -> [ItemIdentifierType] {
        place(ofSection: section).map { items[$0] } ?? []
    }

    public func sectionIdentifier(containingItem item: ItemIdentifierType) -> SectionIdentifierType? {
        indexPath(of: item).map { sectionIdentifiers[$0.section] }
    }

    public mutating func appendSections(_ sections: [SectionIdentifierType]) {
        insert(sections: sections, at: numberOfSections)
    }

    public mutating func insertSections(_ sections: [SectionIdentifierType], beforeSection other: SectionIdentifierType)
    {
        if let index = place(ofSection: other) { insert(sections: sections, at: index) }
    }

    public mutating func insertSections(_ sections: [SectionIdentifierType], afterSection other: SectionIdentifierType)
    {
        if let index = place(ofSection: other) { insert(sections: sections, at: index + 1) }
    }

    public mutating func deleteSections(_ sections: [SectionIdentifierType]) {
        for section in sections {
            guard let index = indexOfSection(section) else { continue }
            sectionIdentifiers.remove(at: index)
            known.subtract(items.remove(at: index))
        }
    }

    public mutating func moveSection(_ section: SectionIdentifierType, beforeSection other: SectionIdentifierType) {
        move(section) { $0.insertSections([section], beforeSection: other) }
    }

    public mutating func moveSection(_ section: SectionIdentifierType, afterSection other: SectionIdentifierType) {
        move(section) { $0.insertSections([section], afterSection: other) }
    }

    public mutating func appendItems(_ new: [ItemIdentifierType], toSection section: SectionIdentifierType? = nil) {
        guard let last = section ?? sectionIdentifiers.last else { return refuse("has no section to append items to") }
        guard let index = place(ofSection: last) else { return }
        insert(items: new) { IndexPath(item: $0.items[index].count, section: index) }
    }

    public mutating func insertItems(_ new: [ItemIdentifierType], beforeItem other: ItemIdentifierType) {
        insert(items: new) { $0.place(ofItem: other) }
    }

    public mutating func insertItems(_ new: [ItemIdentifierType], afterItem other: ItemIdentifierType) {
        insert(items: new) { $0.place(ofItem: other).map { IndexPath(item: $0.item + 1, section: $0.section) } }
    }

    public mutating func moveItem(_ item: ItemIdentifierType, beforeItem other: ItemIdentifierType) {
        if place(ofItem: item) != nil { insertItems([item], beforeItem: other) }
    }

    public mutating func moveItem(_ item: ItemIdentifierType, afterItem other: ItemIdentifierType) {
        if place(ofItem: item) != nil { insertItems([item], afterItem: other) }
    }

    public mutating func deleteItems(_ doomed: [ItemIdentifierType]) {
        let present = Set<ItemIdentifierType>(doomed.filter(known.contains))
        guard !present.isEmpty else { return }
        known.subtract(present)
        for index in items.indices { items[index].removeAll(where: present.contains) }
    }

    public mutating func deleteAllItems() { self = Self() }

    public mutating func reloadSections(_ sections: [SectionIdentifierType]) {
        reloadedSectionIdentifiers += sections.filter { place(ofSection: $0) != nil }
    }

    public mutating func reloadItems(_ items: [ItemIdentifierType]) { reloadedItemIdentifiers += items.filter(require) }

    public mutating func reconfigureItems(_ items: [ItemIdentifierType]) {
        reconfiguredItemIdentifiers += items.filter(require)
    }

    /// As a data source gives it back, once it has been applied.
    var withoutReloads: Self {
        var copy: Self = self
        copy.reloadedSectionIdentifiers = []
        copy.reloadedItemIdentifiers = []
        copy.reconfiguredItemIdentifiers = []
        return copy
    }

    /// Where every item is. O(n).
    var indexPaths: [ItemIdentifierType: IndexPath] {
        var paths = [ItemIdentifierType: IndexPath](minimumCapacity: numberOfItems)
        for (section, members) in items.enumerated() {
            for (index, item) in members.enumerated() { paths[item] = IndexPath(item: index, section: section) }
        }
        return paths
    }

    /// Adds the section if it is not there.
    mutating func replaceItems(inSection section: SectionIdentifierType, with new: [ItemIdentifierType]) {
        if indexOfSection(section) == nil { appendSections([section]) }
        deleteItems(itemIdentifiers(inSection: section))
        appendItems(new, toSection: section)
    }

    /// O(n).
    func indexPath(of item: ItemIdentifierType) -> IndexPath? {
        items.indices.lazy.compactMap { section in
            items[section].firstIndex(of: item).map { IndexPath(item: $0, section: section) }
        }.first
    }

    private mutating func insert(sections: [SectionIdentifierType], at index: Int) {
        guard Set(sectionIdentifiers + sections).count == numberOfSections + sections.count else {
            return refuse("has a section identifier twice")
        }
        sectionIdentifiers.insert(contentsOf: sections, at: index)
        items.insert(contentsOf: sections.map { _ in [] }, at: index)
    }

    /// As in UIKit, an item that is already there moves.
    private mutating func insert(items new: [ItemIdentifierType], at place: (Self) -> IndexPath?) {
        guard Set(new).count == new.count else { return refuse("has an item identifier twice") }
        let before: Self? = new.contains(where: known.contains) ? self : nil
        deleteItems(new)
        guard let path = place(self) else {
            self = before ?? self
            return
        }
        items[path.section].insert(contentsOf: new, at: path.item)
        known.formUnion(new)
    }

    private mutating func move(_ section: SectionIdentifierType, by insert: (inout Self) -> Void) {
        guard let carried = place(ofSection: section).map({ items[$0] }) else { return }
        var moved: Self = self
        moved.deleteSections([section])
        insert(&moved)
        guard moved.indexOfSection(section) != nil else { return }
        self = moved
        appendItems(carried, toSection: section)
    }

    private func place(ofSection section: SectionIdentifierType) -> Int? {
        let index: Int? = indexOfSection(section)
        if index == nil { refuse("has no section '\(section)'") }
        return index
    }

    private func place(ofItem item: ItemIdentifierType) -> IndexPath? {
        require(item) ? indexPath(of: item) : nil
    }

    private func require(_ item: ItemIdentifierType) -> Bool {
        if !known.contains(item) { refuse("has no item '\(item)'") }
        return known.contains(item)
    }

    private func refuse(_ fault: String) { Host.current.refuseSnapshot(fault) }
}

extension NSDiffableDataSourceSnapshot: Sendable where SectionIdentifierType: Sendable, ItemIdentifierType: Sendable {}
