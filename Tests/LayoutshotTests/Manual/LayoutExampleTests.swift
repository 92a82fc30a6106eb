import Foundation
import Layoutshot
import Testing

struct Bars: GroupGenerator {
    func generate(_ input: GeneratorInput) throws -> GeneratedGroup {
        let share: (Int) throws -> Double? = try input.numbers("share")
        let bars: [GeneratedItem] = try (0..<input.itemCount).map { index in
            let width: CGFloat = input.bounds.width * (try share(index) ?? 1)
            return GeneratedItem(frame: CGRect(x: input.bounds.minX, y: CGFloat(index) * 40, width: width, height: 32))
        }
        return GeneratedGroup(items: bars, extent: CGFloat(input.itemCount) * 40)
    }
}

/// Cards that gather at the top of the view as they scroll away.
struct Deck: Layout {
    func placement(in context: LayoutContext) -> any Placement {
        DeckPlacement(width: context.container.size.width, count: context.itemCounts.first ?? 0)
    }
}

struct DeckPlacement: Placement {
    let width: CGFloat
    let count: Int

    var contentSize: CGSize { CGSize(width: width, height: CGFloat(count) * 200) }

    func elements(in rect: CGRect, viewport: Viewport) -> [LayoutElement] {
        (0..<count).map { item in
            let y: CGFloat = CGFloat(item) * 200
            let passed: CGFloat = max(0, viewport.visibleRect.minY - y)
            let frame = CGRect(x: 16, y: y + passed, width: width - 32, height: 190)
            var card = LayoutElement(.cell(section: 0, item: item), frame: frame, zIndex: item)
            card.transform = .scale(max(0.5, 1 - passed / 2000))
            card.isHidden = passed > 400
            return card
        }.filter { $0.frame.intersects(rect) }
    }

    func restingOffset(proposed: CGFloat, velocity: CGFloat, viewport: Viewport) -> CGFloat {
        (proposed / 200).rounded() * 200
    }
}

/// The examples on the manual's pages about layouts.
struct LayoutExampleTests {
    @Test func aCompositionalLayoutIsChosenFromTheContainer() throws {
        let layout = CompositionalLayout { section, environment in
            let columns: GroupCount = environment.containerSize.width > 800 ? 4 : 2
            let row: LayoutItem = .horizontal(
                height: 120, subitems: .dividing(.item(), count: columns), interItemSpacing: 10)
            return SectionLayout(
                group: row, contentInsets: 16, interGroupSpacing: 10,
                boundarySupplementaryItems: [.header(height: 44, pinned: true)])
        }
        let scene = Scene(layout: .compositional(layout), sections: [Section(title: "Albums", items: 20)])
        try scene.expect(["cell 0.1": [201.333, 60, 175.333, 120]])
        try scene.with { $0.orientation = .landscape }.expect(["cell 0.1": [431, 60, 346, 120]])
    }

    @Test func aHandlerScalesACarousel() throws {
        var section = SectionLayout(
            group: .horizontal(height: .fractionalWidth(1), subitems: [.item()]),
            orthogonalScrollingBehavior: .continuousGroupLeadingBoundary)
        section.visibleItemsHandler = { items, context in
            let width: CGFloat = context.environment.containerSize.width
            for index in items.indices where items[index].id.category == .cell {
                let distance: CGFloat = abs(items[index].center.x - context.offset.x - width / 2)
                items[index].transform = .scale(max(0.8, 1 - distance / width))
            }
        }
        let scene = Scene(sections: [Section(items: 3, layout: section)])
        try scene.expectSeen(["cell 0.0": [-19.5, 78.5, 354, 354]], sectionOffsets: ["0": 39])
    }

    @Test func aFlowLayoutTakesSizesFromAClosure() throws {
        var flow = FlowLayout(itemSize: CGSize(width: 80, height: 80), sectionInset: 16)
        flow.headerReferenceSize = CGSize(width: 0, height: 44)
        flow.sectionProvider = { section, _ in
            section == 0 ? nil : FlowSection(sizeForItem: { item in CGSize(width: 60 + 20 * (item % 3), height: 32) })
        }
        let scene = Scene(layout: .flow(flow), sections: [Section(items: 8), Section(items: 12)])
        try scene.expect(["cell 0.3": [297, 60, 80, 80], "cell 1.0": [16, 306, 60, 32]])
    }

    @Test func aGeneratorReadsFields() throws {
        let section = Section(
            items: [["share": "1"], ["share": "0.333333"]], layout: SectionLayout(group: .generated(Bars())))
        try Scene(sections: [section]).expect(["cell 0.1": [0, 40, 131, 32]])
    }

    @Test func aUsersLayoutDependsOnTheOffset() throws {
        let scene = Scene(layout: .custom { _ in Deck() }, sections: [Section(items: 12)])
        try scene.expectSeen(["cell 0.0": [34.05, 68.5, 324.9, 171], "cell 0.1": [16, 59, 361, 190]], at: 200)
    }

    @Test func aUsersLayoutPassesTheChecker() {
        let phone = Container(size: CGSize(width: 393, height: 852))
        let findings: [Diagnostic] = LayoutChecker(context: LayoutContext(container: phone, itemCounts: [12])).check {
            Deck()
        }
        #expect(findings.isEmpty)
    }
}
