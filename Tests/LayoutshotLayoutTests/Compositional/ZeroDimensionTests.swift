import Foundation
import LayoutshotLayout
import Testing

/// UIKit logs a dimension of zero and goes on.
struct ZeroDimensionTests {
    private static let groups: [LayoutItem] = [
        .horizontal(width: 0, height: 0, subitems: [.item(width: 0, height: 0)]),
        .vertical(width: .fractionalWidth(0), height: .fractionalHeight(0), subitems: [.item()], contentInsets: 4),
        .vertical(height: 0, subitems: .dividing(.item(), count: 2), interItemSpacing: 5),
        .horizontal(height: 0, subitems: .repeating(.item(width: 0), count: 2)),
    ]

    private func fixture(_ group: LayoutItem, items: Int) throws -> LayoutFixture {
        let layout = CompositionalLayout { index, _ in index == 0 ? SectionLayout(group: group) : .rows(50) }
        return try LayoutFixture(layout, SampleContent([items, 2]))
    }

    @Test(arguments: groups) func anEmptySectionIsSilentAndTakesNoRoom(group: LayoutItem) throws {
        #expect(try fixture(group, items: 0).has(["cell 1.0": [0, 0, 320, 50]]).rules.isEmpty)
    }

    @Test(arguments: groups) func aSectionWithItemsWarnsAndTheRestIsLaidOut(group: LayoutItem) throws {
        #expect(try Set(fixture(group, items: 3).has(["cell 1.1": [0, 50, 320, 50]]).rules) == ["zero-dimension"])
    }

    @Test func aHeaderOfNoHeightTakesNoRoom() throws {
        let section: SectionLayout = .rows(50).with { $0.boundarySupplementaryItems = [.header(height: 0)] }
        #expect(try LayoutFixture(section, 1).has(["cell 0.0": [0, 0, 320, 50]]).rules == ["zero-dimension"])
    }

    @Test func anEstimateOfZeroIsStillMeasured() throws {
        try LayoutFixture(.rows(.estimated(0)), 3, heights: [30]).has(["cell 0.2": [0, 60, 320, 30]])
    }
}
