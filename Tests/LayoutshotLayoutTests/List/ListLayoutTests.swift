import Foundation
import LayoutshotLayout
import Testing

/// The positions are those recorded on iOS 26 at width 320, with rows 56 high.
struct ListLayoutTests {
    private func fixture(_ list: ListLayout, height: CGFloat = 56, version: Int = 26) throws -> LayoutFixture {
        let layout = CompositionalLayout(section: SectionLayout(list: list))
        let content = SampleContent([2, 1], heights: [height])
        content.measuresCellsOnly = true
        return try LayoutFixture(layout, content, traits: Traits(systemVersion: version))
    }

    private func tops(_ fixture: LayoutFixture) throws -> [CGFloat] {
        try fixture.view.allElements(at: ScrollPosition()).elements.filter { $0.id.category != .decoration }.map(
            \.frame.minY
        ).sorted()
    }

    @Test func headersAndFootersTouchTheRows() throws {
        var list = ListLayout(.insetGrouped, headerMode: .supplementary, footerMode: .supplementary)
        expectClose(try tops(fixture(list)), [0, 44.5, 100.5, 156.5, 191.5, 236, 292])
        list.headerTopPadding = 8
        expectClose(try tops(fixture(list)), [8, 52.5, 108.5, 164.5, 207.5, 252, 308])
    }

    @Test func aPlainHeaderHasRoomAboveButPinsWithoutIt() throws {
        let plain: LayoutFixture = try fixture(
            ListLayout(.plain, headerMode: .supplementary, footerMode: .supplementary))
        expectClose(try tops(plain), [22, 66.5, 122.5, 178.5, 235.5, 280, 336])
        try plain.at(40).shows(["header 0.0": [0, 0, 320, 44.5]])
    }

    @Test func groupedSectionsHaveGapsWhereHeadersOrFootersAreMissing() throws {
        expectClose(try tops(fixture(ListLayout(.grouped))), [35, 91, 182])
        expectClose(try tops(fixture(ListLayout(.grouped, headerMode: .supplementary))), [0, 44.5, 100.5, 174, 218.5])
    }

    @Test func insetRowsAreRoundedAndSeparatedExceptAfterTheLast() throws {
        let fixture: LayoutFixture = try fixture(ListLayout(.insetGrouped), height: 52)
        try fixture.has([
            "cell 0.0": [16, 35, 288, 52], "separator 0.0": [32, 86, 256, 1], "separator 0.1": [],
            "listBackground 0.0": [0, 0, 320, 156.5],
        ])
        let corners: [ListDetails] = try ["cell 0.0", "cell 0.1"].compactMap {
            try fixture.element($0)?.attributes.list
        }
        expectClose(corners.flatMap { [$0.topRadius, $0.bottomRadius] }, [26, 0, 0, 26])
    }

    @Test func earlierSystemsHaveLowerRowsAndHairlines() throws {
        try fixture(ListLayout(.plain), height: 44, version: 18).has([
            "cell 0.1": [0, 44, 320, 44], "separator 0.1": [16, 87.5, 304, 0.5],
        ])
        try fixture(ListLayout(.plain, showsSeparators: false)).has(["separator 0.0": []])
    }

    @Test func theFirstItemMayBeTheHeader() throws {
        try fixture(ListLayout(.grouped, headerMode: .firstItemInSection))
            .has([
                "cell 0.0": [0, 0, 320, 56], "separator 0.0": [], "separator 0.1": [], "cell 0.1": [0, 56, 320, 56],
            ])
    }

    @Test func rowsAndHeadersMayBeLowerThanTheStandardOnes() throws {
        let layout = CompositionalLayout(section: SectionLayout(list: ListLayout(.grouped, headerMode: .supplementary)))
        try LayoutFixture(layout, SampleContent([2, 1], heights: [20]))
            .has(["header 0.0": [0, 0, 320, 20], "cell 0.1": [0, 40, 320, 20], "header 1.0": [0, 77.5, 320, 20]])
            .measures(320, 77.5 + 40 + 20)
    }

    @Test func aPlainSidebarsHeaderIsWiderThanItsRows() throws {
        try fixture(ListLayout.sidebar(isPlain: true, headerMode: .supplementary)).has([
            "header 0.0": [0, 22, 320, 52], "cell 0.0": [16, 82, 288, 56], "header 1.0": [0, 224, 320, 52],
            "separator 0.0": [],
        ])
    }

    @Test func aListCannotScrollSideways() {
        expectRefusal("invalid-layout", "vertically") {
            try LayoutFixture(SectionLayout(list: ListLayout()).with { $0.orthogonalScrollingBehavior = .paging }, 1)
        }
    }
}
