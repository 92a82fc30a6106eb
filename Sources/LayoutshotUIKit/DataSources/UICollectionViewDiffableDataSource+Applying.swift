import Foundation

extension UICollectionViewDiffableDataSource {
    typealias Contents = NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>

    /// Shows a snapshot, and tells the view what has changed.
    func update(to snapshot: Contents, animated: Bool, completion: (() -> Void)? = nil) {
        defer {
            if let completion, let view { view.afterAnimation(completion) } else { completion?() }
        }
        guard let view else { return adopt(snapshot) }
        let selected: [ItemIdentifierType] = view.selection.compactMap(itemIdentifier(for:))
        if view.cachedCounts == nil {
            adopt(snapshot)
            view.reloadData()
        } else if animated {
            performBatches(toward: snapshot, in: view)
        } else {
            UIView.performWithoutAnimation { performBatches(toward: snapshot, in: view) }
        }
        view.selection = selected.compactMap(indexPath(for:))
    }

    /// Takes a snapshot without telling the view. A section keeps its tree while its visible items stay the same.
    func adopt(_ snapshot: Contents) {
        current = snapshot.withoutReloads
        guard !outlines.isEmpty else { return }
        let items = [SectionIdentifierType: [ItemIdentifierType]](zip(current.sectionIdentifiers, current.items)) { $1 }
        outlines = outlines.filter { $1.visibleItems == items[$0] }
    }

    private func performBatches(toward snapshot: Contents, in view: UICollectionView) {
        let difference = SnapshotDifference(from: current, to: snapshot)
        if difference.isEmpty {
            adopt(snapshot)
        } else {
            view.performBatchUpdates { [self] in
                adopt(snapshot)
                difference.announce(to: view)
            }
        }
        // Reloads follow in a batch of their own, since UIKit cannot both move and reload an item in one.
        let sections = IndexSet(snapshot.reloadedSectionIdentifiers.compactMap(index(for:)))
        func paths(of items: [ItemIdentifierType]) -> Set<IndexPath> {
            Set(items.compactMap(indexPath(for:)).filter { !sections.contains($0.section) })
        }
        let reloaded: Set<IndexPath> = paths(of: snapshot.reloadedItemIdentifiers)
        let reconfigured: Set<IndexPath> = paths(of: snapshot.reconfiguredItemIdentifiers).subtracting(reloaded)
        guard !sections.isEmpty || !reloaded.isEmpty || !reconfigured.isEmpty else { return }
        view.performBatchUpdates {
            view.reloadSections(sections)
            view.reloadItems(at: reloaded.sorted())
            view.reconfigureItems(at: reconfigured.sorted())
        }
    }
}
