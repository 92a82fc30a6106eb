import Layoutshot
import LayoutshotPixels
import LayoutshotUIKit
import TestSupport
import Testing

/// Three columns of 100 x 100, with a colour for each item. It reads its model by index, so a wrong question traps.
private class Tiles: UICollectionViewController, UICollectionViewDelegateFlowLayout {
    var colors: [[UIColor]] = [[.red, .green, .blue, .yellow], [.cyan, .magenta]]
    var log: [String] = []
    var refused: Set<IndexPath> = []

    override func viewDidLoad() {
        collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "tile")
        (collectionViewLayout as? UICollectionViewFlowLayout)?.minimumLineSpacing = 0
        (collectionViewLayout as? UICollectionViewFlowLayout)?.minimumInteritemSpacing = 0
    }

    override func numberOfSections(in view: UICollectionView) -> Int { colors.count }
    override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        colors[section].count
    }

    override func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
        let cell = view.dequeueReusableCell(withReuseIdentifier: "tile", for: path)
        cell.backgroundColor = colors[path.section][path.item]
        return cell
    }

    func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt path: IndexPath)
        -> CGSize
    {
        _ = colors[path.section][path.item]
        return CGSize(width: 100, height: 100)
    }

    override func collectionView(_ view: UICollectionView, shouldSelectItemAt path: IndexPath) -> Bool {
        !refused.contains(path)
    }
    override func collectionView(_ view: UICollectionView, didSelectItemAt path: IndexPath) {
        log.append("+\(path.item)")
    }
    override func collectionView(_ view: UICollectionView, didDeselectItemAt path: IndexPath) {
        log.append("-\(path.item)")
    }
    override func collectionView(_ view: UICollectionView, canMoveItemAt path: IndexPath) -> Bool {
        !refused.contains(path)
    }

    override func collectionView(_ view: UICollectionView, moveItemAt source: IndexPath, to destination: IndexPath) {
        log.append("\(source) to \(destination)")
        colors[destination.section].insert(colors[source.section].remove(at: source.item), at: destination.item)
    }

    override func collectionView(
        _ view: UICollectionView, targetIndexPathForMoveFromItemAt original: IndexPath,
        toProposedIndexPath proposed: IndexPath
    ) -> IndexPath { refused.contains(proposed) ? original : proposed }

    override func collectionView(
        _ view: UICollectionView, contextMenuConfigurationForItemAt path: IndexPath, point: CGPoint
    )
        -> UIContextMenuConfiguration?
    {
        log.append("menu at \(Int(point.x)), \(Int(point.y))")
        guard !refused.contains(path) else { return nil }
        return UIContextMenuConfiguration(actionProvider: { [unowned self] _ in
            let delete = UIAction(title: "Delete", attributes: .destructive) { [unowned self] _ in
                colors[path.section].remove(at: path.item)
                view.deleteItems(at: [path])
            }
            return UIMenu(children: [
                UIAction(title: "Secret", attributes: .hidden) { _ in },
                UIDeferredMenuElement { provide in provide([UIAction(title: "Copy") { _ in }]) },
                UIMenu(options: .displayInline, children: [UIMenu(title: "More", children: [delete])]),
            ])
        })
    }
}

private final class LiftingLayout: UICollectionViewFlowLayout {
    var log: [String] = []

    override func layoutAttributesForInteractivelyMovingItem(at path: IndexPath, withTargetPosition position: CGPoint)
        -> UICollectionViewLayoutAttributes
    {
        let attributes = super.layoutAttributesForInteractivelyMovingItem(at: path, withTargetPosition: position)
        attributes.transform = CGAffineTransform(scaleX: 1.2, y: 1.2)
        return attributes
    }

    override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
        if let old = context.previousIndexPathsForInteractivelyMovingItems?.first,
            let new = context.targetIndexPathsForInteractivelyMovingItems?.first, old != new
        {
            log.append("\(old.item) to \(new.item)")
        }
        super.invalidateLayout(with: context)
    }
}

@MainActor
final class AppGestureTests {
    /// The screen that was made last.
    private var tiles: Tiles?

    private func scene(
        layout: @autoclosure @escaping @MainActor () -> UICollectionViewLayout = UICollectionViewFlowLayout(),
        _ setUp: @escaping @MainActor (Tiles) -> Void = { _ in }
    ) -> Scene {
        Scene(device: Device(width: 300, height: 400, safeArea: .zero)) { [self] () -> UIViewController in
            let made = Tiles(collectionViewLayout: layout())
            setUp(made)
            tiles = made
            return made
        }
    }

    private func path(_ item: Int, section: Int = 0) -> ItemPath { ItemPath(section: section, item: item) }

    private func last(_ scene: Scene, _ steps: Timeline.Step...) throws -> AnimationFrame {
        let playback = try scene.play(Timeline(steps, fps: 5))
        return try playback.frame(at: playback.frameCount - 1)
    }

    /// The colour in the middle of each of some tiles, counted across the rows.
    private func colors(of scene: Scene, _ timeline: Timeline, frame: Int, tiles: [Int]) throws -> [UInt32] {
        let bitmap = try Bitmap(decoding: scene.render(frame: frame, of: timeline).data)
        return tiles.map { bitmap[100 + 200 * ($0 % 3), 100 + 200 * ($0 / 3)] & 0xFF_FFFF }
    }

