import UIKit

extension Gallery {
    static func nestedGroups() -> UICollectionViewLayout {
        UICollectionViewCompositionalLayout(section: NSCollectionLayoutSection(group: mosaic(width: 1)))
    }

    static func orthogonal() -> UICollectionViewLayout {
        let behaviors: [UICollectionLayoutSectionOrthogonalScrollingBehavior] = [
            .continuous, .continuousGroupLeadingBoundary, .paging, .groupPaging, .groupPagingCentered,
        ]
        return UICollectionViewCompositionalLayout { index, _ in
            let section: NSCollectionLayoutSection = NSCollectionLayoutSection(group: mosaic(width: 0.85))
            section.orthogonalScrollingBehavior = behaviors[index]
            section.boundarySupplementaryItems = [.header(.absolute(44))]
            return section
        }
    }

    static func radial(in collectionView: UICollectionView) -> UICollectionViewLayout {
        UICollectionViewCompositionalLayout { [unowned collectionView] index, _ in
            guard index == 1 else { return .columns(3, height: 80, insets: .init(all: 16)) }
            let count: Int = collectionView.numberOfItems(inSection: index)
            let circle: NSCollectionLayoutGroup = .custom(layoutSize: .init(.fractionalWidth(1), .absolute(380))) {
                environment in
                let size: CGSize = environment.container.contentSize
                return (0..<count).map { item in
                    let turn: CGAffineTransform = CGAffineTransform(translationX: size.width / 2, y: size.height / 2)
                        .rotated(by: 2 * .pi * CGFloat(item) / CGFloat(count))
                    let center: CGPoint = CGPoint(x: 0, y: -145).applying(turn)
                    return NSCollectionLayoutGroupCustomItem(
                        frame: CGRect(x: center.x - 30, y: center.y - 30, width: 60, height: 60))
                }
            }
            return NSCollectionLayoutSection(group: circle)
        }
    }

    private static func mosaic(width: CGFloat) -> NSCollectionLayoutGroup {
        let pair: NSCollectionLayoutGroup = .vertical(
            layoutSize: .init(.fractionalWidth(0.3), .fractionalHeight(1)), subitem: .item(inset: 10), count: 2)
        let row: NSCollectionLayoutGroup = .horizontal(
            layoutSize: .init(.fractionalWidth(1), .fractionalHeight(0.6)),
            subitems: [.item(.init(.fractionalWidth(0.7), .fractionalHeight(1)), inset: 10), pair])
        return .vertical(
            layoutSize: .init(.fractionalWidth(width), .fractionalHeight(0.4)),
            subitems: [.item(.init(.fractionalWidth(1), .fractionalHeight(0.3)), inset: 10), row])
    }
}
