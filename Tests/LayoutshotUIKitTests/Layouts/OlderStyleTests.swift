import Layoutshot
import LayoutshotUIKit
import Testing

@testable import SampleApp

struct OlderStyleTests {
    @Test func theViewInvalidatesThroughThePlainMethod() throws {
        try Scene().runUIKit {
            let view: UICollectionView = .small(CachedColumnsLayout(), counts: [2])
            view.setItemCounts([20])
            expect(view.layoutAttributesForItem(at: [0, 3])?.frame, 150, 100, 150, 100)
            view.frame.size.width = 500
            expect(view.layoutAttributesForItem(at: [0, 3])?.frame, 250, 100, 250, 100)
            view.scrollRectToVisible(CGRect(x: 0, y: 600, width: 10, height: 50), animated: false)
            expect(view.contentOffset.y, equals: 250)
        }
    }

    @Test func aLayoutIsNotInvalidatedBeforeItHasCounts() throws {
        expect(
            try Scene.small(4, layout: .uikit { CachedColumnsLayout() }).frames().screen.cell(3)?.frame, 150, 100, 150,
            100)
    }

    @Test func aPortKeepsItsCSpellings() throws {
        try Scene().runUIKit {
            let layout = PortedTilesLayout()
            let view: UICollectionView = .small(layout, counts: [3])
            expect(
                layout.journal, equals: ["{{150, 0}, {150, 100}}", "{{0, 0}, {150, 44.5}}", "{{0, 44.5}, {150, 30}}"])
            view.semanticContentAttribute = .forceLeftToRight
            view.reloadData()
            view.layoutIfNeeded()
            expect(layout.journal.last, equals: "{{150, 44.5}, {150, 30}}")
            expect(PortedTilesLayout.Backdrop().layer is CAGradientLayer, equals: true)
        }
    }

    @Test func aDecorationThatIsRegisteredInPrepareWarns() throws {
        final class Shelved: RowsLayout {
            override func prepare() { register(UICollectionReusableView.self, forDecorationViewOfKind: "shelf") }
        }
        expect(try Scene.small(3, layout: .uikit { Shelved() }).warningRules(), equals: ["uikit-no-effect"])
    }

    @Test func aCarouselFindsItsMiddleThroughTheSuperview() throws {
        let frames: Frames = try Scene.small(9, layout: .uikit { FadingCardsLayout() }).frames()
        expect(frames.screen.cell(0)?.screenFrame, 100, 0, 100, 400)
        let alphas: [Double?] = [0, 1].map { frames.screen.cell($0)?.attributes.alpha }
        expect(alphas, equals: [1, 0.75])
        expect(frames.warnings.map(\.message), equals: ["Attributes.anchorPoint has no effect here"])
    }
}
