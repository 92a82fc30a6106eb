import Layoutshot
import TestSupport
import Testing

@testable import LayoutshotUIKit

struct SnapshotDifferenceTests {
    private typealias Snapshot = NSDiffableDataSourceSnapshot<Int, Int>

    private func snapshot(_ sections: [(Int, [Int])]) -> Snapshot {
        var snapshot = Snapshot()
        for (section, items) in sections { snapshot.replaceItems(inSection: section, with: items) }
        return snapshot
    }

    @Test func oneItemMovesWhereOneIsEnough() {
        let difference = SnapshotDifference(
            from: snapshot([(0, [1, 2, 3, 4]), (1, [5])]), to: snapshot([(2, [5]), (0, [2, 3, 4, 1])]))
        #expect(difference.movedItems.map { [$0.from, $0.to] } == [[[0, 0], [1, 3]]])
        #expect(difference.deletedSections == [1] && difference.insertedSections == [0])
        #expect(difference.movedSections.isEmpty && difference.deletedItems.isEmpty && difference.insertedItems.isEmpty)
    }

    /// The view refuses a batch whose sums are wrong, so each apply is checked by it.
    @Test func everyDifferenceIsABatchThatTheViewAccepts() throws {
        var generator = SeededGenerator(seed: 7)
        let snapshots: [Snapshot] = (0..<60).map { _ in
            var items = Array(0..<12).shuffled(using: &generator)[...]
            return snapshot(
                Array(0..<4).shuffled(using: &generator).prefix(.random(in: 0...4, using: &generator)).map { section in
                    let taken = items.prefix(.random(in: 0...3, using: &generator))
                    items = items.dropFirst(taken.count)
                    return (section, Array(taken))
                })
        }
        try Scene().runUIKit {
            let view: UICollectionView = .small(UICollectionViewFlowLayout(), counts: [0])
            let source = UICollectionViewDiffableDataSource<Int, Int>(collectionView: view) { _, _, _ in nil }
            for var next in snapshots {
                view.layoutIfNeeded()
                next.reconfigureItems(Array(next.itemIdentifiers.prefix(1)))
                source.apply(next)
                #expect((0..<view.numberOfSections).map(view.numberOfItems) == next.items.map(\.count))
                #expect(source.snapshot().reconfiguredItemIdentifiers.isEmpty)
            }
        }
    }
}
