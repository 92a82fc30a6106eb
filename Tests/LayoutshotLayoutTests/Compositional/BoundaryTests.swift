import Foundation
import LayoutshotLayout
import Testing

struct BoundaryTests {
    private func section(_ items: BoundaryItem...) -> SectionLayout {
        SectionLayout.rows(100, spacing: 5).with {
            $0.boundarySupplementaryItems = items
            $0.contentInsets = 10
        }
    }

    @Test func theOrderIsHeaderInsetGroupsInsetFooter() throws {
        let layout = CompositionalLayout(
            section: section(.header(height: 30), .footer(height: 20)), interSectionSpacing: 7)
        try LayoutFixture(layout, SampleContent([2, 1]))
            .has(["header 0.0": [10, 0, 300, 30], "cell 0.1": [10, 145, 300, 100], "footer 0.0": [10, 255, 300, 20]])
            .has(["header 1.0": [10, 282, 300, 30]]).measures(320, 452)
    }

    @Test func anEmptySectionVanishesUnlessItHasBoundaryItems() throws {
        let bare: SectionLayout = section().with { $0.decorationItems = [DecorationItem()] }
        try LayoutFixture(CompositionalLayout(section: bare, interSectionSpacing: 8), SampleContent([0, 1]))
            .has(["background 0.0": [], "cell 1.0": [10, 18, 300, 100]])
        try LayoutFixture(section(.header(height: 30)), 0, 1).has(["header 1.0": [10, 50, 300, 30]])
    }

    @Test func theContentIsAsWideAsTheWidestGroup() throws {
        try LayoutFixture(SectionLayout(group: .horizontal(width: 500, height: 10, subitems: [.item()])), 1).measures(
            500, 10)
    }

    @Test func boundaryItemsMayIgnoreTheSideInsets() throws {
        try LayoutFixture(section(.header(height: 30)).with { $0.supplementariesFollowContentInsets = false }, 1).has([
            "header 0.0": [0, 0, 320, 30]
        ])
        try LayoutFixture(
            section(.header(height: 30)).with { $0.supplementaryContentInsetsReference = .layoutMargins }, 1
        )
        .has(["header 0.0": [16, 0, 288, 30]])
    }

    @Test(arguments: [
        (BoundaryItem.Alignment.topLeading, 10, 0), (.top, 140, 0), (.topTrailing, 270, 0), (.leading, 10, 50),
        (.none, 140, 50),
        (.trailing, 270, 50), (.bottomLeading, 10, 100), (.bottom, 140, 100), (.bottomTrailing, 270, 100),
    ])
    func anItemThatDoesNotExtendLiesInside(alignment: BoundaryItem.Alignment, x: CGFloat, y: CGFloat) throws {
        try LayoutFixture(
            section(BoundaryItem("mark", width: 40, height: 20, alignment: alignment, extendsBoundary: false)), 1
        )
        .has(["mark 0.0": [x, y, 40, 20]]).measures(320, 120)
    }

    @Test func theSectionGrowsToHoldAnOffsetOrTallItem() throws {
        try LayoutFixture(
            section(BoundaryItem("mark", height: 30, alignment: .top, absoluteOffset: CGPoint(x: 4, y: -6))), 1
        )
        .has(["mark 0.0": [14, 0, 300, 30], "cell 0.0": [10, 46, 300, 100]])
        try LayoutFixture(section(BoundaryItem("side", width: 40, height: 200, alignment: .leading)), 1)
            .has(["side 0.0": [10, 0, 40, 200]]).measures(320, 200)
    }

    @Test func itemsOnOneEdgeOverlap() throws {
        try LayoutFixture(section(.header(height: 30), BoundaryItem("tall", height: 50, alignment: .top)), 1)
            .has(["tall 0.0": [10, 0, 300, 50], "header 0.0": [10, 20, 300, 30]])
    }

    @Test func theLayoutsOwnItemsGoAroundAllSections() throws {
        var layout = CompositionalLayout(section: .rows(400))
        layout.boundarySupplementaryItems = [.header(height: 60, pinned: true), .footer(height: 10)]
        try LayoutFixture(layout, SampleContent([1, 1])).has([
            "cell 0.0": [0, 60, 320, 400], "footer -1.0": [0, 860, 320, 10],
        ])
        .at(300).has(["header -1.0": [0, 300, 320, 60]])
    }

    @Test func aHeaderPinsUnderTheSafeAreaAndIsPushedOffByTheFooter() throws {
        let layout = CompositionalLayout(
            section: section(.header(height: 30, pinned: true), .footer(height: 20)))
        let fixture = try LayoutFixture(layout, SampleContent([2, 9]), safeArea: Insets(top: 50))
        try fixture.at(-40).has(["header 0.0": [10, 0, 300, 30]]).at(100).shows(["header 0.0": [10, 50, 300, 30]])
            .at(240).has(["header 0.0": [10, 225, 300, 30]])
        #expect(try fixture.element("header 0.0")?.attributes.zIndex == 1_000_000_001)
    }

    @Test func aFooterPinsAboveTheSafeAreaButNotAboveTheHeader() throws {
        let layout = CompositionalLayout(
            section: section(.header(height: 30), .footer(height: 20, pinned: true)))
        try LayoutFixture(layout, SampleContent([9, 9]), safeArea: Insets(bottom: 34))
            .has(["footer 0.0": [10, 426, 300, 20], "footer 1.0": [10, 1040, 300, 20]])
    }

    @Test func aBackgroundSpansTheSectionAndLiftsItsCells() throws {
        let decorations: [DecorationItem] = [
            DecorationItem(contentInsets: 5), DecorationItem("shelf", repeatsPerGroup: true),
        ]
        let fixture = try LayoutFixture(
            section(.header(height: 30)).with { $0.decorationItems = decorations }, 2)
        try fixture.has(["background 0.0": [5, 5, 310, 245], "shelf 0.1": [10, 145, 300, 100]])
        let order: [String] = try fixture.view.screen(at: ScrollPosition()).elements.map {
            "\($0.id.kind) \($0.attributes.zIndex)"
        }
        #expect(order == ["background 0", "shelf 0", "shelf 0", "cell 1", "cell 1", "header 1"])
    }
}
