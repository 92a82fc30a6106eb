import Foundation
import LayoutshotLayout
import Testing

struct GroupTests {
    private func row(_ subitems: Subitems, spacing: Spacing = 0, items: Int, width: CGFloat = 320) throws
        -> LayoutFixture
    {
        try LayoutFixture(
            SectionLayout(group: .horizontal(height: 50, subitems: subitems, interItemSpacing: spacing)), items,
            width: width)
    }

    @Test func cellsAreNumberedDepthFirstAndTheGroupRepeats() throws {
        let column: LayoutItem = .vertical(width: 120, subitems: .dividing(.item(), count: 2))
        try row([column, .item(width: 200)], items: 4)
            .has(["cell 0.1": [0, 25, 120, 25], "cell 0.2": [120, 0, 200, 50], "cell 0.3": [0, 50, 120, 25]])
            .measures(320, 100)
    }

    @Test func subitemsCycleWhileThereIsRoom() throws {
        try row([.item(width: 100), .item(width: 50)], items: 5).has([
            "cell 0.3": [250, 0, 50, 50], "cell 0.4": [0, 50, 100, 50],
        ])
    }

    @Test func aSubitemThatDoesNotFitIsSkippedWithAllAfterIt() throws {
        let fixture: LayoutFixture = try row([.item(width: 200), .item(width: 200), .item(width: 10)], items: 2)
        try fixture.has(["cell 0.1": [0, 50, 200, 50]])
        #expect(fixture.rules == ["subitem-never-placed"])
    }

    @Test func fixedSpacingComesOffBeforeFractions() throws {
        try row([.item(width: .fractionalWidth(0.5))], spacing: 10, items: 2).has(["cell 0.1": [165, 0, 155, 50]])
        try row([.item(width: .fractionalWidth(1 / 3))], spacing: 8, items: 3, width: 288).has([
            "cell 0.2": [197, 0, 90.5, 50]
        ])
    }

    @Test func aHeightThatFollowsTheWidthCountsItemsWithoutSpacing() throws {
        // Three fit with no spacing, so heights are a tenth of 320 - 2 x 20; then only two fit with it.
        try row([.item(width: 100, height: .fractionalWidth(0.1))], spacing: 20, items: 3)
            .has(["cell 0.1": [120, 0, 100, 28], "cell 0.2": [0, 50, 100, 28]])
    }

    @Test func flexibleSpacingIsAMinimumAndStaysOnForFractions() throws {
        try row([.item(width: .fractionalWidth(0.48))], spacing: .flexible(10), items: 3, width: 373)
            .has(["cell 0.1": [194, 0, 179, 50], "cell 0.2": [0, 50, 179, 50]])
    }

    @Test func spareRoomIsSharedAmongAllFlexibleGaps() throws {
        let item: LayoutItem = .item(width: 100, edgeSpacing: EdgeSpacing(leading: .flexible(0)))
        // 110 is left for three gaps, and a last row keeps the places of a full one.
        try row(.repeating(item, count: 2), spacing: .flexible(20), items: 3, width: 310)
            .has(["cell 0.0": [30, 0, 100, 50], "cell 0.1": [210, 0, 100, 50], "cell 0.2": [30, 50, 100, 50]])
    }

    @Test func countDiscardsTheItemsLengthAndRepeatingKeepsIt() throws {
        try row(.dividing(.item(width: 10), count: 3), spacing: 10, items: 3).has(["cell 0.2": [220, 0, 100, 50]])
        try row(.repeating(.item(), count: 2), items: 2).has(["cell 0.1": [320, 0, 320, 50]])
    }

    @Test(arguments: [(320, 2), (530, 3), (529, 2), (100, 2)] as [(CGFloat, Int)])
    func anAdaptiveCountTakesAsManyAsFit(width: CGFloat, columns: Int) throws {
        #expect(try GroupCount.fitting(minWidth: 170, atLeast: 2).resolved(in: width, spacing: 10) == columns)
    }

    @Test func edgeSpacingUsesRoomAndSeparatesTopGroups() throws {
        let item: LayoutItem = .item(width: 100, edgeSpacing: EdgeSpacing(leading: 5, trailing: 5))
        let group: LayoutItem = .horizontal(height: 50, subitems: [item], edgeSpacing: EdgeSpacing(top: 3, bottom: 4))
        try LayoutFixture(SectionLayout(group: group), 3).has([
            "cell 0.1": [115, 3, 100, 50], "cell 0.2": [5, 60, 100, 50],
        ])
    }

    @Test func acrossTheAxisAnItemSitsAtTheStartUnlessFlexibleEdgesMoveIt() throws {
        let centred: LayoutItem = .item(
            width: 100, height: 20, edgeSpacing: EdgeSpacing(top: .flexible(0), bottom: .flexible(0)))
        try row([.item(width: 100, height: 20), centred, .item(width: 100, height: 70)], items: 3)
            .has(["cell 0.0": [0, 0, 100, 20], "cell 0.1": [100, 15, 100, 20], "cell 0.2": [200, 0, 100, 70]])
    }

    @Test func insetsMoveNoSiblingAndTurnInsideOutWhenTooWide() throws {
        try row(
            [.item(width: 20, contentInsets: Insets(leading: 15, trailing: 15)), .item(width: 300, contentInsets: 5)],
            items: 2
        )
        .has(["cell 0.0": [5, 0, 10, 50], "cell 0.1": [25, 5, 290, 40]])
    }

    @Test func aLastGroupAlongTheScrollAxisIsTrimmedButKeepsItsSlack() throws {
        try LayoutFixture(SectionLayout(group: .vertical(height: 100, subitems: [.item(height: 30)])), 4).measures(
            320, 140)
    }

    @Test func customFramesRepeatFromTheOuterCorner() throws {
        let group: LayoutItem = .custom(height: 100, contentInsets: 10) { input in
            [
                GeneratedItem(frame: input.bounds, zIndex: 4),
                GeneratedItem(frame: CGRect(x: 0, y: 0, width: 5, height: 5)),
            ]
        }
        // The provider's container ignores the section's insets.
        let fixture = try LayoutFixture(
            SectionLayout(group: group, contentInsets: Insets(leading: 16)), 3)
        try fixture.has(["cell 0.1": [16, 0, 5, 5], "cell 0.2": [26, 110, 300, 80]]).measures(320, 200)
        #expect(try fixture.element("cell 0.2")?.attributes.zIndex == 4)
    }

    @Test func aFirstItemThatIsTooLongLeavesTheSectionEmpty() throws {
        let fixture: LayoutFixture = try row([.item(edgeSpacing: EdgeSpacing(leading: 8))], items: 3)
        try fixture.has(["cell 0.0": []]).measures(320, 0)
        #expect(fixture.rules == ["item-exceeds-container"])
    }

    @Test func tenMillionItemsAreOnePattern() throws {
        let fixture: LayoutFixture = try row(.dividing(.item(), count: 4), items: 10_000_000)
        let screen: Screen = try fixture.view.screen(at: ScrollPosition(offset: fixture.view.maximumOffset()))
        #expect(screen.elements.count == 40)
        expectClose(screen[.cell(section: 0, item: 9_999_999)]?.screenFrame.parts ?? [], [240, 430, 80, 50])
    }
}
