import UIKit

extension NSCollectionLayoutSection {
    static func carousel(inset: CGFloat) -> NSCollectionLayoutSection {
        let section: NSCollectionLayoutSection = .init(
            group: .horizontal(
                layoutSize: .init(.fractionalWidth(1), .fractionalWidth(1)), subitems: [.item(inset: inset)]))
        section.orthogonalScrollingBehavior = .continuousGroupLeadingBoundary
        section.visibleItemsInvalidationHandler = { items, offset, _ in
            let width: CGFloat = UIScreen.main.bounds.width
            for item in items where item.representedElementCategory == .cell {
                let distance: CGFloat = abs(item.frame.midX - offset.x - width / 2)
                let scale: CGFloat = max(0.8, 1 - distance / width)
                item.transform = CGAffineTransform(scaleX: scale, y: scale)
            }
        }
        return section
    }

    static func widgets() -> NSCollectionLayoutSection {
        let item: NSCollectionLayoutItem = .item()
        item.contentInsets = NSDirectionalEdgeInsets(horizontal: 5)
        let header: NSCollectionLayoutBoundarySupplementaryItem = .header(.absolute(30))
        header.contentInsets = NSDirectionalEdgeInsets(all: 5)
        let section: NSCollectionLayoutSection = .init(
            group: .horizontal(layoutSize: .init(.fractionalWidth(0.2), .fractionalWidth(0.3)), subitems: [item]))
        section.orthogonalScrollingBehavior = .continuous
        section.contentInsets = NSDirectionalEdgeInsets(horizontal: 5, vertical: 10)
        section.boundarySupplementaryItems = [header]
        return section
    }

    /// Each picture goes below the shortest column.
    static func pins(
        ratios: [CGFloat], columns: Int, spacing: CGFloat, caption: CGFloat = 0, insets: NSDirectionalEdgeInsets,
        environment: NSCollectionLayoutEnvironment
    ) -> NSCollectionLayoutSection {
        let room: CGFloat = environment.container.effectiveContentSize.width - insets.leading - insets.trailing
        let width: CGFloat = (room - CGFloat(columns - 1) * spacing) / CGFloat(columns)
        var heights: [CGFloat] = Array(repeating: 0, count: columns)
        let items: [NSCollectionLayoutGroupCustomItem] = ratios.map { ratio in
            let lowest: CGFloat = heights.min() ?? 0
            let column: Int = heights.firstIndex { $0 < lowest + 0.001 } ?? 0
            let frame: CGRect = CGRect(
                x: CGFloat(column) * (width + spacing), y: heights[column], width: width,
                height: width / ratio + caption)
            heights[column] = frame.maxY + spacing
            return NSCollectionLayoutGroupCustomItem(frame: frame)
        }
        let size: NSCollectionLayoutSize = .init(.fractionalWidth(1), .absolute((heights.max() ?? 0) - spacing))
        let section: NSCollectionLayoutSection = .init(group: .custom(layoutSize: size) { _ in items })
        section.contentInsets = insets
        return section
    }
}

extension Gallery {
    static func masonry(ratios: [CGFloat]) -> UICollectionViewLayout {
        UICollectionViewCompositionalLayout { _, environment in
            .pins(
                ratios: ratios, columns: 3, spacing: 8, insets: .init(horizontal: 8.5, vertical: 8),
                environment: environment)
        }
    }

    static func pinboard(ratios: [CGFloat]) -> UICollectionViewLayout {
        UICollectionViewCompositionalLayout { index, environment in
            guard index == 2 else { return index == 0 ? .carousel(inset: 10) : .widgets() }
            let columns: Int = max(2, Int((environment.container.effectiveContentSize.width - 10) / 160))
            let header: NSCollectionLayoutBoundarySupplementaryItem = .header(.absolute(30))
            header.contentInsets = NSDirectionalEdgeInsets(horizontal: 10, vertical: 5)
            let section: NSCollectionLayoutSection = .pins(
                ratios: ratios, columns: columns, spacing: 10, caption: 24, insets: .init(all: 10),
                environment: environment)
            section.supplementariesFollowContentInsets = false
            section.boundarySupplementaryItems = [header]
            return section
        }
    }
}
