import Layoutshot
import LayoutshotUIKit
import Testing

@testable import SampleApp

struct ChatTests {
    /// Messages are 92 and 42 high in turn, and 8 apart.
    private let scene: Scene = Scene.small(layout: .uikit { ChatLayout() }).with {
        $0.sections = [Section(items: Items(cycle: [["cell": "long"], ["cell": "short"]], count: 60))]
        $0.templates = ["long": .box.height(92), "short": .box.height(42)]
    }

    @Test func onlyWhatHasBeenReachedIsMeasured() throws {
        let screen: Screen = try scene.frames().screen
        expect(screen.cell(4)?.frame, 0, 300, 300, 92)
        // Nine estimates fitted the view at first: 5 x 100 + 4 x 50 + 51 x 48 - 8.
        expect(screen.contentSize.height, equals: 3140)
    }

    @Test func everythingAboveAnOffsetIsMeasured() throws {
        expect(try scene.frames(at: 3000).screen.cell(40)?.screenFrame, 0, 0, 300, 92)
        expect(try scene.frames(at: .bottom).screen.cell(59)?.screenFrame, 0, 358, 300, 42)
        expect(try scene.frames(at: .item(section: "0", item: "50")).screen.position.offset, equals: 25 * 150)
    }

    @Test func updatesUseTheLayoutsOwnInitialAndFinalAttributes() throws {
        let update = BatchUpdate(
            delete: [ItemPath(section: 0, item: 0), ItemPath(section: 0, item: 59)],
            insert: [BatchUpdate.Insertion(["cell": "short"], at: ItemPath(section: 0, item: 1))])
        let playback: Playback = try scene.play(Timeline([.update(update, duration: 1, curve: .linear)], fps: 2))
        let halfway: [Screen] = try playback.frame(at: 1).screens
        expect(halfway[0].cell(0)?.screenFrame, 37.5, 11.5, 225, 69)
        // The layout is asked before the new cell is sized, so that starts from the estimate of 40.
        expect(halfway[1].cell(1)?.screenFrame, 150, 50, 300, 41)
        expect(halfway[1].cell(1)?.attributes.alpha, equals: 0.5)
        expect(halfway[1].cell(0)?.screenFrame, 0, 50, 300, 42)
    }

    @Test func aLayoutMayAdjustTheOffsetInEveryInvalidation() throws {
        let offset = try Scene().runUIKit {
            let view = UICollectionView(frame: UIScreen.main.bounds, collectionViewLayout: RestoringLayout())
            view.setItemCounts([200])
            view.layoutIfNeeded()
            (view.collectionViewLayout as? RestoringLayout)?.wanted = 300
            view.collectionViewLayout.invalidateLayout()
            return view.contentOffset.y
        }.value
        expect([offset], [300])
    }
}

/// Goes back to a position, as a chat does after it has loaded older messages.
private final class RestoringLayout: UICollectionViewFlowLayout {
    var wanted: CGFloat?

    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { true }

    override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
        if let wanted, let collectionView {
            context.contentOffsetAdjustment.y = wanted - collectionView.contentOffset.y
        }
        super.invalidateLayout(with: context)
    }
}
