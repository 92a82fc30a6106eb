import Foundation
import LayoutshotLayout
import Testing

struct FlowLayoutTests {
    private func flow(_ width: CGFloat, _ height: CGFloat, _ change: (inout FlowLayout) -> Void = { _ in })
        -> FlowLayout
    {
        var layout = FlowLayout(itemSize: CGSize(width: width, height: height))
        change(&layout)
        return layout
    }

    private func mixed(_ sizes: [(CGFloat, CGFloat)], _ change: (inout FlowLayout) -> Void = { _ in }) throws
        -> LayoutFixture
    {
        var layout: FlowLayout = flow(50, 50, change)
        layout.sectionProvider = { _, _ in FlowSection(sizeForItem: { CGSize(width: sizes[$0].0, height: sizes[$0].1) })
        }
        return try LayoutFixture(layout, SampleContent([sizes.count]))
    }

    @Test func fullLinesAreJustifiedAndAShortOneKeepsTheColumns() throws {
        try LayoutFixture(flow(90, 40), SampleContent([5])).has([
            "cell 0.2": [230, 0, 90, 40], "cell 0.4": [115, 50, 90, 40],
        ])
        .measures(320, 90)
        try mixed([(90, 40), (90, 40)]).has(["cell 0.1": [115, 0, 90, 40]])
    }

    @Test func anExactFitStaysOnTheLine() throws {
        try LayoutFixture(flow(100, 40), SampleContent([3])).has(["cell 0.2": [220, 0, 100, 40]])
    }

    @Test func aMixedLastLineIsLeadingAndShortItemsAreCentredInTheirLine() throws {
        try mixed([(100, 40), (150, 80), (100, 40), (60, 40)])
            .has(["cell 0.0": [0, 20, 100, 40], "cell 0.1": [170, 0, 150, 80], "cell 0.3": [110, 90, 60, 40]])
    }

    @Test func aLoneItemIsCentredUnlessTwoCouldFit() throws {
        try LayoutFixture(flow(200, 40), SampleContent([1])).has(["cell 0.0": [60, 0, 200, 40]])
        try LayoutFixture(flow(100, 40), SampleContent([1])).has(["cell 0.0": [0, 0, 100, 40]])
        try mixed([(100, 40), (300, 40), (100, 40)]).has([
            "cell 0.0": [110, 0, 100, 40], "cell 0.2": [0, 100, 100, 40],
        ])
    }

    @Test func anOversizedItemIsCentredAtNegativeXWithAWarning() throws {
        let fixture: LayoutFixture = try LayoutFixture(flow(340, 40), SampleContent([1])).has([
            "cell 0.0": [-10, 0, 340, 40]
        ])
        #expect(fixture.rules == ["item-exceeds-container"])
    }

    @Test func originsRoundAndSizesDoNot() throws {
        try LayoutFixture(flow(99.5, 44.25), SampleContent([5])).has(["cell 0.4": [110.5, 54.5, 99.5, 44.25]]).measures(
            320, 98.5)
    }

    @Test func headersSpanTheViewAndAnEmptySectionKeepsItsInsets() throws {
        let layout: FlowLayout = flow(100, 40) {
            $0.sectionInset = 8
            $0.headerReferenceSize = CGSize(width: 1, height: 30)
            $0.sectionProvider = { section, _ in
                section == 0 ? FlowSection(footerReferenceSize: CGSize(width: 0, height: 20)) : nil
            }
        }
        try LayoutFixture(layout, SampleContent([0, 1]))
            .has([
                "header 0.0": [0, 0, 320, 30], "footer 0.0": [0, 46, 320, 20], "cell 1.0": [8, 104, 100, 40],
                "footer 1.0": [],
            ])
    }

    @Test func aPinnedHeaderStaysOverTheBottomInsetUntilPushed() throws {
        let layout: FlowLayout = flow(320, 100) {
            $0.sectionInset = Insets(bottom: 70)
            $0.headerReferenceSize = CGSize(width: 0, height: 30)
            $0.sectionHeadersPinToVisibleBounds = true
        }
        try LayoutFixture(layout, SampleContent([1, 9])).at(150).has(["header 0.0": [0, 150, 320, 30]]).at(190).has([
            "header 0.0": [0, 170, 320, 30]
        ])
    }

