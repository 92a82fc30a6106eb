import Layoutshot
import LayoutshotUIKit
import Testing

/// Rows 100 high with a colour each. It reads its model by index, so a stale question traps.
private final class Inbox: UIViewController, UICollectionViewDataSource, UICollectionViewDelegate {
    var colors: [UIColor] = [.red, .green, .blue] + Array(repeating: .gray, count: 7)
    var onSelect: (Inbox, IndexPath) -> Void = { _, _ in }
    var onDisplay: (Inbox, IndexPath) -> Void = { _, _ in }
    let layout = UICollectionViewFlowLayout()
    lazy var list = UICollectionView(frame: view.bounds, collectionViewLayout: layout)

    override func viewDidLoad() {
        layout.minimumLineSpacing = 0
        layout.itemSize = CGSize(width: 300, height: 100)
        list.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        list.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "row")
        list.dataSource = self
        list.delegate = self
        view.addSubview(list)
    }

    func delete(_ item: Int) {
        colors.remove(at: item)
        list.deleteItems(at: [[0, item]])
    }

    func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { colors.count }
    func collectionView(_ view: UICollectionView, didSelectItemAt path: IndexPath) { onSelect(self, path) }
    func collectionView(_ view: UICollectionView, willDisplay cell: UICollectionViewCell, forItemAt path: IndexPath) {
        onDisplay(self, path)
    }

    func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
        let cell = view.dequeueReusableCell(withReuseIdentifier: "row", for: path)
        cell.backgroundColor = colors[path.item]
        return cell
    }
}

@MainActor
struct AppTimelineTests {
    private let tap: Timeline.Step = .tap(ItemPath(section: 0, item: 1))

    private func scene(_ setUp: @escaping (Inbox) -> Void = { _ in }) -> Scene {
        Scene(device: Device(width: 300, height: 400, safeArea: .zero)) { () -> UIViewController in
            let rows = Inbox()
            setUp(rows)
            return rows
        }
    }

    /// At 20 frames a second, a tap lifts in frame 3 and an update takes 6 more.
    private func play(_ steps: Timeline.Step..., onSelect: @escaping (Inbox, IndexPath) -> Void = { _, _ in }) throws
        -> Playback
    {
        let playback = try scene { $0.onSelect = onSelect }.play(Timeline(steps, fps: 20))
        #expect(playback.warnings.isEmpty)
        return playback
    }

    private func last(_ playback: Playback) throws -> Screen {
        try playback.frame(at: playback.frameCount - 1).screens[0]
    }

    @Test func aRowThatATapDeletesFadesWhileTheOthersCloseUp() throws {
        let playback = try play(tap) { $0.delete($1.item) }
        #expect(playback.frameCount == 10)
        let halfway = try playback.frame(at: 6).screens
        #expect(halfway[0].elements.map(\.id.item) == [1])
        expect([halfway[0].cell(1)?.attributes.alpha ?? 0, halfway[1].cell(1)?.screenFrame.minY ?? 0], [0.5, 150])
        #expect(try last(playback).contentSize.height == 900)
    }

    @Test func aDeletedRowFadesInPlaceBelowAHeader() throws {
        let below = scene {
            $0.loadViewIfNeeded()
            $0.list.frame = CGRect(x: 0, y: 120, width: 300, height: 280)
            $0.onSelect = { $0.delete($1.item) }
        }
        let halfway = try below.play(Timeline([tap], fps: 20)).frame(at: 6).screens
        expect(halfway.map { $0.cell(1)?.screenFrame.minY ?? 0 }, [220, 270])
    }

    @Test func aDeletedRowKeepsItsLook() throws {
        let deleting = scene { $0.onSelect = { $0.delete($1.item) } }
        let timeline = Timeline([tap], fps: 20)
        let pictures = try [0, 3, 9].map { try deleting.render(frame: $0, of: timeline).data }
        #expect(pictures[1] == pictures[0])
        #expect(pictures[2] != pictures[0])
        #expect(try pictures[2] == scene { $0.colors.remove(at: 1) }.render(frame: 0, of: timeline).data)
    }

