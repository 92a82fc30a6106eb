import Cocoa

enum MacLayouts {
    /// Four columns in a wide window, and two in a narrow one.
    static func grid() -> NSCollectionViewLayout {
        NSCollectionViewCompositionalLayout { _, environment in
            let whole = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .absolute(50))
            let columns = environment.container.effectiveContentSize.width >= 600 ? 4 : 2
            return NSCollectionLayoutSection(
                group: .horizontal(
                    layoutSize: whole, subitem: NSCollectionLayoutItem(layoutSize: whole), count: columns))
        }
    }

    static func nested() -> NSCollectionViewCompositionalLayout {
        func size(_ width: CGFloat, _ height: NSCollectionLayoutDimension) -> NSCollectionLayoutSize {
            NSCollectionLayoutSize(widthDimension: .fractionalWidth(width), heightDimension: height)
        }
        let large = NSCollectionLayoutItem(layoutSize: size(0.75, .fractionalHeight(1)))
        let small = NSCollectionLayoutItem(layoutSize: size(1, .fractionalHeight(1)))
        small.contentInsets = NSDirectionalEdgeInsetsZero
        let pair = NSCollectionLayoutGroup.vertical(
            layoutSize: size(0.25, .fractionalHeight(1)), subitem: small, count: 2)
        let section = NSCollectionLayoutSection(
            group: .horizontal(layoutSize: size(1, .absolute(200)), subitems: [large, pair]))
        let configuration = NSCollectionViewCompositionalLayoutConfiguration()
        configuration.scrollDirection = .vertical
        return NSCollectionViewCompositionalLayout(section: section, configuration: configuration)
    }

    static func flow() -> NSCollectionViewFlowLayout {
        let layout = NSCollectionViewFlowLayout()
        layout.itemSize = NSSize(width: 100, height: 60)
        layout.sectionInset = NSEdgeInsets(top: 5, left: 20, bottom: 5, right: 20)
        return layout
    }
}

/// Moves every second item down, and registers a view that cannot run.
final class StaggeredMacLayout: NSCollectionViewFlowLayout {
    override init() {
        super.init()
        #if os(macOS)
            sectionInset = NSEdgeInsetsMake(8, 0, 0, 0)
        #endif
        register(MacShelfView.self, forDecorationViewOfKind: "shelf")
    }

    required init?(coder: NSCoder) { nil }

    override func layoutAttributesForElements(in rect: NSRect) -> [NSCollectionViewLayoutAttributes] {
        let all = super.layoutAttributesForElements(in: rect).map { $0.copy() as! NSCollectionViewLayoutAttributes }
        for attributes in all where attributes.representedElementCategory == .item {
            guard let path = attributes.indexPath, attributes.indexPath?.section == 0 else { continue }
            attributes.frame.origin.y += CGFloat(path.item % 2) * 4
        }
        return all
    }

    override func layoutAttributesForDropTarget(at point: NSPoint) -> NSCollectionViewLayoutAttributes? {
        super.layoutAttributesForDropTarget(at: point)
    }
}

final class MacRowsLayout: NSCollectionViewLayout {
    private var width: CGFloat { collectionView?.enclosingScrollView?.contentSize.width ?? 0 }

    override var collectionViewContentSize: NSSize { NSMakeSize(width, 90) }

    override func layoutAttributesForElements(in rect: NSRect) -> [NSCollectionViewLayoutAttributes] {
        (0..<3).map { item in
            let attributes = NSCollectionViewLayoutAttributes(forItemWith: IndexPath(item: item, section: 0))
            attributes.frame = NSRect(x: 0, y: CGFloat(item) * 30, width: width, height: 30)
            return attributes
        }
    }
}

final class MacShelfView: NSView, NSCollectionViewElement {}

final class MacWindowController: NSWindowController {}
