import UIKit

// This target stands for an iOS app: it imports UIKit by that name, builds in Swift 5 mode and knows nothing of
// Layoutshot. These are the scenes under Fixtures/ once more.

extension NSCollectionLayoutSize {
    convenience init(_ width: NSCollectionLayoutDimension, _ height: NSCollectionLayoutDimension) {
        self.init(widthDimension: width, heightDimension: height)
    }

    static let full: NSCollectionLayoutSize = .init(.fractionalWidth(1), .fractionalHeight(1))
}

extension NSDirectionalEdgeInsets {
    init(horizontal: CGFloat = 0, vertical: CGFloat = 0) {
        self.init(top: vertical, leading: horizontal, bottom: vertical, trailing: horizontal)
    }

    init(all inset: CGFloat) { self.init(horizontal: inset, vertical: inset) }
}

extension NSCollectionLayoutItem {
    static func item(_ size: NSCollectionLayoutSize = .full, inset: CGFloat = 0) -> NSCollectionLayoutItem {
        let item: NSCollectionLayoutItem = NSCollectionLayoutItem(layoutSize: size)
        item.contentInsets = NSDirectionalEdgeInsets(all: inset)
        return item
    }
}

extension NSCollectionLayoutBoundarySupplementaryItem {
    static func header(_ height: NSCollectionLayoutDimension) -> NSCollectionLayoutBoundarySupplementaryItem {
        .init(
            layoutSize: .init(.fractionalWidth(1), height), elementKind: UICollectionView.elementKindSectionHeader,
            alignment: .top)
    }
}

extension NSCollectionLayoutSection {
    static func rows() -> NSCollectionLayoutSection {
        .init(group: .horizontal(layoutSize: .init(.fractionalWidth(1), .absolute(44)), subitems: [.item()]))
    }

    static func columns(_ count: Int, height: CGFloat, insets: NSDirectionalEdgeInsets) -> NSCollectionLayoutSection {
        let group: NSCollectionLayoutGroup = .horizontal(
            layoutSize: .init(.fractionalWidth(1), .absolute(height)), subitem: .item(), count: count)
        group.interItemSpacing = .fixed(10)
        let section: NSCollectionLayoutSection = NSCollectionLayoutSection(group: group)
        section.interGroupSpacing = 10
        section.contentInsets = insets
        return section
    }
}

enum Gallery {
    /// An app's own name, which Layoutshot's `Section` must not disturb.
    enum Section: Int {
        case list, fiveAcross, threeAcross

        var columns: Int { [1, 5, 3][rawValue] }
    }

    static func list() -> UICollectionViewLayout { UICollectionViewCompositionalLayout(section: .rows()) }

    static func grid(inset: CGFloat) -> UICollectionViewLayout {
        let item: NSCollectionLayoutItem = .item(.init(.fractionalWidth(0.2), .fractionalHeight(1)), inset: inset)
        let group: NSCollectionLayoutGroup = .horizontal(
            layoutSize: .init(.fractionalWidth(1), .fractionalWidth(0.2)), subitems: [item])
        return UICollectionViewCompositionalLayout(section: NSCollectionLayoutSection(group: group))
    }

    static func twoColumn() -> UICollectionViewLayout {
        UICollectionViewCompositionalLayout(section: .columns(2, height: 44, insets: .init(horizontal: 10)))
    }

    static func distinctSections(adapts: Bool) -> UICollectionViewLayout {
        UICollectionViewCompositionalLayout { index, environment in
            guard let kind = Section(rawValue: index) else { return nil }
            let isWide: Bool = adapts && environment.container.effectiveContentSize.width > 800
            let isLow: Bool = adapts && environment.traitCollection.verticalSizeClass == .compact
            let height: NSCollectionLayoutDimension = kind == .list || isLow ? .absolute(44) : .fractionalWidth(0.2)
            let section: NSCollectionLayoutSection = NSCollectionLayoutSection(
                group: .horizontal(
                    layoutSize: .init(.fractionalWidth(1), height), subitem: .item(inset: 2),
                    count: kind.columns * (isWide ? 2 : 1)))
            section.contentInsets = NSDirectionalEdgeInsets(all: 20)
            return section
        }
    }