    @Test func severalBatchesAreOneAnimation() throws {
        let playback = try play(tap) { rows, _ in
            rows.delete(0)
            rows.list.moveItem(at: [0, 0], to: [0, 2])
        }
        // The second row goes from 100 to 200, and the third from 200 to 0.
        let halfway = try playback.frame(at: 6).screens[1]
        expect([2, 0].map { halfway.cell($0)?.screenFrame.minY ?? -1 }, [150, 100])
    }

    @Test func aCompletionHandlerWaitsForTheAnimation() throws {
        let playback = try play(tap) { rows, _ in
            rows.list.performBatchUpdates {
                rows.delete(0)
            } completion: { _ in
                rows.delete(0)
            }
        }
        expect([playback.duration, try last(playback).contentSize.height], [0.75, 800])
    }

    @Test func aSnapshotIsAnimatedAndItsCompletionWaits() throws {
        typealias Source = UICollectionViewDiffableDataSource<Int, Int>
        let scene = Scene(device: Device(width: 300, height: 400)) { () -> UICollectionView in
            let view = UICollectionView(frame: .zero, collectionViewLayout: RowsLayout())
            let registration = UICollectionView.CellRegistration<UICollectionViewCell, Int> { _, _, _ in }
            let source = Source(collectionView: view) {
                $0.dequeueConfiguredReusableCell(using: registration, for: $1, item: $2)
            }
            var snapshot = source.snapshot()
            snapshot.appendSections([0])
            snapshot.appendItems([0, 1, 2, 3])
            view.keep(source).apply(snapshot)
            return view
        }
        let step: Timeline.Step = .perform { (source: Source) in
            var snapshot = source.snapshot()
            snapshot.deleteItems([0])
            source.apply(snapshot) {
                snapshot.moveItem(3, beforeItem: 1)
                source.apply(snapshot)
            }
        }
        let playback = try scene.play(Timeline([step], fps: 20))
        // The last row goes from 300 to 200, and then to 0.
        expect(try playback.frame(at: 3).screens[1].cell(2)?.screenFrame, 10, 250, 200, 100)
        expect(try playback.frame(at: 9).screens[1].cell(0)?.screenFrame, 10, 100, 200, 100)
    }

    @Test(arguments: [-60, -400] as [CGFloat]) func aLongPullRefreshes(distance: CGFloat) throws {
        let refreshing = scene { inbox in
            inbox.loadViewIfNeeded()
            inbox.list.refreshControl = UIRefreshControl()
            inbox.list.refreshControl?.addAction(UIAction { _ in inbox.delete(0) }, for: .valueChanged)
        }
        let playback = try refreshing.play(Timeline([.drag(by: distance)], fps: 10))
        #expect(try last(playback).contentSize.height == (distance == -60 ? 1000 : 900))
    }

    @Test func whatUIKitDoesNotAnimateShowsAtOnce() throws {
        let changes: [(Inbox, IndexPath) -> Void] = [
            { rows, _ in UIView.performWithoutAnimation { rows.delete(0) } },
            { rows, _ in
                rows.colors.removeLast()
                rows.list.reloadData()
            }, { rows, _ in rows.layout.itemSize.height = 90 },
        ]
        for change in changes {
            let screens = try play(tap, onSelect: change).frame(at: 3).screens
            #expect(screens.map(\.contentSize.height) == [900])
        }
    }

    @Test func anInvalidationInsideAnAnimationTakesItsDuration() throws {
        let playback = try play(
            .perform { (rows: Inbox) in UIView.animate(withDuration: 1) { rows.layout.itemSize.height = 50 } })
        expect(try playback.frame(at: 10).screens[1].cell(2)?.screenFrame, 0, 150, 300, 75)
    }

    @Test func aNewLayoutIsAnimated() throws {
        let playback = try play(
            .perform { (view: UICollectionView) in view.setCollectionViewLayout(RowsLayout(), animated: true) })
        expect(try playback.frame(at: 3).screens[1].cell(1)?.screenFrame, 5, 100, 250, 100)
    }

