import Layoutshot
import LayoutshotUIKit
import Testing

/// Refuses to highlight item 3 and to select item 4. A selected row grows.
private final class Listener: NSObject, UICollectionViewDelegate {
    var calls: [String] = []

    func collectionView(_ view: UICollectionView, shouldHighlightItemAt path: IndexPath) -> Bool {
        note("shouldHighlight", path) != 3
    }
    func collectionView(_ view: UICollectionView, didHighlightItemAt path: IndexPath) { note("didHighlight", path) }
    func collectionView(_ view: UICollectionView, didUnhighlightItemAt path: IndexPath) { note("didUnhighlight", path) }
    func collectionView(_ view: UICollectionView, shouldSelectItemAt path: IndexPath) -> Bool {
        note("shouldSelect", path) != 4
    }
    func collectionView(_ view: UICollectionView, shouldDeselectItemAt path: IndexPath) -> Bool {
        note("shouldDeselect", path) >= 0
    }
    func collectionView(_ view: UICollectionView, didDeselectItemAt path: IndexPath) { note("didDeselect", path) }

    func collectionView(_ view: UICollectionView, didSelectItemAt path: IndexPath) {
        note("didSelect", path)
        (view.collectionViewLayout as? RowsLayout)?.change = { if $0.indexPath == path { $0.frame.size.width = 250 } }
        view.collectionViewLayout.invalidateLayout()
    }

    @discardableResult
    private func note(_ call: String, _ path: IndexPath) -> Int {
        calls.append("\(call) \(path.item)")
        return path.item
    }
}

struct SelectionTests {
    /// Item 0 is selected in code before the tap.
    @Test(
        arguments: [
            (
                false, 1,
                "shouldHighlight 1, didHighlight 1, shouldSelect 1, didDeselect 0, didSelect 1, didUnhighlight 1", [1]
            ),
            (false, 0, "shouldHighlight 0, didHighlight 0, shouldSelect 0, didSelect 0, didUnhighlight 0", [0]),
            (false, 3, "shouldHighlight 3", [0]),
            (false, 4, "shouldHighlight 4, didHighlight 4, shouldSelect 4, didUnhighlight 4", [0]),
            (true, 1, "shouldHighlight 1, didHighlight 1, shouldSelect 1, didSelect 1, didUnhighlight 1", [0, 1]),
            (true, 0, "shouldHighlight 0, didHighlight 0, shouldDeselect 0, didDeselect 0, didUnhighlight 0", []),
        ] as [(Bool, Int, String, [Int])])
    func aTapCallsTheDelegateInOrder(isMultiple: Bool, item: Int, calls: String, selected: [Int]) throws {
        try Scene().runUIKit {
            let view: UICollectionView = .small(RowsLayout(), counts: [5])
            let listener = Listener()
            view.delegate = listener
            view.allowsMultipleSelection = isMultiple
            view.selectItem(at: [0, 0], animated: false, scrollPosition: [])
            view.tapItem(at: [0, item])
            expect(listener.calls.joined(separator: ", "), equals: calls)
            expect(view.indexPathsForSelectedItems, equals: selected.map { [0, $0] })
        }
    }

    @Test func aTimelinesTapReachesTheDelegate() throws {
        let scene: Scene = .small(
            5,
            layout: .uikit { view in
                view.delegate = view.keep(Listener())
                return RowsLayout()
            })
        let playback: Playback = try scene.play(
            Timeline([.tap(ItemPath(section: 0, item: 1)), .tap(ItemPath(section: 0, item: 3))], fps: 10))
        let widths: [CGFloat?] = try [0, playback.frameCount - 1].flatMap { index in
            try [1, 3].map { try playback.frame(at: index).screens[0].cell($0)?.frame.width }
        }
        expect(widths, equals: [200, 200, 250, 200])
    }

    @Test func aSelectionAndABackgroundSetInCodeAreDrawn() throws {
        let inCode: Scene = .small(
            3,
            layout: .uikit { view in
                view.setItemCounts([3])
                view.selectItem(at: [0, 1], animated: false, scrollPosition: [])
                view.backgroundColor = .systemTeal
                return UICollectionViewFlowLayout()
            })
        let inScene: Scene = Scene.small().with {
            $0.sections = [Section(items: [Record(), ["selected": "true"], Record()])]
            $0.background = Fill(.systemTeal)
        }
        let pictures: [Data] = try [inCode, inScene, .small(3)].map { try $0.render(.png).data }
        #expect(pictures[0] == pictures[1] && pictures[0] != pictures[2])
    }
}
