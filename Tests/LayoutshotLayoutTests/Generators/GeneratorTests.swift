import Foundation
import LayoutshotLayout
import Testing

struct GeneratorTests {
    private let size = CGSize(width: 40, height: 40)

    private func fixture(_ group: LayoutItem, items: Int, fields: [String: [Double]] = [:], axis: Axis = .vertical)
        throws
        -> LayoutFixture
    {
        try LayoutFixture(
            CompositionalLayout(section: SectionLayout(group: group), scrollDirection: axis),
            SampleContent([items], fields: fields))
    }

    @Test func masonryFillsTheShortestColumnAndTheFirstOnATie() throws {
        try fixture(
            .generated(Masonry(columns: 3, spacing: 10, extraHeight: 20)), items: 5,
            fields: ["aspectRatio": [0.5, 1, 1]]
        )
        .has(["cell 0.0": [0, 0, 100, 220], "cell 0.3": [110, 130, 100, 220], "cell 0.4": [220, 130, 100, 120]])
        .measures(320, 350)
    }

    @Test func masonryMakesRowsWhenItScrollsSideways() throws {
        try fixture(.generated(Masonry(columns: 2)), items: 3, fields: ["aspectRatio": [2, 1]], axis: .horizontal)
            .has(["cell 0.2": [240, 240, 480, 240]]).measures(720, 480)
    }

    @Test func radialStartsAtTheTopAndGoesClockwise() throws {
        try fixture(.generated(Radial(itemSize: size), height: 240), items: 4)
            .has(["cell 0.0": [140, 0, 40, 40], "cell 0.1": [240, 100, 40, 40], "cell 0.3": [40, 100, 40, 40]])
    }

    @Test func aPileHasItsFirstItemOnTopAndItsLastAtTheSpread() throws {
        let pile: LayoutFixture = try fixture(
            .generated(Pile(itemSize: size, center: CGPoint(x: 100, y: 100), spread: 50)), items: 5)
        try pile.shows(["cell 0.0": [80, 80, 40, 40]])
        let last: LayoutElement = try #require(try pile.element("cell 0.4")).attributes
        #expect(abs(hypot(last.center.x - 100, last.center.y - 100) - 50) < 0.5 && !last.transform.isIdentity)
        #expect(try pile.view.screen(at: ScrollPosition()).elements.map(\.id.item) == [4, 3, 2, 1, 0])
    }

    @Test func aWaveFollowsASine() throws {
        try fixture(.generated(Wave(amplitude: 100, wavelength: 200, itemSize: size, spacing: 10)), items: 4)
            .has(["cell 0.1": [240, 50, 40, 40], "cell 0.3": [40, 150, 40, 40]]).measures(320, 190)
    }

    @Test func scatterMapsFieldsOntoTheGroup() throws {
        let scatter = Scatter(y: Scatter.Scale("north", from: 10, to: 0), itemSize: size)
        try fixture(.generated(scatter, height: 140), items: 3, fields: ["x": [2, 3, 6], "north": [10, 5, 0]])
            .has(["cell 0.1": [70, 50, 40, 40], "cell 0.2": [280, 100, 40, 40]])
    }

    @Test func aGeneratedGroupSitsBesideOrdinaryItemsAndRepeats() throws {
        let masonry: LayoutItem = .generated(Masonry(columns: 2), width: 200, count: 2)
        try fixture(
            .horizontal(height: .estimated(50), subitems: [.item(width: 120, height: 60), masonry]), items: 6,
            fields: ["aspectRatio": [1, 1, 0.5, 1, 2, 1]]
        )
        .has(["cell 0.2": [220, 0, 100, 200], "cell 0.3": [0, 200, 120, 60], "cell 0.4": [120, 200, 100, 50]]).measures(
            320, 300)
    }

    @Test func aLengthThatTheGeneratorOverridesWarns() throws {
        #expect(try fixture(.generated(Masonry(), height: 300), items: 2).rules == ["no-effect"])
        #expect(try fixture(.generated(Masonry(), height: .estimated(300)), items: 2).rules.isEmpty)
    }

    @Test func badInputNamesTheSection() {
        expectRefusal("invalid-layout", "section 0: the aspectRatio of item 1") {
            try fixture(.generated(Masonry()), items: 2, fields: ["aspectRatio": [1, 0]])
        }
        expectRefusal("no-room", "columns") { try fixture(.generated(Masonry(columns: 9, spacing: 40)), items: 2) }
        expectRefusal("missing-field", "'x'") { try fixture(.generated(Scatter()), items: 2) }
        expectRefusal("invalid-layout", "frame 0") { try fixture(.generated(Wave(amplitude: .nan)), items: 2) }
    }
}
