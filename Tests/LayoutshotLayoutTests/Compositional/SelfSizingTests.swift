import Foundation
import LayoutshotLayout
import Testing

struct SelfSizingTests {
    private let heights: [CGFloat] = [31, 50, 31, 69, 31]

    @Test func aCellWithNothingToMeasureKeepsItsEstimateAndWarnsOnce() throws {
        let fixture: LayoutFixture = try LayoutFixture(.rows(.estimated(44)), 2, 2).measures(320, 176)
        #expect(fixture.rules == ["estimate-unmeasured"])
    }

    @Test func onlyWhatIsAboveOrInTheViewIsMeasured() throws {
        // UIKit's content heights for this list, at the top and 500 down. Coming back gives the first again.
        let fixture = try LayoutFixture(.rows(.estimated(44), spacing: 3), 60, heights: heights)
        try fixture.measures(320, 2788).at(500).measures(320, 2778).at(0).measures(320, 2788)
        expectClose([try fixture.view.maximumOffset()], [2241])
    }

    @Test func aLongListOpensWithoutMeasuringTheRest() throws {
        let content = SampleContent([100_000, 100_000], heights: [48])
        _ = try LayoutFixture(CompositionalLayout(section: .rows(.estimated(44))), content).view.screen(
            at: ScrollPosition())
        #expect(content.measured.count == 10)
    }

    @Test func aCellThatItsSiblingPushesOutOfViewKeepsItsEstimate() throws {
        let pair = SectionLayout(group: .vertical(height: .estimated(44), subitems: [.item(), .item()]))
        try LayoutFixture(pair, 2, heights: [500]).measures(320, 544).at(21).measures(320, 1000)
    }

    @Test func insetsAreIgnoredOnTheEstimatedAxisOnly() throws {
        let group: LayoutItem = .vertical(height: .estimated(44), subitems: [.item(contentInsets: 6)])
        let fixture: LayoutFixture = try LayoutFixture(SectionLayout(group: group), 2, heights: heights).has([
            "cell 0.1": [6, 31, 308, 50]
        ])
        #expect(fixture.rules == ["insets-ignored"])
    }

    @Test func aRowIsAsTallAsItsTallestItemThatExists() throws {
        let group: LayoutItem = .horizontal(height: .estimated(60), subitems: .dividing(.item(), count: 2))
        try LayoutFixture(SectionLayout(group: group), 3, heights: heights)
            .has(["cell 0.0": [0, 0, 160, 31], "cell 0.2": [0, 50, 160, 31]]).measures(320, 81)
    }

    @Test func aGroupEstimatedAlongItsAxisHoldsOneRun() throws {
        let group: LayoutItem = .vertical(height: .estimated(900), subitems: [.item(), .item()], interItemSpacing: 5)
        try LayoutFixture(SectionLayout(group: group, interGroupSpacing: 3), 3, heights: heights).has([
            "cell 0.2": [0, 89, 320, 31]
        ])
    }

    @Test func countAlongTheEstimatedAxisTurnsSelfSizingOff() throws {
        let group: LayoutItem = .vertical(
            height: .estimated(88), subitems: .dividing(.item(), count: 2), interItemSpacing: 5)
        let fixture: LayoutFixture = try LayoutFixture(SectionLayout(group: group), 3, heights: heights).measures(
            320, 129.5)
        #expect(fixture.rules == ["estimate-has-no-effect"])
    }

    @Test func anAbsoluteGroupKeepsItsSize() throws {
        let group: LayoutItem = .horizontal(height: 40, subitems: [.item(height: .estimated(44))])
        try LayoutFixture(SectionLayout(group: group), 3, heights: heights).has(["cell 0.1": [0, 40, 320, 50]])
            .measures(
                320, 120)
    }

    @Test func estimatedWidthsWrapAsTheyAreMeasured() throws {
        let group: LayoutItem = .horizontal(height: 30, subitems: [.item(width: .estimated(200))], interItemSpacing: 10)
        try LayoutFixture(SectionLayout(group: group), 5, widths: [100, 60, 140, 250])
            .has(["cell 0.2": [180, 0, 140, 30], "cell 0.3": [0, 30, 250, 30], "cell 0.4": [0, 60, 100, 30]])
    }

    @Test func uniformSiblingsTakeTheLargest() throws {
        let item: LayoutItem = .item(height: .uniformAcrossSiblings(40))
        try LayoutFixture(
            SectionLayout(group: .horizontal(height: .estimated(40), subitems: .dividing(item, count: 2))), 4,
            heights: heights
        )
        .has(["cell 0.0": [0, 0, 160, 50], "cell 0.2": [0, 50, 160, 69]])
    }

    @Test func headersAndFootersPushTheContent() throws {
        var footer: BoundaryItem = .footer(height: .estimated(30))
        footer.preferredHeight = 68
        let section: SectionLayout = SectionLayout.rows(50).with {
            $0.boundarySupplementaryItems = [.header(height: .estimated(30)), footer]
        }
        try LayoutFixture(section, 1, heights: [28]).has([
            "cell 0.0": [0, 28, 320, 50], "footer 0.0": [0, 78, 320, 68],
        ])
    }

    @Test func anOrthogonalSectionIsMeasuredUpToItsOwnOffset() throws {
        let row = SectionLayout(
            group: .horizontal(width: 200, height: .estimated(10), subitems: [.item()]),
            orthogonalScrollingBehavior: .continuous)
        let fixture = try LayoutFixture(row, 5, 1, heights: heights)
        try fixture.has(["cell 1.0": [0, 50, 200, 31]]).at(0, sideways: 400).has(["cell 1.0": [0, 69, 200, 31]])
            .at(0).has(["cell 1.0": [0, 50, 200, 31]])
    }
}