    @Test(arguments: [true, false]) func theAppScrollsToAnItem(animated: Bool) throws {
        let playback = try play(tap) { rows, _ in
            rows.colors.append(.black)
            rows.list.insertItems(at: [[0, 10]])
            rows.list.scrollToItem(at: [0, 10], at: .bottom, animated: animated)
        }
        #expect(try [3, 6, 9].map { try playback.frame(at: $0).offset } == [0, 350, 700])
    }

    @Test func anAppLoadsMoreAsItsEndComesIntoView() throws {
        let paging = scene { rows in
            rows.onDisplay = { rows, path in
                guard path.item == 9, rows.colors.count == 10 else { return }
                rows.colors += [.black, .black]
                rows.list.insertItems(at: [[0, 10], [0, 11]])
            }
        }
        let playback = try paging.play(Timeline([.scroll(to: .bottom), .wait(0.1), .scroll(to: .bottom)], fps: 20))
        expect(try last(playback).cell(11)?.screenFrame, 0, 300, 300, 100)
    }

    @Test func theSameControllerGoesThroughARotation() throws {
        let playback = try play(tap, .rotate(to: .landscape)) { $0.delete($1.item) }
        expect(try last(playback).cell(0)?.screenFrame, 50, 0, 300, 100)
        #expect(try last(playback).contentSize == CGSize(width: 400, height: 900))
    }

    /// The example in docs/animation.md.
    @Test func theManualsTimeline() throws {
        let timeline = Timeline([
            .tap(ItemPath(section: 0, item: 1)),
            .perform { (inbox: Inbox) in inbox.delete(0) },
            .rotate(to: .landscape),
        ])
        let playback = try scene().play(timeline)
        expect([playback.duration, try last(playback).contentSize.height], [0.9, 900])
    }

    @Test func laterStepsMoveTheScreenThatATapPushes() throws {
        let scene = Scene { () -> UIViewController in
            let first = Inbox()
            first.onSelect = { inbox, _ in
                let next = Inbox()
                next.colors += next.colors
                inbox.navigationController?.pushViewController(next, animated: true)
            }
            return UINavigationController(rootViewController: first)
        }
        let playback = try scene.play(Timeline([.scroll(to: 30), tap, .scroll(by: 50)], fps: 10))
        expect([try last(playback).position.offset, try last(playback).contentSize.height], [50, 2000])
    }

    @Test func contentStartsAtRestInsideItsInsets() throws {
        let scene = Scene(device: Device(width: 300, height: 400, safeArea: Insets(top: 50))) {
            () -> UIViewController in
            let inbox = Inbox()
            let other = UIScrollView(frame: CGRect(x: 0, y: 100, width: 50, height: 50))
            other.contentInset.left = 16
            #expect(other.contentOffset == CGPoint(x: -16, y: 0))
            return inbox
        }
        expect(try scene.frames().screen.cell(0)?.screenFrame, 0, 50, 300, 100)
    }

    @Test func stepsThatDoNotFitTheSceneAreErrors() {
        expectError("invalid-update", saying: "the app owns") { try play(.update(BatchUpdate())) }
        expectError("invalid-update", saying: "no UILabel") { try play(.perform { (_: UILabel) in }) }
        expectError("invalid-update", saying: "has none") {
            try Scene.small(3).play(Timeline([.perform { (_: UICollectionView) in }]))
        }
        expectError("invalid-update", saying: "the data source has 10") {
            try play(tap) { $0.list.deleteItems(at: [$1]) }
        }
    }

    @Test func anAppThatNeverStopsAnimatingIsAnError() {
        func again(_ view: UICollectionView) { view.performBatchUpdates(nil) { _ in again(view) } }
        expectError("limit", saying: "animations") {
            try scene { $0.onSelect = { rows, _ in again(rows.list) } }.play(Timeline([tap], fps: 1))
        }
    }
}
