import Foundation

/// Changes take effect at once. The layout hears of them as it does on a phone.
extension UICollectionView {
    public func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
        if batch != nil {
            updates?()
        } else {
            // What the layout has not yet seen cannot be updated, so the old state is laid out first.
            if !driver.isValid, cachedCounts == nil { layoutIfNeeded() }
            // A view with no size is not laid out, and its old counts are needed all the same.
            _ = itemCounts
            batch = []
            updates?()
            let items: [UICollectionViewUpdateItem] = batch ?? []
            batch = nil
            contentVersion += 1
            _ = host.attempt { try driver.perform(sceneDriver?.admitted(items) ?? items) }
            layOutElements()
        }
        completion?(true)
    }

    public func insertItems(at indexPaths: [IndexPath]) { add(indexPaths.map { .init(.insert, after: $0) }) }
    public func deleteItems(at indexPaths: [IndexPath]) { add(indexPaths.map { .init(.delete, before: $0) }) }
    public func reloadItems(at indexPaths: [IndexPath]) {
        add(indexPaths.map { .init(.reload, before: $0, after: $0) })
    }
    public func reconfigureItems(at indexPaths: [IndexPath]) { reloadItems(at: indexPaths) }

    public func moveItem(at indexPath: IndexPath, to newIndexPath: IndexPath) {
        add([.init(.move, before: indexPath, after: newIndexPath)])
    }

    public func insertSections(_ sections: IndexSet) { insertItems(at: sections.map(IndexPath.init(wholeSection:))) }
    public func deleteSections(_ sections: IndexSet) { deleteItems(at: sections.map(IndexPath.init(wholeSection:))) }
    public func reloadSections(_ sections: IndexSet) { reloadItems(at: sections.map(IndexPath.init(wholeSection:))) }

    public func moveSection(_ section: Int, toSection newSection: Int) {
        moveItem(at: IndexPath(wholeSection: section), to: IndexPath(wholeSection: newSection))
    }

    private func add(_ items: [UICollectionViewUpdateItem]) {
        performBatchUpdates { [self] in batch?.append(contentsOf: items) }
    }
}

/// One change in a batch. For a whole section the item is `NSNotFound`.
open class UICollectionViewUpdateItem: NSObject {
    public enum Action: Int, Sendable { case insert, delete, reload, move, none }

    public let updateAction: Action
    public let indexPathBeforeUpdate: IndexPath?
    public let indexPathAfterUpdate: IndexPath?

    init(_ action: Action, before: IndexPath? = nil, after: IndexPath? = nil) {
        updateAction = action
        indexPathBeforeUpdate = before
        indexPathAfterUpdate = after
    }
}

extension IndexPath {
    init(wholeSection section: Int) { self.init(item: NSNotFound, section: section) }
}
