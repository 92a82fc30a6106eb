import Foundation
import LayoutshotLayout
import Testing

struct LayoutCheckerTests {
    @Test(arguments: 0..<120)
    func generatedLayoutsKeepEveryProperty(seed: Int) {
        var random = RandomLayouts(seed: seed)
        let context: LayoutContext = random.context()
        let layout: any Layout =
            seed % 4 == 0 ? random.flow() : random.compositional(sections: context.itemCounts.count)
        #expect(LayoutChecker(context: context).check { layout } == [])
    }

    @Test func aLargeGeneratedGroupIsIndexedWithoutLoss() {
        let container = Container(size: CGSize(width: 320, height: 480))
        let content = SampleContent(
            [300], fields: ["aspectRatio": [1, 0.1, 3], "x": [1, 5, 2], "y": (0..<97).map { Double($0 * 31 % 97) }])
        for generator in [Masonry(columns: 3), Scatter(), Pile(spread: 900, rotation: 45)] as [any GroupGenerator] {
            let layout = CompositionalLayout(
                section: SectionLayout(group: .generated(generator, height: 3000)))
            #expect(
                LayoutChecker(context: LayoutContext(container: container, traits: Traits(), content: content)).check {
                    layout
                } == [])
        }
    }

    @Test(arguments: FaultyLayout.Fault.allCases)
    func eachFaultIsFound(fault: FaultyLayout.Fault) {
        let context = LayoutContext(
            container: Container(size: CGSize(width: 320, height: 480)), itemCounts: [30])
        #expect(LayoutChecker(context: context).check { FaultyLayout(fault) }.map(\.rule) == [fault.rawValue])
    }
}

/// A column of cells with one thing wrong.
final class FaultyLayout: Layout, Placement {
    enum Fault: String, CaseIterable {
        case dropsAnItem = "item-not-placed"
        case dividesByZero = "invalid-element"
        case repeatsAnItem = "duplicate-element"
        case testsOnlyOrigins = "query-mismatch"
        case remembers = "history-dependence"
        case mirrorsItself = "mirror-mismatch"
    }

    let contentSize = CGSize(width: 320, height: 3000)
    private let fault: Fault
    private var x: CGFloat = 0

    init(_ fault: Fault) {
        self.fault = fault
    }

    func placement(in context: LayoutContext) -> any Placement {
        if fault == .mirrorsItself, context.traits.direction == .rightToLeft { x = 120 }
        return self
    }

    func prepare(for viewport: Viewport) {
        if fault == .remembers, viewport.bounds.minY > 2000 { x = 5 }
    }

    func elements(in rect: CGRect, viewport: Viewport) -> [LayoutElement] {
        var cells: [LayoutElement] = (0..<30).map { item in
            LayoutElement(
                .cell(section: 0, item: item), frame: CGRect(x: x, y: CGFloat(item) * 100, width: 200, height: 100))
        }
        if fault == .dropsAnItem { cells.removeLast() }
        if fault == .dividesByZero { cells[3].frame.size.width = .nan }
        if fault == .repeatsAnItem { cells.append(cells[0]) }
        return fault == .testsOnlyOrigins ? cells.filter { $0.frame.minY >= rect.minY } : cells
    }
}
