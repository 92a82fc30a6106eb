import Foundation
import LayoutshotLayout
import Testing

struct OrthogonalTests {
    /// Five groups 240 wide and 12 apart, inside insets of 16: the row is 1248 long in an inner view of 288.
    private func row(_ behavior: OrthogonalScrollingBehavior) -> SectionLayout {
        SectionLayout(
            group: .horizontal(width: 240, height: 120, subitems: [.item()]), contentInsets: 16, interGroupSpacing: 12,
            orthogonalScrollingBehavior: behavior, boundarySupplementaryItems: [.header(height: 20)],
            decorationItems: [DecorationItem()])
    }

    @Test func framesStayPutWhileTheRowScrollsUnderItsHeader() throws {
        try LayoutFixture(row(.continuous), 5, 5).at(0, sideways: 200).has(["cell 0.1": [268, 36, 240, 120]])
            .shows(["cell 0.1": [68, 36, 240, 120], "cell 1.1": [268, 208, 240, 120]])
            .shows(["header 0.0": [16, 0, 288, 20], "background 0.0": [0, 0, 320, 172]])
    }

    @Test(
        arguments: [
            (OrthogonalScrollingBehavior.continuous, [0, 288, 576, 864, 960]), (.paging, [0, 288, 576, 864, 960]),
            (.continuousGroupLeadingBoundary, [0, 252, 504, 756, 960]), (.groupPaging, [0, 252, 504, 756, 960]),
            (.groupPagingCentered, [0, 252, 504, 756, 1008]),
        ] as [(OrthogonalScrollingBehavior, [CGFloat])])
    func eachBehaviourHasItsRestingPlaces(behavior: OrthogonalScrollingBehavior, pages: [CGFloat]) throws {
        let scroller: SectionScroller = try #require(try LayoutFixture(row(behavior), 5).view.scroller(inSection: 0))
        expectClose(
            (0..<scroller.pageCount).map(scroller.offset(ofPage:)) + [scroller.maximumOffset], pages + [pages[4]])
        #expect([-50, 300, 700, 5000].map(scroller.page(nearestTo:)) == [0, 1, pages[3] == 864 ? 2 : 3, 4])
    }

    @Test func centredGroupsAreCentredAtBothEnds() throws {
        try LayoutFixture(row(.groupPagingCentered), 5).shows(["cell 0.0": [40, 36, 240, 120]])
            .at(0, sideways: 1008).shows(["cell 0.4": [40, 36, 240, 120]])
    }

    @Test func aHorizontalLayoutsRowsScrollVertically() throws {
        let section = SectionLayout(
            group: .vertical(height: 100, subitems: [.item()]), orthogonalScrollingBehavior: .groupPaging)
        try LayoutFixture(CompositionalLayout(section: section, scrollDirection: .horizontal), SampleContent([9, 1]))
            .at(
                20, sideways: 100
            )
            .shows(["cell 0.2": [-20, 100, 320, 100], "cell 1.0": [300, 0, 320, 100]])
    }

    @Test func theHandlerSeesVisibleCellsFirstAndTheRowsOffset() throws {
        let section: SectionLayout = row(.continuous).with {
            $0.visibleItemsHandler = { items, context in
                guard items.map(\.id.description) == ["cell 0.1", "cell 0.2", "header 0.0"] else { return }
                items[0].transform = .scale(0.5)
                items[0].alpha = Double(context.offset.x / 1000)
                items[1].isHidden = true
            }
        }
        let screen: Screen = try LayoutFixture(section, 5).view.screen(at: ScrollPosition(sectionOffsets: [0: 300]))
        let cell: ScreenElement = try #require(screen[.cell(section: 0, item: 1)])
        expectClose(cell.screenFrame.parts + [cell.attributes.alpha].map { CGFloat($0) }, [28, 66, 120, 60, 0.3])
        #expect(screen[.cell(section: 0, item: 2)] == nil)
    }

    @Test func goingToAnItemScrollsItsRowToo() throws {
        let view: ScrollView = try LayoutFixture(row(.groupPaging), 5, 5, 5, 5, 5, 5).view
        #expect(try view.position(showingSection: 1, item: 2) == ScrollPosition(offset: 208, sectionOffsets: [1: 504]))
    }
}
