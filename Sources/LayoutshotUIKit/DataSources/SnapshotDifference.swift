import Foundation
import LayoutshotLayout

/// The batch of updates that leads from one snapshot to another, with the fewest moves. O(n log n).
struct SnapshotDifference {
    private(set) var deletedSections: IndexSet = []
    private(set) var insertedSections: IndexSet = []
    private(set) var movedSections: [(from: Int, to: Int)] = []
    private(set) var deletedItems: [IndexPath] = []
    private(set) var insertedItems: [IndexPath] = []
    private(set) var movedItems: [(from: IndexPath, to: IndexPath)] = []

    init<Section, Item>(
        from old: NSDiffableDataSourceSnapshot<Section, Item>, to new: NSDiffableDataSourceSnapshot<Section, Item>
    ) {
        let oldSections = [Section: Int](zip(old.sectionIdentifiers, 0...)) { first, _ in first }
        let sources: [Int?] = new.sectionIdentifiers.map { oldSections[$0] }
        let steadySections: Set<Int> = Self.longestRise(in: sources.compactMap { $0 })
        deletedSections = IndexSet(old.items.indices).subtracting(IndexSet(sources.compactMap { $0 }))
        // An item cannot move out of a deleted section or into an inserted one.
        var unclaimed: [Item: IndexPath] = old.indexPaths.filter { !deletedSections.contains($1.section) }
        for (section, source) in sources.enumerated() {
            guard let source else {
                insertedSections.insert(section)
                continue
            }
            if !steadySections.contains(source) { movedSections.append((source, section)) }
            compare(new.items[section].map { unclaimed.removeValue(forKey: $0) }, in: section, formerly: source)
        }
        deletedItems = unclaimed.values.sorted()
    }

    var isEmpty: Bool {
        deletedSections.isEmpty && insertedSections.isEmpty && movedSections.isEmpty && deletedItems.isEmpty
            && insertedItems.isEmpty && movedItems.isEmpty
    }

    /// Call it inside `performBatchUpdates`.
    @MainActor
    func announce(to view: UICollectionView) {
        view.deleteSections(deletedSections)
        view.insertSections(insertedSections)
        for move in movedSections { view.moveSection(move.from, toSection: move.to) }
        view.deleteItems(at: deletedItems)
        view.insertItems(at: insertedItems)
        for move in movedItems { view.moveItem(at: move.from, to: move.to) }
    }

    /// - Parameters:
    ///   - origins: Where each of the section's items was; nil for a new one.
    ///   - section: The section's index afterwards.
    ///   - source: Its index before.
    private mutating func compare(_ origins: [IndexPath?], in section: Int, formerly source: Int) {
        let steady: Set<Int> = Self.longestRise(in: origins.compactMap { $0?.section == source ? $0?.item : nil })
        for (item, origin) in origins.enumerated() {
            let path = IndexPath(item: item, section: section)
            guard let origin else {
                insertedItems.append(path)
                continue
            }
            if origin.section != source || !steady.contains(origin.item) { movedItems.append((origin, path)) }
        }
    }

    /// The most of some distinct numbers that are already in rising order.
    private static func longestRise(in numbers: [Int]) -> Set<Int> {
        // For each length, the position of the lowest number that ends a rise of that length.
        var ends: [Int] = []
        var previous: [Int?] = []
        for (position, number) in numbers.enumerated() {
            let length: Int = firstIndex(in: ends.indices) { numbers[ends[$0]] > number }
            previous.append(length > 0 ? ends[length - 1] : nil)
            if length == ends.count { ends.append(position) } else { ends[length] = position }
        }
        guard let last = ends.last else { return [] }
        return Set(sequence(first: last) { previous[$0] }.map { numbers[$0] })
    }
}
