import Foundation
import LayoutshotLayout
import Testing

struct ScrollViewTests {
    private func carousel(_ effects: Effects, direction: LayoutDirection = .leftToRight) throws -> LayoutFixture {
        let section = SectionLayout(
            group: .horizontal(width: 160, height: 100, subitems: [.item()]), orthogonalScrollingBehavior: .continuous,
            effects: effects)
        return try LayoutFixture(
            CompositionalLayout(section: section), SampleContent([6]), traits: Traits(direction: direction))
    }

    @Test func effectsAreLinearOnTheAbsoluteDistanceAndHoldBeyondTheEnds() throws {
        let fixture: LayoutFixture = try carousel([
            .init(at: 0.5, scale: 0.5, alpha: 0.2, zIndex: 0), .init(at: 0, scale: 1, alpha: 1, zIndex: 10),
        ])
        try fixture.shows([
            "cell 0.0": [20, 12.5, 120, 75], "cell 0.1": [180, 12.5, 120, 75], "cell 0.3": [520, 25, 80, 50],
        ])
        let cell: LayoutElement = try #require(try fixture.element("cell 0.0")).attributes
        expectClose([CGFloat(cell.alpha), CGFloat(cell.zIndex)] + cell.frame.parts, [0.6, 5, 0, 0, 160, 100])
    }

    @Test func aNegativeKeyMakesTheCurveSignedAndRightToLeftMirrorsIt() throws {
        let effects: Effects = [
            .init(at: -0.5, translateX: -20, translateY: 8), .init(at: 0.5, translateX: 20, translateY: -8),
        ]
        try carousel(effects).shows(["cell 0.0": [-10, 4, 160, 100], "cell 0.1": [170, -4, 160, 100]])
        try carousel(effects, direction: .rightToLeft).shows(["cell 0.0": [170, 4, 160, 100]]).has([
            "cell 0.0": [0, 0, 160, 100]
        ])
    }

    @Test func aPropertyThatAKeyLeavesOutIsPlainThere() throws {
        // The cell is a quarter of the view from the centre, so halfway between the keys.
        let cell: ScreenElement = try #require(
            try carousel([.init(at: 0, scale: 1.5), .init(at: 0.5, alpha: 0.6)]).element("cell 0.0"))
        expectClose([cell.screenFrame.width, CGFloat(cell.attributes.alpha)], [200, 0.8])
    }

    @Test func rotationsTurnAboutTheCentre() throws {
        try carousel([.init(at: 0, rotation: 90)]).shows(["cell 0.0": [30, -30, 100, 160]])
        // The edges are 80 cos 30 from the centre and 40 nearer or further, seen from 500.
        let near: CGFloat = 500 / 460
        let far: CGFloat = 500 / 540
        try carousel([.init(at: 0, rotationY: 30)]).shows([
            "cell 0.0": [80 - 69.282 * near, 50 - 50 * near, 69.282 * (near + far), 100 * near]
        ])
    }

    @Test func positionsSnapToPixelsAndClamp() throws {
        let view: ScrollView = try LayoutFixture(.rows(100), 10).view
        let offsets: [CGFloat] = try [-5, 10.3, 9999].map { try view.clamped(ScrollPosition(offset: $0)).offset }
        expectClose(offsets, [0, 10.5, 520])
        #expect(
            try carousel([]).view.clamped(ScrollPosition(sectionOffsets: [0: 9999, 4: 1])).sectionOffsets == [0: 640])
    }

    @Test func anItemComesToRestBelowThePinnedHeaderHoweverWrongTheEstimate() throws {
        let section: SectionLayout = SectionLayout.rows(.estimated(5)).with {
            $0.boundarySupplementaryItems = [.header(height: 30, pinned: true)]
        }
        let view: ScrollView = try LayoutFixture(section, 500, heights: [100]).view
        expectClose([try view.position(showingSection: 0, item: 300).offset], [30_000])
        expectRefusal("no-such-item", "no item 500") { try view.position(showingSection: 0, item: 500) }
    }

    @Test func theWholeContentHasEverythingMeasuredAndNothingPinned() throws {
        let section: SectionLayout = SectionLayout.rows(.estimated(5)).with {
            $0.boundarySupplementaryItems = [.footer(height: 30, pinned: true)]
        }
        let screen: Screen = try LayoutFixture(section, 20, heights: [100]).view.wholeContent()
        expectClose(
            [screen.size.height] + (screen[.supplementary("footer", section: 0)]?.screenFrame.parts ?? []),
            [2030, 0, 2000, 320, 30])
    }

    @Test func aPinnedHeaderFollowsALargeTitleAsItCollapses() throws {
        var container = Container(size: CGSize(width: 320, height: 480), safeArea: Insets(top: 150))
        container.collapsingTopInset = 52
        let section: SectionLayout = SectionLayout.rows(100).with {
            $0.boundarySupplementaryItems = [.header(height: 30, pinned: true)]
        }
        let view = try ScrollView(
            layout: CompositionalLayout(section: section),
            context: LayoutContext(container: container, itemCounts: [20]))
        let tops: [CGFloat] = try [20, 300].compactMap {
            try view.screen(at: ScrollPosition(offset: $0)).elements.last?.screenFrame.minY
        }
        expectClose(tops, [130, 98])
    }

    @Test func guidesOutlineSectionsAndGroupsInTheViewport() throws {
        let view: ScrollView = try LayoutFixture(SectionLayout.rows(400).with { $0.contentInsets = 10 }, 3).view
        let guides: [LayoutGuide] = try view.guides(on: view.screen(at: ScrollPosition(offset: 450)))
        expectClose(guides.flatMap { [CGFloat($0.depth), $0.frame.minY] }, [0, -450, 1, -40, 1, 360])
    }
}
