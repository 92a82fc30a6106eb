import Foundation

/// A data source whose items may form trees.
@MainActor
protocol OutlineSource {
    /// Nil unless the item's section was given a section snapshot.
    func outlinePlace(at indexPath: IndexPath) -> (level: Int, isExpanded: Bool)?
    /// Expands or collapses an item as a user's tap does, with the handlers.
    func toggleExpansion(at indexPath: IndexPath)
}

extension UICollectionViewDiffableDataSource: OutlineSource {
    typealias Tree = NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>

    /// An empty snapshot if there is no such section.
    public func snapshot(for section: SectionIdentifierType) -> NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>
    {
        if let known = outlines[section] { return known }
        var flat = Tree()
        if let index = current.indexOfSection(section) { flat.append(current.items[index]) }
        return flat
    }

    /// Replaces a section's items. A section that is not there yet is added at the end.
    public func apply(
        _ snapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>, to section: SectionIdentifierType,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) {
        var next: Contents = current
        next.replaceItems(inSection: section, with: snapshot.visibleItems)
        outlines[section] = snapshot
        update(to: next, animated: animatingDifferences, completion: completion)
    }

    public func apply(
        _ snapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>, to section: SectionIdentifierType,
        animatingDifferences: Bool = true
    ) async {
        apply(snapshot, to: section, animatingDifferences: animatingDifferences, completion: nil)
    }

    func outlinePlace(at indexPath: IndexPath) -> (level: Int, isExpanded: Bool)? {
        guard let item = itemIdentifier(for: indexPath),
            let tree = outlines[current.sectionIdentifiers[indexPath.section]], tree.contains(item)
        else { return nil }
        return (tree.level(of: item), tree.isExpanded(item))
    }

    func toggleExpansion(at indexPath: IndexPath) {
        guard let item = itemIdentifier(for: indexPath), let place = outlinePlace(at: indexPath) else { return }
        let section: SectionIdentifierType = current.sectionIdentifiers[indexPath.section]
        let handlers: SectionSnapshotHandlers<ItemIdentifierType> = sectionSnapshotHandlers
        guard (place.isExpanded ? handlers.shouldCollapseItem : handlers.shouldExpandItem)?(item) != false else {
            return
        }
        (place.isExpanded ? handlers.willCollapseItem : handlers.willExpandItem)?(item)
        var tree: Tree = snapshot(for: section)
        if place.isExpanded {
            tree.collapse([item])
        } else {
            if let children = handlers.snapshotForExpandingParent?(item, tree.snapshot(of: item)) {
                tree.replace(childrenOf: item, using: children)
            }
            tree.expand([item])
        }
        apply(tree, to: section, completion: nil)
    }

    /// Moves an item, with its descendants, as a user's drag does. The view has moved its cell already.
    func reorder(from source: IndexPath, to destination: IndexPath) {
        guard let item = itemIdentifier(for: source), let target = sectionIdentifier(for: destination.section) else {
            return
        }
        let origin: SectionIdentifierType = current.sectionIdentifiers[source.section]
        var trees: [SectionIdentifierType: Tree] = [target: snapshot(for: target)]
        var left: Tree = snapshot(for: origin)
        let moved: Tree = left.snapshot(of: item, includingParent: true)
        left.delete([item])
        trees[origin] = left
        trees[target]?.insert(moved, atVisibleIndex: destination.item)
        var next: Contents = current
        let changes: [NSDiffableDataSourceSectionTransaction<SectionIdentifierType, ItemIdentifierType>] =
            current.sectionIdentifiers.compactMap { section in
                trees[section].map {
                    .init(sectionIdentifier: section, initialSnapshot: snapshot(for: section), finalSnapshot: $0)
                }
            }
        for change in changes {
            next.replaceItems(inSection: change.sectionIdentifier, with: change.finalSnapshot.visibleItems)
        }
        let transaction = NSDiffableDataSourceTransaction(
            initialSnapshot: current, finalSnapshot: next, sectionTransactions: changes)
        reorderingHandlers.willReorder?(transaction)
        outlines.merge(trees) { $1 }
        adopt(next)
        reorderingHandlers.didReorder?(transaction)
    }
}

extension NSDiffableDataSourceSectionSnapshot {
    fileprivate mutating func insert(_ tree: Self, atVisibleIndex index: Int) {
        let visible: [ItemIdentifierType] = visibleItems
        if visible.indices.contains(index) {
            insert(tree, before: visible[index])
        } else if let last = visible.last {
            insert(tree, after: last)
        } else {
            self = tree
        }
    }
}