    @Test func aKeyTellsTheDelegateAndPassesOverWhatItRefuses() throws {
        let frame = try last(scene { $0.refused = [[0, 1]] }, .key(.down), .key(.right))
        #expect(frame.selection == [.cell(section: 0, item: 2)])
        #expect(tiles?.log == ["+0", "-0", "+2"])
    }

    @Test func aBandTellsTheDelegateOfEachCellOnce() throws {
        let band: Timeline.Step = .rubberBand(from: CGPoint(x: 10, y: 10), to: CGPoint(x: 290, y: 20), duration: 1)
        let several = scene {
            $0.collectionView.allowsMultipleSelection = true
            $0.refused = [[0, 1]]
        }
        #expect(try last(several, band).selection.map(\.item) == [0, 2])
        #expect(tiles?.log == ["+0", "+2"] && tiles?.collectionView.indexPathsForSelectedItems == [[0, 0], [0, 2]])
        #expect(failure { try self.last(self.scene(), band) }.contains("does not let a user select several cells"))
    }

    @Test func theMenuIsTheDelegatesAndAChoiceRunsItsHandler() throws {
        #expect(try last(scene(), .longPress(path(1))).actions.map(\.title) == ["Copy", "More"])
        #expect(tiles?.log == ["menu at 150, 50"])
        #expect(try last(scene(), .longPress(path(1)), .choose("More")).actions.map(\.title) == ["Delete"])
        let deleted = try last(scene(), .longPress(path(1)), .choose("More"), .choose("Delete"))
        #expect(deleted.actions.isEmpty && deleted.screens[0].contentSize.height == 200)
        #expect(
            failure { try self.last(self.scene { $0.refused = [[0, 1]] }, .longPress(self.path(1))) }.contains(
                "no context menu"))
    }

    @Test func theDataSourceHearsOfADragOnceItIsDropped() throws {
        let timeline = Timeline([.reorder(from: path(0), to: path(2, section: 1), duration: 2)], fps: 2)
        // At 1.5 s the cell has its place, and the model has yet to change.
        for frame in [3, 4] {
            #expect(
                try colors(of: scene(), timeline, frame: frame, tiles: [0, 2, 5]) == [0x00FF00, 0xFFFF00, 0xFF0000])
            #expect(tiles?.log == (frame == 3 ? [] : ["[0, 0] to [1, 2]"]))
        }
    }

    @Test(arguments: [LayoutDirection.leftToRight, .rightToLeft])
    func aLayoutSubclassShapesTheMovingCellAndHearsOfEachPlace(direction: LayoutDirection) throws {
        let lifting = scene(layout: LiftingLayout()).with { $0.direction = direction }
        let playback = try lifting.play(Timeline([.reorder(from: path(0), to: path(2), duration: 2)], fps: 2))
        let held = try playback.frame(at: 3).screens[0].cell(2)?.screenFrame ?? .null
        expect([held.midX, held.width], [direction == .leftToRight ? 250 : 50, 120])
        _ = try playback.frame(at: 4)
        #expect((tiles?.collectionViewLayout as? LiftingLayout)?.log == ["0 to 1", "1 to 2", "0 to 2"])
    }

    @Test func theAppMayRefuseAnItemOrAPlace() throws {
        let guarded = scene { $0.refused = [[0, 0]] }
        #expect(
            failure { try self.last(guarded, .reorder(from: self.path(0), to: self.path(1))) }.contains(
                "does not let item 0"))
        let playback = try guarded.play(Timeline([.reorder(from: path(1), to: path(0))], fps: 2))
        #expect(playback.warnings.map(\.rule) == ["no-effect"] && tiles?.log == [])
    }

    @Test func aDataSourceThatCannotMoveItemsIsAnError() {
        let plain: Scene = .rows(3, of: UICollectionViewCell.self) { _, _ in }
        #expect(
            failure { try self.last(plain, .reorder(from: self.path(0), to: self.path(1))) }.contains(
                "has not moved the item"))
    }

    @Test func aDiffableDataSourceRunsItsReorderingHandlers() throws {
        let list = ListScreen(count: 3)
        var order: [Int] = []
        list.prepare = { view in
            let source = view.dataSource as? UICollectionViewDiffableDataSource<Int, Int>
            source?.reorderingHandlers.canReorderItem = { _ in true }
            source?.reorderingHandlers.didReorder = { order = $0.finalSnapshot.itemIdentifiers }
        }
        _ = try last(list.scene, .reorder(from: path(0), to: path(2)))
        #expect(order == [1, 2, 0])
    }

    @Test func aListsProviderGivesTheSwipeActions() throws {
        let list = ListScreen(count: 3)
        var handled: [Int] = []
        list.list.trailingSwipeActionsConfigurationProvider = { path in
            let action = UIContextualAction(style: .destructive, title: "Cut") { _, _, _ in handled.append(path.item) }
            return UISwipeActionsConfiguration(actions: [action])
        }
        let open = try last(list.scene, .swipe(path(1)))
        #expect(open.actions.map(\.title) == ["Cut"] && open.screens[0].cell(1)?.screenFrame.minX == -74)
        #expect(try list.cell(1).configurationState.isSwiped && !list.cell(0).configurationState.isSwiped)
        #expect(handled.isEmpty)
        _ = try last(list.scene, .swipe(path(1)), .choose("Cut"))
        #expect(Set(handled) == [1])
        #expect(
            failure { try self.last(list.scene, .swipe(self.path(1), edge: .leading)) }.contains(
                "no leading swipe actions"))
    }
}
