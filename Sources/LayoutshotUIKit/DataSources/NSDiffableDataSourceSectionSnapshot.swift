import Foundation
import LayoutshotLayout

/// One section's items as a tree. Where UIKit raises an exception, the change is dropped and it is an error.
public struct NSDiffableDataSourceSectionSnapshot<ItemIdentifierType: Hashable> {
    /// By parent; the roots are under nil.
    private var children: [ItemIdentifierType?: [ItemIdentifierType]] = [:]
    /// Has every item; a root's parent is nil.
    private var parents: [ItemIdentifierType: ItemIdentifierType?] = [:]
    private var expanded: Set<ItemIdentifierType> = []

    public init() {}
    public init(_ snapshotToCopy: Self) { self = snapshotToCopy }

    /// Every item, depth first.
    public var items: [ItemIdentifierType] { walk(from: rootItems) { _ in true } }
    public var rootItems: [ItemIdentifierType] { children[nil] ?? [] }
    /// The items whose ancestors are all expanded.
    public var visibleItems: [ItemIdentifierType] { walk(from: rootItems, entering: expanded.contains) }
    public var expandedItems: [ItemIdentifierType] { items.filter(expanded.contains) }

    public func contains(_ item: ItemIdentifierType) -> Bool { parents.keys.contains(item) }
    public func index(of item: ItemIdentifierType) -> Int? { items.firstIndex(of: item) }
    public func isExpanded(_ item: ItemIdentifierType) -> Bool { require(item) && expanded.contains(item) }
    public func parent(of child: ItemIdentifierType) -> ItemIdentifierType? { parents[child].flatMap { $0 } }

    /// 0 for a root.
    public func level(of item: ItemIdentifierType) -> Int { require(item) ? ancestors(of: item).count : NSNotFound }

    public func isVisible(_ item: ItemIdentifierType) -> Bool {
        require(item) && ancestors(of: item).allSatisfy(expanded.contains)
    }

    public func snapshot(of parent: ItemIdentifierType, includingParent: Bool = false) -> Self {
        var part = Self()
        if require(parent) { part.graft(includingParent ? [parent] : children[parent] ?? [], of: self, under: nil) }
        return part
    }

    /// The tree as text: `+` marks an expanded item, and `*` a visible one.
    public func visualDescription() -> String {
        items.map { item in
            let marks: String = (isVisible(item) ? "*" : " ") + (isExpanded(item) ? "+" : "-")
            return "\(marks)\(String(repeating: "  ", count: level(of: item))) \(item)"
        }.joined(separator: "\n")
    }

    public mutating func append(_ items: [ItemIdentifierType], to parent: ItemIdentifierType? = nil) {
        if parent.map(require) != false { graft(items, of: Self(), under: parent) }
    }

    public mutating func insert(_ items: [ItemIdentifierType], before item: ItemIdentifierType) {
        graft(items, of: Self(), beside: item, offset: 0)
    }

    public mutating func insert(_ items: [ItemIdentifierType], after item: ItemIdentifierType) {
        graft(items, of: Self(), beside: item, offset: 1)
    }

    public mutating func insert(_ snapshot: Self, before item: ItemIdentifierType) {
        graft(snapshot.rootItems, of: snapshot, beside: item, offset: 0)
    }

    public mutating func insert(_ snapshot: Self, after item: ItemIdentifierType) {
        graft(snapshot.rootItems, of: snapshot, beside: item, offset: 1)
    }

    public mutating func replace(childrenOf parent: ItemIdentifierType, using snapshot: Self) {
        guard require(parent) else { return }
        delete(children[parent] ?? [])
        graft(snapshot.rootItems, of: snapshot, under: parent)
    }

    /// Their descendants go with them.
    public mutating func delete(_ items: [ItemIdentifierType]) {
        let tops: [ItemIdentifierType] = items.filter(contains)
        let doomed = Set<ItemIdentifierType>(walk(from: tops) { _ in true })
        for parent in Set(tops.map(parent(of:))) { children[parent]?.removeAll(where: doomed.contains) }
        for item in doomed {
            children[item] = nil
            parents.removeValue(forKey: item)
        }
        expanded.subtract(doomed)
    }

    public mutating func deleteAll() { self = Self() }
    public mutating func expand(_ items: [ItemIdentifierType]) { expanded.formUnion(items.filter(contains)) }
    public mutating func collapse(_ items: [ItemIdentifierType]) { expanded.subtract(items) }

    private func ancestors(of item: ItemIdentifierType) -> [ItemIdentifierType] {
        Array(sequence(first: item, next: parent(of:)).dropFirst())
    }

    private func walk(from tops: [ItemIdentifierType], entering: (ItemIdentifierType) -> Bool) -> [ItemIdentifierType] {
        var found: [ItemIdentifierType] = []
        var waiting: [ItemIdentifierType] = tops.reversed()
        while let item = waiting.popLast() {
            found.append(item)
            if entering(item) { waiting += (children[item] ?? []).reversed() }
        }
        return found
    }

    private mutating func graft(
        _ tops: [ItemIdentifierType], of source: Self, beside sibling: ItemIdentifierType, offset: Int
    ) {
        let parent: ItemIdentifierType? = parent(of: sibling)
        guard require(sibling), let index = children[parent]?.firstIndex(of: sibling) else { return }
        graft(tops, of: source, under: parent, at: index + offset)
    }

    /// Adds `tops` with the descendants that they have in `source`.
    private mutating func graft(
        _ tops: [ItemIdentifierType], of source: Self, under parent: ItemIdentifierType?, at index: Int? = nil
    ) {
        let all: [ItemIdentifierType] = source.walk(from: tops) { _ in true }
        var seen: Set<ItemIdentifierType> = []
        if let twice = all.first(where: { contains($0) || !seen.insert($0).inserted }) {
            return Host.current.refuseSnapshot("has the item '\(twice)' twice")
        }
        for item in all {
            parents.updateValue(source.parent(of: item), forKey: item)
            children[item] = source.children[item]
            if source.expanded.contains(item) { expanded.insert(item) }
        }
        for item in tops { parents.updateValue(parent, forKey: item) }
        let place: Int = index ?? children[parent]?.count ?? 0
        children[parent, default: []].insert(contentsOf: tops, at: place)
    }

    private func require(_ item: ItemIdentifierType) -> Bool {
        if !contains(item) { Host.current.refuseSnapshot("has no item '\(item)'") }
        return contains(item)
    }
}

extension NSDiffableDataSourceSectionSnapshot: Sendable where ItemIdentifierType: Sendable {}

extension Host {
    /// - Parameter fault: What follows "the snapshot".
    func refuseSnapshot(_ fault: String) {
        fail(LayoutshotError(.invalidSnapshot, "the snapshot \(fault)", hint: "UIKit raises an exception here too"))
    }
}
