import Layoutshot
import Testing

@testable import LayoutshotUIKit

struct SectionSnapshotTests {
    typealias Tree = NSDiffableDataSourceSectionSnapshot<String>

    /// a > (a1 > a11, a2), b
    static var tree: Tree {
        var tree = Tree()
        tree.append(["a", "b"])
        tree.append(["a1", "a2"], to: "a")
        tree.append(["a11"], to: "a1")
        return tree
    }

    @Test func anItemIsVisibleWhenAllItsAncestorsAreExpanded() {
        var tree = Self.tree
        tree.expand(["a1"])
        #expect(tree.visibleItems == ["a", "b"] && !tree.isVisible("a11"))
        tree.expand(["a"])
        #expect(tree.visibleItems == ["a", "a1", "a11", "a2", "b"])
        #expect(tree.level(of: "a11") == 2 && tree.parent(of: "a2") == "a" && tree.index(of: "b") == 4)
    }

    @Test func subtreesAreCopiedInsertedAndDeleted() {
        var tree = Self.tree
        tree.expand(["a1"])
        let part = tree.snapshot(of: "a1", includingParent: true)
        #expect(part.rootItems == ["a1"] && tree.snapshot(of: "a").rootItems == ["a1", "a2"])
        tree.delete(["a1"])
        #expect(tree.items == ["a", "a2", "b"] && !tree.contains("a11"))
        tree.insert(part, after: "a")
        tree.insert(["x"], before: "a2")
        #expect(tree.visibleItems == ["a", "a1", "a11", "b"] && tree.parent(of: "x") == "a")
        tree.replace(childrenOf: "a", using: Tree())
        #expect(tree.items == ["a", "a1", "a11", "b"])
    }

    @Test(arguments: [("a1", "b", "twice"), ("c", "nobody", "no item 'nobody'")])
    func whatUIKitRefusesIsAnError(item: String, parent: String, words: String) {
        expectError("invalid-snapshot", saying: words) {
            try Scene().runUIKit {
                var tree = Self.tree
                tree.append([item], to: parent)
            }
        }
    }

    @Test func aSectionKeepsItsTreeUntilItsItemsChange() throws {
        try withSource { source, view in
            source.apply(Self.tree, to: 7)
            #expect(view.numberOfItems(inSection: 0) == 2)
            source.apply(source.snapshot())
            #expect(source.snapshot(for: 7).items.count == 5)
            var flat = source.snapshot()
            flat.appendItems(["c"])
            source.apply(flat)
            #expect(source.snapshot(for: 7).items == ["a", "b", "c"] && source.snapshot(for: 8).items.isEmpty)
        }
    }

    @Test func aUsersExpandingCallsTheHandlers() throws {
        try withSource { source, _ in
            var heard: [String] = []
            source.sectionSnapshotHandlers.willExpandItem = { heard.append($0) }
            source.sectionSnapshotHandlers.shouldCollapseItem = { _ in false }
            source.sectionSnapshotHandlers.snapshotForExpandingParent = { _, children in
                var more = children
                more.append(["a3"])
                return more
            }
            source.apply(Self.tree, to: 0)
            source.toggleExpansion(at: [0, 0])
            source.toggleExpansion(at: [0, 0])
            #expect(heard == ["a"] && source.snapshot().itemIdentifiers == ["a", "a1", "a2", "a3", "b"])
        }
    }

    @Test func reorderingGivesATransactionThatLeadsToTheNewOrder() throws {
        try withSource { source, view in
            var stored = ["a", "b", "c"]
            var tree = Tree()
            tree.append(stored)
            source.apply(tree, to: 0)
            source.reorderingHandlers.didReorder = {
                stored = stored.applying($0.sectionTransactions[0].difference) ?? []
            }
            source.collectionView(view, moveItemAt: [0, 0], to: [0, 2])
            #expect(stored == ["b", "c", "a"] && source.indexPath(for: "a") == [0, 2])
        }
    }

    private func withSource(
        _ work: @MainActor (UICollectionViewDiffableDataSource<Int, String>, UICollectionView) -> Void
    ) throws {
        try Scene().runUIKit {
            let view: UICollectionView = .small(UICollectionViewFlowLayout(), counts: [0])
            let source = UICollectionViewDiffableDataSource<Int, String>(collectionView: view) { _, _, _ in nil }
            view.layoutIfNeeded()
            work(source, view)
        }
    }
}
