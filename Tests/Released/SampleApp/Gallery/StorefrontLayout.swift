import UIKit

final class StorefrontLayout: UICollectionViewCompositionalLayout {
    init() {
        super.init { index, environment in
            let (width, traits): (CGFloat, UITraitCollection) = (
                environment.container.effectiveContentSize.width, environment.traitCollection
            )
            let group: NSCollectionLayoutGroup =
                index == 0 ? Self.hero(width, traits) : index == 2 ? Self.chart(width) : Self.card(width, traits)
            let margin: CGFloat = width >= 414 ? 20 : 16
            let section: NSCollectionLayoutSection = NSCollectionLayoutSection(group: group)
            section.orthogonalScrollingBehavior = .groupPaging
            section.interGroupSpacing = index == 2 && width >= 680 ? 28 : 10
            section.contentInsets = .init(
                top: index == 0 ? 2 : 0, leading: margin, bottom: index == 0 ? 12 : 10, trailing: margin)
            section.boundarySupplementaryItems = index == 0 ? [] : [.header(.estimated(44))]
            return section
        }
    }

    required init?(coder: NSCoder) { fatalError("not implemented") }

    private static func hero(_ width: CGFloat, _ traits: UITraitCollection) -> NSCollectionLayoutGroup {
        var (share, height): (CGFloat, CGFloat) = width >= 680 ? (0.62, 290) : (0.9186, 198)
        if traits.verticalSizeClass == .compact { (share, height) = (0.47, 200) }
        if traits.preferredContentSizeCategory.isAccessibilityCategory { height = 420 }
        return .horizontal(layoutSize: .init(.fractionalWidth(share), .absolute(height)), subitems: [.item()])
    }

    private static func card(_ width: CGFloat, _ traits: UITraitCollection) -> NSCollectionLayoutGroup {
        let badge: NSCollectionLayoutSupplementaryItem = .init(
            layoutSize: .init(.estimated(44), .estimated(20)), elementKind: "badge",
            containerAnchor: .init(edges: [.top, .leading], absoluteOffset: CGPoint(x: 8, y: 8)))
        let item: NSCollectionLayoutItem = .init(
            layoutSize: .init(.fractionalWidth(1), .estimated(150)), supplementaryItems: [badge])
        let isLarge: Bool = traits.preferredContentSizeCategory >= .accessibilityMedium
        let length: NSCollectionLayoutDimension =
            isLarge ? .absolute(361) : .fractionalWidth(width >= 680 ? 0.2286 : 0.4466)
        return .horizontal(layoutSize: .init(length, .estimated(150)), subitems: [item])
    }

    private static func chart(_ width: CGFloat) -> NSCollectionLayoutGroup {
        .vertical(
            layoutSize: .init(.fractionalWidth(width >= 680 ? 0.458 : 0.9186), .estimated(228)),
            repeatingSubitem: .item(.init(.fractionalWidth(1), .estimated(76))), count: 3)
    }
}
