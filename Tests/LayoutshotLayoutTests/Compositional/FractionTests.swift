import Foundation
import LayoutshotLayout
import Testing

/// What a fraction refers to, and how lengths meet pixels.
struct FractionTests {
    private let half = SectionLayout(
        group: .horizontal(height: .fractionalHeight(0.5), subitems: [.item()]))

    @Test func theSafeAreaComesOffAcrossTheScrollAxisOnly() throws {
        let safeArea = Insets(top: 50, leading: 30, bottom: 20, trailing: 10)
        let fixture = try LayoutFixture(
            CompositionalLayout(section: half), SampleContent([3]), safeArea: safeArea)
        try fixture.has(["cell 0.0": [30, 0, 280, 240]]).shows(["cell 0.0": [30, 50, 280, 240]]).measures(320, 720)
        expectClose([try fixture.view.maximumOffset()], [720 + 70 - 480])
    }

    @Test(arguments: [
        (ContentInsetsReference.none, 0), (.automatic, 30), (.layoutMargins, 50), (.readableContent, 164),
    ])
    func theReferenceNarrowsTheContainer(reference: ContentInsetsReference, inset: CGFloat) throws {
        let layout = CompositionalLayout(
            section: half.with { $0.contentInsetsReference = reference })
        try LayoutFixture(layout, SampleContent([1]), width: 1000, safeArea: Insets(horizontal: 30, vertical: 0))
            .has(["cell 0.0": [inset, 0, 1000 - 2 * inset, 240]])
    }

    @Test func anOrdinaryGroupLosesTheSideInsetsAndAnOrthogonalOneTheOthers() throws {
        let inset: SectionLayout = half.with { $0.contentInsets = 20 }
        try LayoutFixture(inset, 1).has(["cell 0.0": [20, 20, 280, 240]])
        try LayoutFixture(inset.with { $0.orthogonalScrollingBehavior = .continuous }, 1).has([
            "cell 0.0": [20, 20, 320, 220]
        ])
    }

    @Test func aHorizontalLayoutSwapsTheAxes() throws {
        let section = SectionLayout(group: .vertical(subitems: [.item()]), contentInsets: 20)
        try LayoutFixture(CompositionalLayout(section: section, scrollDirection: .horizontal), SampleContent([2]))
            .has(["cell 0.1": [340, 20, 320, 440]]).measures(680, 480)
    }

    @Test func aChildRefersToItsParentLessTheParentsInsets() throws {
        let group: LayoutItem = .horizontal(
            height: 100, subitems: [.item(width: .fractionalWidth(0.5))], contentInsets: 10)
        try LayoutFixture(SectionLayout(group: group), 2).has(["cell 0.1": [160, 10, 150, 80]])
    }

    @Test func spacingAlsoShrinksAHeightThatFollowsTheWidth() throws {
        let item: LayoutItem = .item(height: .fractionalWidth(0.25))
        let group: LayoutItem = .horizontal(height: 80, subitems: .dividing(item, count: 4), interItemSpacing: 16)
        try LayoutFixture(SectionLayout(group: group), 4, width: 355, scale: 3).has([
            "cell 0.3": [278, 0, 76.667, 76.667]
        ])
    }

    @Test func aFractionOfAnEstimatedParentIsAFractionOfTheEstimate() throws {
        let fixture = try LayoutFixture(
            SectionLayout(
                group: .vertical(height: .estimated(1000), subitems: [.item(height: .fractionalHeight(0.25))])), 2)
        try fixture.has(["cell 0.1": [0, 250, 320, 250]])
        #expect(fixture.rules == ["estimate-has-no-effect"])
    }

    @Test func fractionsAreFlooredAndNobodyGetsTheRemainder() throws {
        let group: LayoutItem = .horizontal(
            height: .fractionalWidth(0.2), subitems: [.item(width: .fractionalWidth(0.2))])
        try LayoutFixture(SectionLayout(group: group), 10, width: 393, scale: 3).has([
            "cell 0.9": [313.333, 78.333, 78.333, 78.333]
        ])
    }

    @Test func absoluteLengthsAddUpExactlyWhileFramesRound() throws {
        try LayoutFixture(SectionLayout(group: .vertical(height: 282.9375, subitems: [.item(height: 282.9375)])), 8)
            .has([
                "cell 0.7": [0, 1980.5, 320, 283]
            ]).measures(320, 2263.5)
    }

    @Test func theProviderSeesTheContainerAndTheTraits() throws {
        let layout = CompositionalLayout { index, environment in
            .rows(.absolute(environment.containerSize.width / 10 + environment.traits.scale + CGFloat(index)))
        }
        try LayoutFixture(layout, SampleContent([1, 1]), safeArea: Insets(leading: 20)).has([
            "cell 1.0": [20, 32, 300, 33]
        ])
    }
}