    static func badges() -> UICollectionViewLayout {
        let badge: NSCollectionLayoutSupplementaryItem = NSCollectionLayoutSupplementaryItem(
            layoutSize: .init(.absolute(20), .absolute(20)), elementKind: "badge",
            containerAnchor: NSCollectionLayoutAnchor(
                edges: [.top, .trailing], fractionalOffset: CGPoint(x: 0.3, y: -0.3)))
        let item: NSCollectionLayoutItem = .init(
            layoutSize: .init(.fractionalWidth(0.25), .fractionalHeight(1)), supplementaryItems: [badge])
        item.contentInsets = NSDirectionalEdgeInsets(all: 5)
        let section: NSCollectionLayoutSection = .init(
            group: .horizontal(layoutSize: .init(.fractionalWidth(1), .fractionalWidth(0.25)), subitems: [item]))
        section.contentInsets = NSDirectionalEdgeInsets(all: 20)
        return UICollectionViewCompositionalLayout(section: section)
    }

    static func headersAndFooters() -> UICollectionViewLayout {
        let size: NSCollectionLayoutSize = .init(.fractionalWidth(1), .estimated(44))
        let header: NSCollectionLayoutBoundarySupplementaryItem = .header(.estimated(44))
        header.pinToVisibleBounds = true
        let section: NSCollectionLayoutSection = .rows()
        section.interGroupSpacing = 5
        section.contentInsets = NSDirectionalEdgeInsets(horizontal: 10, vertical: 5)
        section.supplementariesFollowContentInsets = false
        section.boundarySupplementaryItems = [
            header, .init(layoutSize: size, elementKind: UICollectionView.elementKindSectionFooter, alignment: .bottom),
        ]
        let configuration: UICollectionViewCompositionalLayoutConfiguration = .init()
        configuration.interSectionSpacing = 12
        configuration.boundarySupplementaryItems = [.init(layoutSize: size, elementKind: "banner", alignment: .top)]
        return UICollectionViewCompositionalLayout(section: section, configuration: configuration)
    }

    static func sectionCards() -> UICollectionViewLayout {
        let card: NSCollectionLayoutDecorationItem = .background(elementKind: "background")
        card.contentInsets = NSDirectionalEdgeInsets(horizontal: 16, vertical: 8)
        let section: NSCollectionLayoutSection = .rows()
        section.interGroupSpacing = 5
        section.contentInsets = NSDirectionalEdgeInsets(horizontal: 26, vertical: 18)
        section.decorationItems = [card]
        let layout: UICollectionViewCompositionalLayout = UICollectionViewCompositionalLayout(section: section)
        layout.register(CardView.self, forDecorationViewOfKind: "background")
        return layout
    }

    static func settings() -> UICollectionViewLayout {
        UICollectionViewCompositionalLayout { index, environment in
            var list: UICollectionLayoutListConfiguration = .init(appearance: [.insetGrouped, .grouped, .plain][index])
            list.headerMode = .supplementary
            list.footerMode = index == 0 ? .supplementary : .none
            if list.appearance == .plain { list.backgroundColor = .systemBackground }
            return NSCollectionLayoutSection.list(using: list, layoutEnvironment: environment)
        }
    }
}

/// Layout files often hold their decoration views.
final class CardView: UICollectionReusableView {
    private let fill: UIView = UIView()

    override init(frame: CGRect) {
        super.init(frame: frame)
        fill.backgroundColor = UIColor.lightGray.withAlphaComponent(0.5)
        fill.layer.cornerRadius = 12
        fill.layer.borderColor = UIColor.black.cgColor
        fill.translatesAutoresizingMaskIntoConstraints = false
        addSubview(fill)
        NSLayoutConstraint.activate([
            fill.topAnchor.constraint(equalTo: topAnchor, constant: 2),
            fill.widthAnchor.constraint(equalTo: widthAnchor),
        ])
    }

    @available(*, unavailable)
    required init?(coder: NSCoder) { fatalError("not implemented") }
}