    @Test(arguments: [
        (FlowLayout.SectionInsetReference.fromContentInset, 5), (.fromSafeArea, 45), (.fromLayoutMargins, 61),
    ])
    func insetsAreMeasuredFromTheirReference(reference: FlowLayout.SectionInsetReference, x: CGFloat) throws {
        let layout: FlowLayout = flow(50, 50) {
            $0.sectionInset = Insets(leading: 5)
            $0.sectionInsetReference = reference
        }
        try LayoutFixture(layout, SampleContent([1]), safeArea: Insets(leading: 40)).has(["cell 0.0": [x, 0, 50, 50]])
    }

    @Test func aPinnedHeaderKeepsItsZIndex() throws {
        let layout: FlowLayout = flow(50, 50) {
            $0.headerReferenceSize = CGSize(width: 0, height: 30)
            $0.sectionHeadersPinToVisibleBounds = true
        }
        #expect(try LayoutFixture(layout, SampleContent([1])).element("header 0.0")?.attributes.zIndex == 10)
    }

    @Test func aHorizontalLayoutFillsColumns() throws {
        let layout: FlowLayout = flow(90, 200) {
            $0.scrollDirection = .horizontal
            $0.headerReferenceSize = CGSize(width: 44, height: 0)
        }
        try LayoutFixture(layout, SampleContent([3]))
            .has(["header 0.0": [0, 0, 44, 480], "cell 0.1": [44, 280, 90, 200], "cell 0.2": [144, 0, 90, 200]])
            .measures(234, 480)
    }

    @Test func aSingleRowOfMixedWidthsIsSpacedAsItems() throws {
        let sideways: (inout FlowLayout) -> Void = {
            $0.scrollDirection = .horizontal
            $0.minimumInteritemSpacing = 4
        }
        try mixed([(60, 400), (80, 400)], sideways).has(["cell 0.1": [64, 40, 80, 400]])
        try mixed([(60, 400), (60, 400)], sideways).has(["cell 0.1": [70, 40, 60, 400]])
    }

    @Test func selfSizingLinesAreMixed() throws {
        try LayoutFixture(
            flow(50, 50) { $0.estimatedItemSize = FlowLayout.automaticSize },
            SampleContent([4], heights: [30], widths: [140])
        )
        .has(["cell 0.1": [180, 0, 140, 30], "cell 0.3": [150, 40, 140, 30]])
    }

    @Test func decorationsGoBehindTheSectionOrAcrossEachLine() throws {
        let layout: FlowLayout = flow(140, 40) {
            $0.sectionInset = 10
            $0.decorationItems = [DecorationItem(), DecorationItem("shelf", repeatsPerGroup: true)]
        }
        try LayoutFixture(layout, SampleContent([3])).has([
            "background 0.0": [0, 0, 320, 110], "shelf 0.1": [0, 60, 320, 40],
        ])
    }

    @Test func aFlingMayRestWithACellCentred() throws {
        let view: ScrollView = try LayoutFixture(
            flow(200, 400) {
                $0.scrollDirection = .horizontal
                $0.snapsToCenter = true
            }, SampleContent([9])
        ).view
        expectClose([try view.restingOffset(proposed: 400, velocity: 900, from: ScrollPosition())], [520 - 160])
    }

    @Test func sizesMustBeUsable() {
        expectRefusal("invalid-layout", "itemSize") { try LayoutFixture(flow(0, 40), SampleContent([1])) }
        expectRefusal("invalid-layout", "item 1") { try mixed([(10, 10), (-1, 10)]) }
        expectRefusal("invalid-layout", "item 1") { try mixed([(10, 10), (10, .nan)]) }
        expectRefusal("no-room", "no room") {
            try LayoutFixture(flow(10, 10) { $0.sectionInset = 160 }, SampleContent([1]))
        }
    }
}
