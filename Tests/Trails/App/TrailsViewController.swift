import UIKit

/// Featured trails over a list of the others. A tap moves a trail to the top of the list.
final class TrailsViewController: UIViewController {
    private enum Section: String, CaseIterable {
        case featured = "Featured"
        case nearby = "Nearby"
    }

    private var trails: [Trail] = []
    private lazy var collectionView: UICollectionView = .init(frame: .zero, collectionViewLayout: Self.makeLayout())
    private lazy var dataSource: UICollectionViewDiffableDataSource<Section, Trail> = makeDataSource()

    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Trails"
        navigationController?.navigationBar.prefersLargeTitles = true
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: "Sort", style: .plain, target: self, action: #selector(sortByDistance))
        collectionView.backgroundColor = .systemGroupedBackground
        collectionView.delegate = self
        view.fill(with: collectionView, inset: 0)
        DispatchQueue.global().async {
            let loaded: [Trail] = Trail.loadAll()
            DispatchQueue.main.async { self.show(loaded, animated: false) }
        }
    }

    @objc func sortByDistance() { show(trails.sorted { $0.kilometres < $1.kilometres }, animated: true) }

    private func show(_ new: [Trail], animated: Bool) {
        trails = new
        var snapshot = NSDiffableDataSourceSnapshot<Section, Trail>()
        snapshot.appendSections(Section.allCases)
        snapshot.appendItems(trails.filter(\.isFeatured), toSection: .featured)
        snapshot.appendItems(trails.filter { !$0.isFeatured }, toSection: .nearby)
        dataSource.apply(snapshot, animatingDifferences: animated)
    }

    private func makeDataSource() -> UICollectionViewDiffableDataSource<Section, Trail> {
        let card = UICollectionView.CellRegistration<FeaturedCell, Trail> { cell, _, trail in cell.show(trail) }
        let row = UICollectionView.CellRegistration<TrailCell, Trail> { cell, _, trail in cell.show(trail) }
        let title = UICollectionView.SupplementaryRegistration<TitleView>(
            elementKind: UICollectionView.elementKindSectionHeader
        ) { view, _, path in view.label.text = Section.allCases[path.section].rawValue }
        let source = UICollectionViewDiffableDataSource<Section, Trail>(collectionView: collectionView) {
            view, path, trail in
            trail.isFeatured
                ? view.dequeueConfiguredReusableCell(using: card, for: path, item: trail)
                : view.dequeueConfiguredReusableCell(using: row, for: path, item: trail)
        }
        source.supplementaryViewProvider = { view, _, path in
            view.dequeueConfiguredReusableSupplementary(using: title, for: path)
        }
        return source
    }

    private static func makeLayout() -> UICollectionViewLayout {
        UICollectionViewCompositionalLayout { index, _ in
            let isFeatured: Bool = Section.allCases[index] == .featured
            let whole = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(80))
            let card = NSCollectionLayoutSize(widthDimension: .absolute(240), heightDimension: .estimated(170))
            let section = NSCollectionLayoutSection(
                group: .horizontal(
                    layoutSize: isFeatured ? card : whole, subitems: [NSCollectionLayoutItem(layoutSize: whole)]))
            section.orthogonalScrollingBehavior = isFeatured ? .groupPaging : .none
            section.interGroupSpacing = 10
            section.contentInsets = NSDirectionalEdgeInsets(top: 4, leading: 16, bottom: 16, trailing: 16)
            section.boundarySupplementaryItems = [
                NSCollectionLayoutBoundarySupplementaryItem(
                    layoutSize: whole, elementKind: UICollectionView.elementKindSectionHeader, alignment: .top)
            ]
            return section
        }
    }
}

extension TrailsViewController: UICollectionViewDelegate {
    func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath) {
        collectionView.deselectItem(at: indexPath, animated: true)
        guard let trail = dataSource.itemIdentifier(for: indexPath) else { return }
        show([trail] + trails.filter { $0 != trail }, animated: true)
    }
}
