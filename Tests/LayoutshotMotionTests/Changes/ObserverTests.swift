import Foundation
import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene
import Synchronization
import Testing

struct ObserverTests {
    private final class Diary: Sendable {
        let lines = Mutex<[String]>([])

        func add(_ line: String) { lines.withLock { $0.append(line) } }
    }

    /// Rows that note what they are told. The first refuses to be highlighted.
    private struct Observer: Layout, ObservingPlacement {
        let diary: Diary
        var rows = Column()
        var contentSize: CGSize { rows.contentSize }

        func placement(in context: LayoutContext) -> any Placement {
            diary.add("lay out \(context.itemCounts)")
            return Observer(diary: diary, rows: Column(count: context.itemCounts[0]))
        }

        func elements(in rect: CGRect, viewport: Viewport) -> [LayoutElement] {
            rows.elements(in: rect, viewport: viewport)
        }

        func initialAttributes(forAppearing element: LayoutElement) -> LayoutElement? { note("initial", element) }

        func finalAttributes(forDisappearing element: LayoutElement) -> LayoutElement? { note("final", element) }

        func touchDown(section: Int, item: Int) -> Bool { item > 0 }

        func observe(_ event: MotionEvent) {
            switch event {
            case .willChange(.update(let items)): diary.add("delete \(items.compactMap(\.before?.item))")
            case .willChange(.bounds(let old)): diary.add("was \(old.width.text) wide")
            case .willChange(.transition): diary.add("transition")
            case .didChange: diary.add("done")
            case .scroll, .didFinishAnimating: break
            case .tap(_, let item, let isSelected): diary.add("tap \(item) \(isSelected)")
            }
        }

        private func note(_ request: String, _ element: LayoutElement) -> LayoutElement? {
            diary.add("\(request) \(element.id.item)")
            return nil
        }
    }

    @Test func aLayoutHearsOfEachStepOnceAndInOrder() throws {
        let diary = Diary()
        let layout: SceneLayout = .custom { _ in
            diary.add("make")
            return Observer(diary: diary)
        }
        _ = try Scene.small(Section(items: 2), layout: layout).play(
            .tap(ItemPath(section: 0, item: 0)), .tap(ItemPath(section: 0, item: 1)),
            .update(BatchUpdate(delete: [ItemPath(section: 0, item: 0)])), .rotate(to: .landscape))
        let wanted: [String] = [
            "make", "lay out [2]", "tap 1 true", "lay out [1]", "delete [0]", "final 0", "final 1", "initial 0", "done",
            "make", "lay out [1]", "was 300 wide", "done",
        ]
        #expect(diary.lines.withLock { $0 } == wanted)
    }
}
