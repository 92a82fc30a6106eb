import Foundation
import LayoutshotLayout

/// A batch while the layout is told of it.
struct PendingBatch {
    /// Nil until the layout has been told of them.
    var announced: [UICollectionViewUpdateItem]?
    /// Copies of what was on screen before it.
    var before: [ElementID: UICollectionViewLayoutAttributes] = [:]

    /// Where an item is after the batch; nil if it is deleted.
    func newPath(of old: IndexPath) -> IndexPath? {
        follow(old, from: \.indexPathBeforeUpdate, to: \.indexPathAfterUpdate)
    }

    /// Where an item was before the batch; nil if it is inserted.
    func oldPath(of new: IndexPath) -> IndexPath? {
        follow(new, from: \.indexPathAfterUpdate, to: \.indexPathBeforeUpdate)
    }

    /// Throws unless the changes lead from the old counts to the new.
    func check(from old: [Int], to new: [Int]) throws {
        let sources: [IndexPath] = items.compactMap(\.indexPathBeforeUpdate)
        let targets: [IndexPath] = items.compactMap(\.indexPathAfterUpdate)
        for (paths, counts, time) in [(sources, old, "before"), (targets, new, "after")] {
            for path in paths
            where !counts.indices.contains(path.section)
                || path.item != NSNotFound && !(0..<counts[path.section]).contains(path.item)
            {
                throw Self.failure(
                    "\(time) the update there is no \(path.item == NSNotFound ? "section \(path.section)" : path.cell.description)"
                )
            }
        }
        func add(_ before: Int, _ after: Int, of what: String, where isCounted: (IndexPath, _ isSource: Bool) -> Bool)
            throws
        {
            let removed: Int = sources.count { isCounted($0, true) }
            let added: Int = targets.count { isCounted($0, false) }
            guard before - removed + added != after else { return }
            throw Self.failure(
                "\(before) - \(removed) + \(added) \(what) are \(before - removed + added), but the data source has \(after)"
            )
        }
        try add(old.count, new.count, of: "sections") { path, _ in path.item == NSNotFound }
        for section in old.indices {
            let whole = IndexPath(wholeSection: section)
            guard let next = newPath(of: whole)?.section, new.indices.contains(next),
                !items.contains(where: { $0.updateAction == .reload && $0.indexPathBeforeUpdate == whole })
            else { continue }
            try add(old[section], new[next], of: "items in section \(section)") {
                $0.item != NSNotFound && $0.section == ($1 ? section : next)
            }
        }
    }

    private var items: [UICollectionViewUpdateItem] { announced ?? [] }

    private typealias Side = KeyPath<UICollectionViewUpdateItem, IndexPath?>

    private func follow(_ path: IndexPath, from source: Side, to target: Side) -> IndexPath? {
        if let named = items.first(where: { $0[keyPath: source] == path }) { return named[keyPath: target] }
        let leaving: [IndexPath] = items.compactMap { $0[keyPath: source] }
        let coming: [IndexPath] = items.compactMap { $0[keyPath: target] }
        if path.item == NSNotFound {
            let sections: [[Int]] = [leaving, coming].map { $0.filter { $0.item == NSNotFound }.map(\.section) }
            return IndexPath(wholeSection: Self.shift(path.section, past: sections[0], and: sections[1]))
        }
        guard let section = follow(IndexPath(wholeSection: path.section), from: source, to: target)?.section else {
            return nil
        }
        let item: Int = Self.shift(
            path.item, past: leaving.filter { $0.section == path.section }.map(\.item),
            and: coming.filter { $0.section == section }.map(\.item))
        return IndexPath(item: item, section: section)
    }

    /// Deletes come first, by the old indexes, and then inserts by the new.
    private static func shift(_ index: Int, past removed: [Int], and added: [Int]) -> Int {
        added.sorted().reduce(index - removed.count { $0 < index }) { $1 <= $0 ? $0 + 1 : $0 }
    }

    private static func failure(_ message: String) -> LayoutshotError {
        LayoutshotError(
            .invalidUpdate, message, hint: "change the data source to match; UIKit raises an exception here too")
    }
}
