import Layoutshot
import LayoutshotUIKit
import Testing

@testable import SampleApp

@MainActor
struct DescriptionTests {
    @Test func defaultsAreUIKits() {
        let section: NSCollectionLayoutSection = .rows()
        let header: NSCollectionLayoutBoundarySupplementaryItem = .header(.absolute(1))
        let group: NSCollectionLayoutGroup = .horizontal(layoutSize: .full, subitem: .item(), count: 4)
        let card: NSCollectionLayoutDecorationItem = .background(elementKind: "card")
        expect(
            [section.supplementariesFollowContentInsets, header.extendsBoundary, header.pinToVisibleBounds],
            equals: [true, true, false])
        expect(
            [
                section.contentInsetsReference,
                UICollectionViewCompositionalLayoutConfiguration().contentInsetsReference,
            ], equals: [.automatic, .safeArea])
        expect([header.zIndex, card.zIndex], equals: [1, 0])
        expect([group.interItemSpacing, group.edgeSpacing?.top], equals: [.fixed(0), .fixed(0)])
        expect(group.subitems.map(\.layoutSize.widthDimension), equals: [.fractionalWidth(0.25)])
        expect(card.layoutSize, equals: .full)
        expect(NSCollectionLayoutAnchor(edges: .top).isAbsoluteOffset, equals: true)
    }

    @Test func equalityIsByContent() {
        let changed: NSCollectionLayoutSection = .rows()
        changed.interGroupSpacing = 1
        expect([.rows(), changed].map { $0 == NSCollectionLayoutSection.rows() }, equals: [true, false])
        expect(changed.copy() as? NSCollectionLayoutSection, equals: changed)
    }

    @Test func laterEditsDoNotReachWhatWasCopied() throws {
        let scene: Scene = .small(
            2, 1,
            layout: .uikit {
                let item: NSCollectionLayoutItem = .item()
                let group: NSCollectionLayoutGroup = .horizontal(
                    layoutSize: .init(.absolute(80), .absolute(50)), subitems: [item])
                item.contentInsets.top = 7
                let section = NSCollectionLayoutSection(group: group)
                group.contentInsets.leading = 9
                let layout = UICollectionViewCompositionalLayout(section: section)
                section.interGroupSpacing = 11
                let configuration: UICollectionViewCompositionalLayoutConfiguration = layout.configuration
                configuration.interSectionSpacing = 13
                return layout
            })
        expect(try scene.frames().screen.cell(0, section: 1)?.frame, 0, 100, 80, 50)
    }

    @Test func aListsInsetsAndHeaderCanBeReadAndReplaced() throws {
        let scene: Scene = .small(
            30,
            layout: .uikit {
                UICollectionViewCompositionalLayout { _, environment in
                    var list: UICollectionLayoutListConfiguration = .init(appearance: .insetGrouped)
                    list.headerMode = .supplementary
                    let section: NSCollectionLayoutSection = .list(using: list, layoutEnvironment: environment)
                    section.contentInsets.leading = 0
                    section.contentInsets.trailing += 4
                    section.boundarySupplementaryItems[0].pinToVisibleBounds = true
                    return section
                }
            })
        let screen: Screen = try scene.frames(at: 200).screen
        expect(screen[.supplementary("header", section: 0)]?.screenFrame, 0, 0, 280, 44.5)
    }

    @Test func aSubclassSeesSidewaysRowsAndKeepsTheirScrolling() throws {
        final class Faded: UICollectionViewCompositionalLayout {
            override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
                let all: [UICollectionViewLayoutAttributes] = super.layoutAttributesForElements(in: rect) ?? []
                for each in all where each.representedElementKind == UICollectionView.elementKindSectionHeader {
                    each.alpha = 0.5
                }
                return all
            }
        }
        let screen: Screen = try Scene.small(20, layout: .uikit { Faded(section: .widgets()) }).frames(sectionOffsets: [
            "0": 300
        ]).screen
        // Groups are 60 wide from x = 5, and items are inset by 5.
        expect(screen.cell(6)?.screenFrame, 70, 40, 50, 90)
        expect(screen[.supplementary("header", section: 0)]?.attributes.alpha, equals: 0.5)
    }

    @Test func mistakesAreErrors() {
        expectError("invalid-layout", saying: "no layout") {
            try Scene.small(1, layout: .uikit { UICollectionViewCompositionalLayout { _, _ in nil } }).frames()
        }
        expectError("invalid-layout", saying: "count") {
            try Scene.small(
                1,
                layout: .uikit { UICollectionViewCompositionalLayout(section: .columns(0, height: 9, insets: .zero)) }
            ).frames()
        }
    }
}
