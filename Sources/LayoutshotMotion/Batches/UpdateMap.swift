import LayoutshotLayout

/// Follows sections and items through one batch update. A question costs O(log changes).
package struct UpdateMap: Sendable {
    package typealias Place = UpdateItem.Place

    /// The places that the changes name, before the batch or after it.
    private struct Side: Sendable {
        /// Where each is on the other side; nil if it is not there.
        var counterparts: [Place: Place?] = [:]
        /// In rising order: the items of each section, and under nil the sections.
        var indexes: [Int?: [Int]] = [:]

        init(_ pairs: [(place: Place?, counterpart: Place?)]) {
            for case (let place?, let counterpart) in pairs {
                counterparts.updateValue(counterpart, forKey: place)
                indexes[place.item == nil ? nil : place.section, default: []].append(place.item ?? place.section)
            }
            indexes = indexes.mapValues { $0.sorted() }
        }
    }

    private let before: Side
    private let after: Side
    /// By their old indexes. Their items are all replaced.
    let reloadedSections: Set<Int>

    package init(_ items: [UpdateItem]) {
        let changes: [UpdateItem] = items.filter { !$0.isReload }
        before = Side(changes.map { ($0.before, $0.after) })
        after = Side(changes.map { ($0.after, $0.before) })
        reloadedSections = Set(items.filter { $0.isReload && $0.before?.item == nil }.compactMap(\.before?.section))
    }

    /// Where something is after the batch; nil if it is deleted.
    package func newPlace(of old: Place) -> Place? {
        isReplaced(old) ? nil : Self.follow(old, from: before, to: after)
    }

    /// Where something was before the batch; nil if it is inserted.
    package func oldPlace(of new: Place) -> Place? {
        Self.follow(new, from: after, to: before).flatMap { isReplaced($0) ? nil : $0 }
    }

    private func isReplaced(_ old: Place) -> Bool { old.item != nil && reloadedSections.contains(old.section) }

    private static func follow(_ place: Place, from source: Side, to target: Side) -> Place? {
        if let counterpart = source.counterparts[place] { return counterpart }
        guard let item = place.item else {
            return Place(section: shift(place.section, past: source.indexes[nil] ?? [], and: target.indexes[nil] ?? []))
        }
        guard let section = follow(Place(section: place.section), from: source, to: target)?.section else { return nil }
        return Place(
            section: section,
            item: shift(item, past: source.indexes[place.section] ?? [], and: target.indexes[section] ?? []))
    }

    /// Deletions come first, by the old indexes, and then insertions by the new.
    private static func shift(_ index: Int, past removed: [Int], and added: [Int]) -> Int {
        let rank: Int = index - firstIndex(in: removed.indices) { removed[$0] >= index }
        return rank &+ firstIndex(in: added.indices) { added[$0] &- $0 > rank }
    }
}
