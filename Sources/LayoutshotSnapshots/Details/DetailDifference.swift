import Foundation
import LayoutshotLayout

/// Two descriptions of a screen side by side, with each section and item matched to what it has become.
struct DetailDifference: Sendable {
    let old: ScreenDetails
    let new: ScreenDetails
    let sections: ListMatch
    /// By the section's old index.
    private(set) var items: [Int: ListMatch] = [:]
    /// The elements that go with an item, by the cell of that item.
    private let followers: [ElementID: [ElementID]]

    init(from old: ScreenDetails, to new: ScreenDetails) {
        self.old = old
        self.new = new
        sections = ListMatch(from: old.sectionList, to: new.sectionList)
        followers = Dictionary(grouping: new.elements.keys.filter { new.elements[$0]?.owner != nil }.sorted()) {
            .cell(section: $0.section, item: new.elements[$0]?.owner ?? 0)
        }
        for index in old.sections.keys {
            guard let target = sections.target(of: index), let before = old.itemList(ofSection: index),
                let after = new.itemList(ofSection: target)
            else { continue }
            items[index] = ListMatch(from: before, to: after)
        }
    }

    /// Whether any section or item came, went or changed its place in the order.
    var isRearranged: Bool { !sections.isUnchanged || items.values.contains { !$0.isUnchanged } }

    /// What an element of the old screen is called now; nil if it was removed, or went with something that was.
    func target(of id: ElementID) -> ElementID? {
        guard (0..<old.sectionCount).contains(id.section) else { return id }
        guard let section = sections.target(of: id.section) else { return nil }
        var target = ElementID(category: id.category, kind: id.kind, section: section, item: id.item)
        guard let owner = id.category == .cell ? id.item : old.elements[id]?.owner,
            let match = items[id.section], !match.isUnchanged
        else { return target }
        guard let item = match.target(of: owner) else { return nil }
        target.item = item
        guard id.category != .cell else { return target }
        return followers[.cell(section: section, item: item)]?.first { $0.kind == id.kind }
    }

    /// Whether an element of the new screen was inserted, or came with something that was.
    func isInserted(_ id: ElementID) -> Bool {
        if sections.inserted.contains(where: { $0.contains(id.section) }) { return true }
        guard let owner = id.category == .cell ? id.item : new.elements[id]?.owner else { return false }
        return items.contains { index, match in
            match.inserted.contains { $0.contains(owner) } && sections.target(of: index) == id.section
        }
    }

    /// The two screens with each element under its new name, and without those that were inserted or removed.
    func aligning(_ before: ScreenRecord, _ after: ScreenRecord) -> (old: ScreenRecord, new: ScreenRecord) {
        guard isRearranged else { return (before, after) }
        var renamed: ScreenRecord = before
        renamed.setElements(
            before.elements.compactMap { element in
                var copy: ElementRecord = element
                guard let id = target(of: element.id) else { return nil }
                copy.key.id = id
                return copy
            })
        return (renamed, after.keeping { !isInserted($0.id) })
    }
}

extension ScreenDetails {
    fileprivate var sectionList: ListMatch.List {
        ListMatch.List(count: sectionCount, labels: sections.filter { $0.key < sectionCount }.compactMapValues(\.label))
    }

    /// Items that have neither ids nor titles are known by the texts that they show.
    fileprivate func itemList(ofSection index: Int) -> ListMatch.List? {
        guard let section = sections[index] else { return nil }
        var list = ListMatch.List(count: section.itemCount, labels: section.labels)
        for (id, element) in elements
        where id.category == .cell && id.section == index && (0..<list.count).contains(id.item) {
            let texts: [String] = element.views.compactMap(\.text)
            if !texts.isEmpty, list.labels[id.item] == nil { list.labels[id.item] = texts.joined(separator: "\0") }
        }
        return list
    }
}
