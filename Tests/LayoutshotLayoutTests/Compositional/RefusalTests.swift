import Foundation
import LayoutshotLayout
import Testing

struct RefusalTests {
    private func fixture(_ group: LayoutItem, insets: Insets = .zero) throws -> Screen {
        try LayoutFixture(SectionLayout(group: group, contentInsets: insets), 3).view.screen(at: ScrollPosition())
    }

    @Test(arguments: [
        LayoutDimension.absolute(-1), .estimated(-1), .absolute(.nan), .fractionalWidth(.infinity),
        .absolute(2e9),
    ])
    func aDimensionMustBeFiniteAndNotNegative(dimension: LayoutDimension) {
        expectRefusal("invalid-layout", "a height") { try fixture(.horizontal(height: dimension, subitems: [.item()])) }
    }

    @Test func aGroupMustHoldSomething() {
        expectRefusal("invalid-layout", "holds nothing") { try fixture(.horizontal(subitems: [])) }
        expectRefusal("invalid-layout", "holds nothing") { try fixture(.custom(frames: [])) }
        expectRefusal("invalid-layout", "count") { try fixture(.horizontal(subitems: .dividing(.item(), count: 0))) }
        expectRefusal("invalid-layout", "plain item") { try fixture(.item()) }
        expectRefusal("invalid-layout", "no layout") {
            try LayoutFixture(CompositionalLayout(), SampleContent([0, 1]))
        }
    }

    @Test func thereMustBeRoom() {
        expectRefusal("no-room", "160 + 160") {
            try fixture(.horizontal(subitems: [.item()]), insets: Insets(horizontal: 160, vertical: 0))
        }
        expectRefusal("no-room", "no room for 5") {
            try fixture(.horizontal(subitems: .dividing(.item(), count: 5), interItemSpacing: 80))
        }
        expectRefusal("no-room", "group's height") {
            try fixture(.horizontal(height: 20, subitems: [.item()], contentInsets: 10))
        }
    }

    @Test func aKindMayComeOnlyOnce() {
        let badged: LayoutItem = .item(
            width: 50, supplementaryItems: [SupplementaryItem("badge", containerAnchor: LayoutAnchor([]))])
        expectRefusal("duplicate-element-kind", "'badge'") { try fixture(.horizontal(subitems: [badged, badged])) }
    }

    @Test func groupsThatWouldNeverEndHitALimit() {
        expectRefusal("limit", "100000") { try fixture(.horizontal(subitems: [.item(width: .fractionalWidth(1e-9))])) }
        expectRefusal("limit", "100000") {
            try fixture(.horizontal(subitems: [.item(width: 10)], interItemSpacing: -10))
        }
        let doubled: LayoutItem = (0..<40).reduce(.item()) { inner, _ in .vertical(subitems: [inner, inner]) }
        expectRefusal("limit", "100000") { try fixture(doubled) }
    }

    @Test func countsAndOffsetsAreChecked() {
        expectRefusal("limit", "-1 items") { try LayoutFixture(.rows(10), -1) }
        expectRefusal("limit", "items") { try LayoutFixture(.rows(10), 5, .max) }
        expectRefusal("invalid-offset", "not finite") {
            try LayoutFixture(.rows(10), 5).view.screen(at: ScrollPosition(offset: .nan))
        }
        expectRefusal("limit", "100000") {
            try LayoutFixture(.rows(10, spacing: -10), 1_000_000).view.screen(at: ScrollPosition())
        }
    }
}
