import Foundation

/// A data source that follows snapshots. Its providers of views are never called.
@preconcurrency @MainActor
open class UICollectionViewDiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>: NSObject,
    UICollectionViewDataSource
{
    public typealias CellProvider = (UICollectionView, IndexPath, ItemIdentifierType) -> UICollectionViewCell?
    public typealias SupplementaryViewProvider = (UICollectionView, String, IndexPath) -> UICollectionReusableView?

    public var supplementaryViewProvider: SupplementaryViewProvider?

    private weak var view: UICollectionView?
    private var current: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> = .init()

    public init(collectionView: UICollectionView, cellProvider: @escaping CellProvider) {
        view = collectionView
        super.init()
        collectionView.dataSource = self
    }

    open func snapshot() -> NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> { current }

    /// Selected items stay selected. With `animatingDifferences`, a layout that has been laid out gets update items.
    open func apply(
        _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) {
        let selected: [ItemIdentifierType] = view?.selection.compactMap(itemIdentifier(for:)) ?? []
        if let view, animatingDifferences, view.cachedCounts != nil,
            snapshot.sectionIdentifiers == current.sectionIdentifiers
        {
            view.performBatchUpdates { [self] in
                view.batch?.append(contentsOf: updates(toward: snapshot))
                current = snapshot
            }
        } else {
            applySnapshotUsingReloadData(snapshot)
        }
        view?.selection = selected.compactMap(indexPath(for:))
        completion?()
    }

    open func applySnapshotUsingReloadData(
        _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        completion: (() -> Void)? = nil
    ) {
        current = snapshot
        view?.reloadData()
        completion?()
    }

    open func sectionIdentifier(for index: Int) -> SectionIdentifierType? {
        current.items.indices.contains(index) ? current.sectionIdentifiers[index] : nil
    }

    open func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? {
        let items: [ItemIdentifierType] = items(inSection: indexPath.section)
        return items.indices.contains(indexPath.item) ? items[indexPath.item] : nil
    }

    open func index(for identifier: SectionIdentifierType) -> Int? { current.indexOfSection(identifier) }
    open func indexPath(for itemIdentifier: ItemIdentifierType) -> IndexPath? { current.indexPath(of: itemIdentifier) }
    open func numberOfSections(in collectionView: UICollectionView) -> Int { current.numberOfSections }

    open func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        items(inSection: section).count
    }

    private func items(inSection section: Int) -> [ItemIdentifierType] {
        current.items.indices.contains(section) ? current.items[section] : []
    }

    /// The item changes between two snapshots with the same sections.
    private func updates(
        toward next: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
    ) -> [UICollectionViewUpdateItem] {
        var gone: [ItemIdentifierType: IndexPath] = [:]
        var arrived: [(item: ItemIdentifierType, path: IndexPath)] = []
        for section in current.items.indices {
            for change in next.items[section].difference(from: current.items[section]) {
                switch change {
                case .remove(let index, let item, _): gone[item] = IndexPath(item: index, section: section)
                case .insert(let index, let item, _): arrived.append((item, IndexPath(item: index, section: section)))
                }
            }
        }
        let arrivals: [UICollectionViewUpdateItem] = arrived.map { item, path in
            let source: IndexPath? = gone.removeValue(forKey: item)
            return UICollectionViewUpdateItem(source == nil ? .insert : .move, before: source, after: path)
        }
        return gone.values.sorted().map { UICollectionViewUpdateItem(.delete, before: $0) } + arrivals
    }
}
