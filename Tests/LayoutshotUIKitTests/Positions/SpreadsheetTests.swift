import Layoutshot
import LayoutshotUIKit
import Testing

/// Cells of 100 x 50, a section to a row, with the first row and column frozen. It comes to rest on a column.
private final class SheetLayout: UICollectionViewLayout {
    override var collectionViewContentSize: CGSize { CGSize(width: 1000, height: 1000) }

    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { true }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        (0..<200).compactMap { layoutAttributesForItem(at: IndexPath(item: $0 % 10, section: $0 / 10)) }
    }

    override func layoutAttributesForItem(at path: IndexPath) -> UICollectionViewLayoutAttributes? {
        guard let view = collectionView else { return nil }
        let attributes = UICollectionViewLayoutAttributes(forCellWith: path)
        attributes.frame = CGRect(x: path.item * 100, y: path.section * 50, width: 100, height: 50)
        if path.item == 0 { attributes.frame.origin.x = view.contentOffset.x + view.adjustedContentInset.left }
        if path.section == 0 { attributes.frame.origin.y = view.contentOffset.y + view.adjustedContentInset.top }
        return attributes
    }

    override func targetContentOffset(forProposedContentOffset offset: CGPoint, withScrollingVelocity: CGPoint)
        -> CGPoint
    {
        CGPoint(x: (offset.x / 100).rounded() * 100, y: offset.y)
    }
}

private final class SheetController: UICollectionViewController {
    override func viewDidLoad() {
        collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "cell")
    }

    override func numberOfSections(in collectionView: UICollectionView) -> Int { 20 }
    override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 10 }

    override func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
        view.dequeueReusableCell(withReuseIdentifier: "cell", for: path)
    }
}

@MainActor
struct SpreadsheetTests {
    private func sheet(safeArea: Insets = .zero) -> Scene {
        Scene.small(safeArea: safeArea, layout: .uikit { SheetLayout() }).with {
            $0.sections = Array(repeating: Section(items: 10), count: 20)
        }
    }

    private var app: Scene {
        Scene(
            device: Device(width: 300, height: 400),
            viewController: { SheetController(collectionViewLayout: SheetLayout()) })
    }

    @Test func anAppsLayoutFreezesItsOwnRowAndColumn() throws {
        for scene in [sheet(), app] {
            let frames = try scene.frames(at: 120, crossOffset: 230)
            expect(frames.warnings, equals: [])
            expect(frames.screen.cell(0)?.screenFrame, 0, 0, 100, 50)
            expect(frames.screen.cell(0, section: 4)?.screenFrame, 0, 80, 100, 50)
            expect(frames.screen.cell(4, section: 4)?.screenFrame, 170, 80, 100, 50)
        }
    }

    @Test func theSafeAreaInsetsBothAxes() throws {
        let scene = sheet(safeArea: Insets(leading: 40, trailing: 30))
        expect(try scene.frames().screen.cell(1, section: 1)?.screenFrame, 140, 50, 100, 50)
        expect(try scene.frames(crossOffset: .end).screen.cell(9, section: 1)?.screenFrame, 170, 50, 100, 50)
    }

    @Test func aFlingAcrossRestsWhereTheLayoutSays() throws {
        // It would coast about 330 points.
        let playback = try sheet().play(Timeline([.scroll(to: 70), .fling(velocity: 660).across()], fps: 10))
        let last = try playback.frame(at: playback.frameCount - 1)
        expect([last.offset, last.crossOffset], [70, 300])
    }

    @Test(arguments: [false, true])
    func anAppScrollsOnBothAxes(animated: Bool) throws {
        let step: Timeline.Step = .perform { (controller: SheetController) in
            controller.collectionView.setContentOffset(CGPoint(x: 250, y: 80), animated: animated)
        }
        let playback = try app.play(Timeline([.scroll(crossOffset: 40), step, .wait(0.1)], fps: 10))
        let last = try playback.frame(at: playback.frameCount - 1)
        expect([last.offset, last.crossOffset], [80, 250])
    }
}
