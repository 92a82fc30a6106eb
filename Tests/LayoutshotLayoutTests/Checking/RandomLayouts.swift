import Foundation
import LayoutshotLayout
import TestSupport

/// Makes layouts of every kind from a seed. Their items always fit, so that every one must be placed.
struct RandomLayouts {
    private var random: SeededGenerator
    private var badgeCount: Int = 0

    init(seed: Int) {
        random = SeededGenerator(seed: seed)
    }

    mutating func context() -> LayoutContext {
        let content = SampleContent(
            (0..<number(1...4)).map { _ in pick(0, 1, 5, 12, 31) }, heights: [31, 90.25, 12, 140, 55],
            widths: [40, 97.5, 20],
            fields: ["aspectRatio": [1, 0.4, 2.5], "x": [3, -1, 8, 2], "y": [0, 5, 1]])
        let container = Container(
            size: CGSize(width: length(320...500), height: length(320...700)), safeArea: insets(30),
            contentInset: insets(10))
        return LayoutContext(container: container, traits: Traits(scale: pick(1, 2, 3)), content: content)
    }

    mutating func compositional(sections count: Int) -> CompositionalLayout {
        let axis: Axis = pick(.vertical, .vertical, .horizontal)
        let sections: [SectionLayout] = (0..<count).map { _ in section(axis: axis) }
        return CompositionalLayout(
            scrollDirection: axis, interSectionSpacing: pick(0, 13, -6), boundarySupplementaryItems: boundaries()
        ) { index, _ in sections[index] }
    }

    mutating func flow() -> FlowLayout {
        var layout = FlowLayout(
            scrollDirection: pick(.vertical, .horizontal),
            itemSize: CGSize(width: length(30...400), height: length(30...200)),
            minimumLineSpacing: pick(0, 10, -8), minimumInteritemSpacing: pick(0, 7.5), sectionInset: insets(20))
        layout.estimatedItemSize = pick(.zero, .zero, FlowLayout.automaticSize)
        layout.headerReferenceSize = pick(.zero, CGSize(width: 30, height: 44))
        layout.footerReferenceSize = pick(.zero, CGSize(width: 9, height: 9))
        layout.sectionHeadersPinToVisibleBounds = pick(true, false)
        layout.sectionFootersPinToVisibleBounds = pick(true, false)
        layout.decorationItems = decorations()
        layout.effects = effects()
        layout.sectionProvider = { section, _ in
            section == 1
                ? FlowSection(sizeForItem: { CGSize(width: 30 + $0 * 37 % 150, height: 20 + $0 * 53 % 90) }) : nil
        }
        return layout
    }

    private mutating func section(axis: Axis) -> SectionLayout {
        if axis == .vertical, number(0...5) == 0 {
            return SectionLayout(
                list: ListLayout(
                    pick(.plain, .insetGrouped), headerMode: pick(.none, .supplementary, .firstItemInSection)))
        }
        var group: LayoutItem = number(0...4) == 0 ? generated() : group(depth: 0)
        group.width = pick(.fractionalWidth(1), .fractionalWidth(0.85), 260, .estimated(240))
        group.height = pick(.fractionalHeight(0.9), .fractionalWidth(0.9), 222.3, .estimated(240))
        group.edgeSpacing = pick(EdgeSpacing(), EdgeSpacing(top: 4, leading: .flexible(0), trailing: .flexible(2)))
        return SectionLayout(
            group: group, contentInsets: insets(20), interGroupSpacing: pick(0, 9, -15),
            orthogonalScrollingBehavior: pick(.none, .none, .continuous, .groupPagingCentered),
            boundarySupplementaryItems: boundaries(), decorationItems: decorations(), effects: effects())
    }

    private mutating func generated() -> LayoutItem {
        let generators: [any GroupGenerator] = [
            Masonry(columns: 3, spacing: 5), Radial(radius: 300), Pile(spread: 90), Wave(), Scatter(),
        ]
        let frames: [GeneratedItem] = (0..<3).map { _ in
            GeneratedItem(frame: CGRect(x: length(-80...300), y: length(-200...400), width: 60, height: 45))
        }
        return pick(.generated(generators[number(0...4)], count: pick(nil, 4)), .custom(frames: frames))
    }

    private mutating func group(depth: Int) -> LayoutItem {
        let axis: Axis = pick(.horizontal, .vertical)
        let subitems: Subitems =
            switch number(0...2) {
            case 0: .cycling((0..<number(1...2)).map { _ in child(along: axis, depth: depth) })
            case 1: .dividing(child(along: axis, depth: depth), count: .exactly(number(1...3)))
            default: .repeating(child(along: axis, depth: depth), count: .exactly(number(1...3)))
            }
        return LayoutItem(.line(axis, subitems, spacing: pick(0, 3, .flexible(2))), contentInsets: insets(2))
    }

    private mutating func child(along axis: Axis, depth: Int) -> LayoutItem {
        var item: LayoutItem =
            depth < 1 && pick(true, false) ? group(depth: depth + 1) : .item(contentInsets: insets(4))
        let along: LayoutDimension = pick(
            .fraction(0.5, of: axis), .fraction(1 / 3, of: axis), .estimated(50), .uniformAcrossSiblings(45))
        let across: LayoutDimension? = pick(nil, nil, 77.7, .estimated(60), .uniformAcrossSiblings(60))
        (item.width, item.height) = axis == .horizontal ? (along, across) : (across, along)
        if number(0...3) == 0 {
            badgeCount += 1
            let anchor = LayoutAnchor(
                RectEdges(rawValue: number(0...15)), absoluteOffset: CGPoint(x: 9, y: length(-150...150)))
            item.supplementaryItems = [
                SupplementaryItem(
                    "badge\(badgeCount)", width: 20, height: pick(20, .estimated(9)), containerAnchor: anchor)
            ]
        }
        return item
    }

    private mutating func boundaries() -> [BoundaryItem] {
        (0..<number(0...2)).map { index in
            BoundaryItem(
                "edge\(index)", width: pick(.fractionalWidth(0.5), 40, .estimated(30)),
                height: pick(33.3, .estimated(20)),
                alignment: BoundaryItem.Alignment.allCases[number(0...8)],
                absoluteOffset: pick(.zero, CGPoint(x: 25, y: -60)),
                extendsBoundary: pick(true, true, false), pinToVisibleBounds: pick(true, false))
        }
    }

    private mutating func decorations() -> [DecorationItem] {
        pick([], [DecorationItem(contentInsets: pick(5, -40), repeatsPerGroup: pick(true, false))])
    }

    private mutating func effects() -> Effects? {
        pick(
            nil, nil,
            [.init(at: -1, scale: 0.6, rotation: 20, translateX: 30), .init(at: 1, scale: 1.2, rotationY: 40)])
    }

    private mutating func insets(_ most: CGFloat) -> Insets {
        pick(
            .zero,
            Insets(
                top: length(0...most), leading: length(0...most), bottom: length(0...most), trailing: length(0...most)))
    }

    private mutating func number(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &random) }
    private mutating func length(_ range: ClosedRange<CGFloat>) -> CGFloat { CGFloat.random(in: range, using: &random) }
    private mutating func pick<Value>(_ values: Value...) -> Value { values[number(0...values.count - 1)] }
}
