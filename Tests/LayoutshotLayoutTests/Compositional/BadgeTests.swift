import Foundation
import LayoutshotLayout
import Testing

struct BadgeTests {
    private func fixture(_ badge: SupplementaryItem, items: Int = 1, heights: [CGFloat] = []) throws -> LayoutFixture {
        let item: LayoutItem = .item(contentInsets: 10, supplementaryItems: [badge])
        return try LayoutFixture(
            SectionLayout(group: .horizontal(height: 100, subitems: .dividing(item, count: 2))), items, heights: heights
        )
    }

    private static let anchors: [(LayoutAnchor, LayoutAnchor?, CGFloat, CGFloat)] = [
        (LayoutAnchor([.top, .trailing]), nil, 130, 10),
        (LayoutAnchor([.top, .trailing], fractionalOffset: CGPoint(x: 0.5, y: -1)), nil, 140, -10),
        (LayoutAnchor(.leading, absoluteOffset: CGPoint(x: 5, y: 5)), nil, 15, 45),
        (LayoutAnchor([]), nil, 70, 40),
        (LayoutAnchor([.leading, .trailing, .bottom]), nil, 70, 70),
        (
            LayoutAnchor([.top, .trailing]), LayoutAnchor([.bottom, .leading], absoluteOffset: CGPoint(x: 3, y: 4)),
            153, -6
        ),
    ]

    @Test(arguments: anchors)
    func anchorsPickPointsOnTheInsetFrame(container: LayoutAnchor, own: LayoutAnchor?, x: CGFloat, y: CGFloat) throws {
        try fixture(SupplementaryItem("badge", width: 20, height: 20, containerAnchor: container, itemAnchor: own))
            .has(["badge 0.0": [x, y, 20, 20]]).measures(320, 100)
    }

    @Test func aBadgeIsSizedAgainstItsCellAndShowsItsFields() throws {
        let badge = SupplementaryItem(
            "badge", width: .fractionalWidth(0.5), height: .estimated(9),
            containerAnchor: LayoutAnchor([.top, .leading]))
        let fixture: LayoutFixture = try fixture(badge, items: 3, heights: [12, 14, 16]).has([
            "badge 0.2": [10, 110, 70, 16], "badge 0.3": [],
        ])
        #expect(try fixture.element("badge 0.2")?.attributes.contentItem == 2)
    }

    @Test func aGroupsBadgeHasTheGroupsNumberAndIsPlacedAsForAFullGroup() throws {
        let side = SupplementaryItem(
            "side", width: .fractionalWidth(0.1), height: 60, containerAnchor: LayoutAnchor(.trailing))
        let group: LayoutItem = .horizontal(
            width: 200, height: 80, subitems: .dividing(.item(), count: 4), supplementaryItems: [side])
        try LayoutFixture(SectionLayout(group: group), 5).has(["side 0.1": [168, 90, 32, 60]])
    }
}
