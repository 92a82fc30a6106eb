import Layoutshot
import LayoutshotUIKit
import Testing

struct UpdateTests {
    private typealias Snapshot = NSDiffableDataSourceSnapshot<Int, String>

    @Test func snapshotsAreEdited() {
        var snapshot = Snapshot()
        snapshot.appendSections([0, 1, 2])
        snapshot.appendItems(["a", "b", "c"], toSection: 0)
        snapshot.appendItems(["z"])
        snapshot.insertItems(["x"], afterItem: "a")
        snapshot.moveItem("c", beforeItem: "z")
        snapshot.moveSection(2, beforeSection: 0)
        snapshot.deleteItems(["b"])
        snapshot.deleteSections([1])
        expect(
            snapshot.sectionIdentifiers.map(snapshot.itemIdentifiers(inSection:)), equals: [["c", "z"], ["a", "x"]])
        expect(
            [snapshot.numberOfItems, snapshot.indexOfItem("a"), snapshot.sectionIdentifier(containingItem: "z")],
            equals: [4, 2, 2])
        expectError("invalid-snapshot", saying: "twice") {
            try Scene().runUIKit { [snapshot] in
                var copy: Snapshot = snapshot
                copy.appendItems(["q", "q"])
            }
        }
    }

    @Test func aDiffableSourceGivesCountsAndUpdateItems() throws {
        try Scene().runUIKit {
            let layout = RowsLayout()
            let view: UICollectionView = .small(layout, counts: [0])
            let source: UICollectionViewDiffableDataSource<Int, String> = .init(collectionView: view) { _, _, _ in nil }
            source.apply(Self.snapshot(["a", "b", "c"]))
            view.layoutIfNeeded()
            view.selectItem(at: [0, 2], animated: false, scrollPosition: [])
            layout.calls = []
            source.apply(Self.snapshot(["b", "c", "d", "e"]))
            expect(
                layout.calls,
                equals: ["prepare", "delete 0 -1", "insert -1 2", "insert -1 3", "elements 0...400", "finalize"])
            expect(view.indexPathsForSelectedItems, equals: [[0, 1]])
            expect(view.indexPathsForVisibleItems.count, equals: 4)
        }
    }

    @Test func aScenesSectionsFollowADataSource() throws {
        let scene: Scene = .small(
            9, 9,
            layout: .uikit { view in
                let source: UICollectionViewDiffableDataSource<Int, String> = .init(collectionView: view) { _, _, _ in
                    nil
                }
                view.keep(source).apply(Self.snapshot(["a", "b"]))
                return RowsLayout()
            })
        expect(try scene.frames().screen.elements.count, equals: 2)
    }

    @Test func aBatchCarriesTheSelection() throws {
        try Scene().runUIKit {
            let view: UICollectionView = .small(UICollectionViewFlowLayout(), counts: [2, 5])
            view.selectItem(at: [1, 3], animated: false, scrollPosition: [])
            view.performBatchUpdates {
                view.moveItem(at: [1, 0], to: [1, 4])
                view.moveSection(0, toSection: 0)
            }
            expect(view.indexPathsForSelectedItems, equals: [[1, 2]])
        }
    }

    @Test func aBatchThatDoesNotAddUpIsAnError() {
        expectError(
            "invalid-update", saying: "5 - 1 deleted + 0 inserted = 4 items in section 0, but the data source has 5"
        ) {
            try Scene().runUIKit { UICollectionView.small(RowsLayout(), counts: [5]).deleteItems(at: [[0, 1]]) }
        }
    }

    @Test func aRefusedMoveLosesNothing() {
        expectError("invalid-snapshot", saying: "no item 'missing'") {
            try Scene().runUIKit {
                var snapshot: Snapshot = Self.snapshot(["a", "b"])
                snapshot.moveItem("a", beforeItem: "missing")
                snapshot.moveItem("b", afterItem: "b")
                expect(snapshot.itemIdentifiers, equals: ["a", "b"])
                snapshot.moveSection(0, beforeSection: 7)
                expect(snapshot.sectionIdentifiers.map(snapshot.itemIdentifiers(inSection:)), equals: [["a", "b"]])
            }
        }
    }

    @Test func aViewWithNoSizeTakesABatch() throws {
        final class Source: NSObject, UICollectionViewDataSource {
            var count: Int = 2

            func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { count }

            func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
                UICollectionViewCell()
            }
        }
        try Scene().runUIKit {
            let view = UICollectionView(frame: .zero, collectionViewLayout: RowsLayout())
            let source: Source = view.keep(Source())
            view.dataSource = source
            view.performBatchUpdates {
                source.count += 1
                view.insertItems(at: [[0, 2]])
            }
            expect(view.numberOfItems(inSection: 0), equals: 3)
        }
    }

    @Test func aCellThatHasScrolledAwayHasNoIndexPath() throws {
        try Scene().runUIKit {
            let view: UICollectionView = .small(RowsLayout(), counts: [20])
            let cell: UICollectionViewCell? = view.cellForItem(at: [0, 0])
            expect(cell.flatMap(view.indexPath(for:)), equals: [0, 0])
            view.contentOffset.y = 900
            view.layoutIfNeeded()
            expect(cell.flatMap(view.indexPath(for:)), equals: nil)
        }
    }

    private static func snapshot(_ items: [String]) -> Snapshot {
        var snapshot = Snapshot()
        snapshot.appendSections([0])
        snapshot.appendItems(items)
        return snapshot
    }
}
