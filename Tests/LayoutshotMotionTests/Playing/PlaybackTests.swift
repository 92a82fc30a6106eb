import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene
import TestSupport
import Testing

struct PlaybackTests {
    /// A layout with a memory: its one cell trails halfway behind the offset each time that it is asked.
    private final class Trailing: Layout, Placement {
        let contentSize = CGSize(width: 300, height: 2000)
        private var top: CGFloat = 0

        func placement(in context: LayoutContext) -> any Placement { self }

        func elements(in rect: CGRect, viewport: Viewport) -> [LayoutElement] {
            top = (top + viewport.bounds.minY) / 2
            return [LayoutElement(.cell(section: 0, item: 0), frame: CGRect(x: 0, y: top, width: 300, height: 300))]
        }
    }

    @Test func framesRunToTheFirstAtOrAfterTheEnd() throws {
        let lengths: [(waits: [Double], fps: Int, frames: Int)] = [
            ([], 60, 1), ([1], 60, 61), ([0.1, 0.2], 10, 4), ([0.31], 10, 5),
        ]
        for (waits, fps, frames) in lengths {
            #expect(try Scene.rows(1).play(Timeline(waits.map(Timeline.Step.wait), fps: fps)).frameCount == frames)
        }
    }

    @Test func aFrameAloneIsTheFrameOfTheSequence() throws {
        let insert = BatchUpdate(insert: [.init(at: ItemPath(section: 0, item: 1))])
        let timeline = Timeline(
            [
                .drag(by: 150, velocity: 100), .tap(ItemPath(section: 0, item: 0)), .update(insert),
                .rotate(to: .landscape), .resize(width: 250),
            ],
            fps: 8, showsScrollIndicator: true, showsTouches: true)
        for scene in [Scene.rows(12), .small(Section(items: 1), layout: .custom { _ in Trailing() })] {
            let sequence: Playback = try scene.play(timeline)
            let pictures: [DisplayList] = try (0..<sequence.frameCount).map { try sequence.picture(at: $0) }
            for index in pictures.indices.reversed() {
                #expect(try sequence.picture(at: index) == pictures[index], "frame \(index)")
            }
            #expect(Set(pictures).count > 10)
        }
    }

    @Test func overlaysAreOffUnlessAskedFor() throws {
        func layers(indicator: Bool, touches: Bool) throws -> [Layer] {
            let timeline = Timeline(
                [.drag(by: 200, duration: 1, curve: .linear), .wait(1)], fps: 2, showsScrollIndicator: indicator,
                showsTouches: touches)
            let playback: Playback = try Scene.rows(8).play(timeline)
            #expect(try playback.picture(at: 4).layers.count == 5)
            return Array(try playback.picture(at: 1).layers.dropFirst(5))
        }
        #expect(try layers(indicator: false, touches: false).isEmpty)
        // Half of the content shows, so the bar is half of its track of 394 points, and a quarter of the way down.
        #expect(try layers(indicator: true, touches: false).map(\.transform) == [Projection(tx: 294, ty: 52.5)])
        #expect(try layers(indicator: false, touches: true).map(\.transform) == [Projection(tx: 150, ty: 200)])
    }

    @Test func whatCannotBeDoneIsAnError() {
        let cases: [(step: Timeline.Step, message: String)] = [
            (.wait(.nan), "lasts nan seconds"), (.wait(-1), "lasts -1 seconds"),
            (.wait(5000), "limit of 100,000 pictures"),
            (.fling(velocity: .infinity), "the velocity is inf"), (.drag(by: .nan), "the distance is nan"),
            (.scroll(to: .pages), "more than one position"), (.scroll(to: .points(.nan)), "the offset is nan"),
            (.fling(section: "0", velocity: 100), "does not scroll sideways"),
            (.fling(section: "none", velocity: 1), "no section 'none'"),
            (.tap(ItemPath(section: 0, item: 9)), "has no item 9"), (.resize(width: 0), "must be positive"),
            (.update(BatchUpdate(), appearing: TransitionAttributes(scale: .nan)), "scale is nan"),
            (.together([.scroll(to: 1), .together([.fling(velocity: 99)])]), "two steps scroll the main axis"),
            (.together([.update(BatchUpdate()), .rotate(to: .landscape)]), "two steps change"),
            (.together([.scroll(to: 1), .resize(width: 99)]), "nothing can scroll"),
        ]
        for (step, message) in cases {
            let text: String = failure { try Scene.rows(9).play(step) }
            #expect(text.contains(message), "\(text)")
        }
        #expect(failure { try Scene.rows(9).play(.wait(1), fps: 0) }.contains("the frame rate is 0"))
        #expect(failure { try Scene.rows(9).play(.wait(1)).frame(at: 61) }.contains("no frame 61"))
    }

    @Test func whatCannotBeSeenIsAWarning() throws {
        let log = DiagnosticLog()
        let scene: Scene = .small(Section(items: 9, layout: .rows()), Section(items: 9, layout: .carousel(.continuous)))
        _ = try scene.play(
            .tap(ItemPath(section: 0, item: 8)), .scroll(section: "1", by: 10), .rotate(to: .portrait),
            .scroll(to: 9000), log: log)
        #expect(log.warnings.map(\.rule) == ["off-screen", "off-screen", "no-effect", "offset-clamped"])
    }

    @Test func aWideScreenCannotBeTurned() throws {
        let log = DiagnosticLog()
        let scene: Scene = .small(Section(items: 9, layout: .rows()))
        _ = try scene.with { $0.device = .appleTV }.play(.rotate(to: .landscape), log: log)
        #expect(log.warnings.map(\.message) == ["landscape has no effect on a device that is wider than it is tall"])
    }
}
