import Layoutshot
import LayoutshotUIKit
import Testing

struct ScrollDelegateTests {
    /// App code runs one piece at a time, so it needs no lock.
    private final class Journal: @unchecked Sendable {
        var calls: [String] = []
        var offsets: [CGFloat] = []
    }

    private final class Spy: NSObject, UICollectionViewDelegate {
        var journal = Journal()

        func scrollViewWillBeginDragging(_ view: UIScrollView) { journal.calls.append("begin") }
        func scrollViewWillBeginDecelerating(_ view: UIScrollView) { journal.calls.append("coast") }
        func scrollViewDidEndDecelerating(_ view: UIScrollView) { journal.calls.append("rest \(view.isDecelerating)") }
        func scrollViewDidEndScrollingAnimation(_ view: UIScrollView) { journal.calls.append("arrived") }
        func scrollViewDidEndDragging(_ view: UIScrollView, willDecelerate: Bool) {
            journal.calls.append("end \(willDecelerate)")
        }

        func scrollViewWillEndDragging(
            _ view: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>
        ) {
            journal.calls.append("release \(velocity.y) at \(view.contentOffset.y)")
        }

        func scrollViewDidScroll(_ view: UIScrollView) {
            let call = view.isDragging && view.isTracking ? "dragged" : view.isDecelerating ? "coasted" : "moved"
            if journal.calls.last != call { journal.calls.append(call) }
            journal.offsets.append(view.contentOffset.y)
        }
    }

    private func play(
        _ step: Timeline.Step, _ setUp: @escaping @MainActor @Sendable (UICollectionView) -> Void = { _ in }
    )
        throws -> (journal: Journal, playback: Playback)
    {
        let journal = Journal()
        let layout: SceneLayout = .uikit { view in
            let spy = view.keep(Spy())
            spy.journal = journal
            view.delegate = spy
            setUp(view)
            return RowsLayout()
        }
        return (journal, try Scene.small(30, layout: layout).play(Timeline([step], fps: 4)))
    }

    @Test func aFlingIsToldInOrder() throws {
        #expect(
            try play(.drag(by: 200, velocity: 600)).journal.calls == [
                "begin", "dragged", "release 0.6 at 200.0", "end true", "coast", "coasted", "rest false",
            ])
    }

    @Test func aDragThatStopsDoesNotDecelerate() throws {
        #expect(try play(.drag(by: 200)).journal.calls == ["begin", "dragged", "release 0.0 at 200.0", "end false"])
    }

    @Test func aPageTurnIsToldLikeAFling() throws {
        #expect(
            try play(.drag(by: 300)) { $0.isPagingEnabled = true }.journal.calls == [
                "begin", "dragged", "release 0.0 at 300.0", "end true", "coast", "coasted", "rest false",
            ])
    }

    @Test func theDelegateHearsOnlyOfOffsetsThatAreShown() throws {
        let journal = try play(.scroll(to: .bottom, duration: 1, curve: .linear)).journal
        #expect(journal.offsets == [650, 1300, 1950, 2600])
        #expect(journal.calls == ["moved", "arrived"])
    }

    @Test func aViewThatDoesNotBounceStopsAtItsEdge() throws {
        #expect(try play(.drag(by: -100)).journal.offsets.contains { $0 < 0 })
        #expect(try play(.drag(by: -100)) { $0.bounces = false }.journal.offsets.isEmpty)
        #expect(try play(.fling(velocity: 9000)) { $0.bounces = false }.journal.offsets.max() == 2600)
    }

    @Test func aFingerCannotMoveAViewThatDoesNotScroll() throws {
        let (journal, playback) = try play(.drag(by: 100)) { $0.isScrollEnabled = false }
        #expect(journal.calls.isEmpty)
        #expect(playback.warnings.map(\.rule) == ["no-effect"])
    }

    @Test func aPlainScrollViewHasADelegate() throws {
        try Scene().runUIKit {
            let view = UIScrollView(frame: CGRect(x: 0, y: 0, width: 100, height: 100))
            let spy = Spy()
            view.delegate = spy
            view.setContentOffset(CGPoint(x: 0, y: 40), animated: true)
            #expect(spy.journal.calls == ["moved", "arrived"])
        }
    }
}
