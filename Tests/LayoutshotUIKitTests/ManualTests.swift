import Layoutshot
import LayoutshotUIKit
import Testing

@testable import SampleApp

/// The examples of docs/uikit.md.
@MainActor
struct ManualTests {
    @Test func aSceneWithADelegate() throws {
        let scene = Scene(
            layout: .uikit { view in
                let layout = WaterfallLayout()
                layout.delegate = view.keep(PhotoHeights())
                view.contentInset.left = 13
                return layout
            },
            sections: [Section(cell: .placeholderImage.cornerRadius(12), items: 30)])
        expect(try scene.frames().screen.cell(1)?.screenFrame, 208, 59, 185, 200)
    }

    @Test func aViewOutsideAScene() throws {
        let width: CGFloat? = try Scene(device: .iPadAir).runUIKit {
            let view: UICollectionView = .init(frame: UIScreen.main.bounds, collectionViewLayout: WaterfallLayout())
            view.setItemCounts([30])
            return view.layoutAttributesForItem(at: IndexPath(item: 0, section: 0))?.size.width
        }.value
        expect(width, equals: 197.5)
    }
}
