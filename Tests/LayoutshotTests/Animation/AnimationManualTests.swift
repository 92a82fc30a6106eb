import Foundation
import Layoutshot
import TestSupport
import Testing

/// The Swift examples of docs/animation.md.
struct AnimationManualTests {
    struct SlidingRows: Layout, AnimatedPlacement {
        var count: Int = 0
        var contentSize: CGSize { CGSize(width: 300, height: 60 * count) }

        func placement(in context: LayoutContext) -> any Placement { SlidingRows(count: context.itemCounts[0]) }

        func elements(in rect: CGRect, viewport: Viewport) -> [LayoutElement] {
            (0..<count).map { row in
                LayoutElement(.cell(section: 0, item: row), frame: CGRect(x: 0, y: 60 * row, width: 300, height: 60))
            }
        }

        func finalAttributes(forDisappearing element: LayoutElement) -> LayoutElement? {
            var gone: LayoutElement = element
            gone.frame.origin.x = -300
            return gone
        }
    }

    @Test func aTimelineIsWrittenAndInspected() throws {
        let folder = try ScratchFolder()
        let path: String = folder["rows.gif"].path
        let scene = Scene(
            device: Device(width: 300, height: 200), layout: .custom { _ in SlidingRows() },
            sections: [Section(items: 12)])

        let timeline = Timeline([
            .update(BatchUpdate(delete: [ItemPath(section: 0, item: 1)])),
            .fling(velocity: 2000),
        ])
        try scene.animate(timeline, to: path, options: AnimationOptions(fps: 25))

        let playback: Playback = try scene.play(timeline)
        let halfway: AnimationFrame = try playback.frame(at: 9)

        #expect(halfway.screens[0].elements.map { $0.frame.minX.rounded() } == [-150])
        #expect(try playback.frame(at: playback.frameCount - 1).offset == 11 * 60 - 200)
        #expect(try Data(contentsOf: folder["rows.gif"]).starts(with: "GIF89a".utf8))
    }

    @Test func aLoopingTourIsKeptToASize() throws {
        let folder = try ScratchFolder()
        let path: String = folder["tour.webp"].path
        let scene = Scene(
            device: Device(width: 40, height: 100), layout: .custom { _ in SlidingRows() },
            sections: [Section(items: 2)])

        var options = AnimationOptions()
        options.maxBytes = 10_000_000
        let files: AnimatedFiles = try scene.animate(scene.tour(loops: true), to: path, options: options)
        let summary: String = "\(files.byteCount) bytes, with \(files.concessions)"

        #expect(summary == "\(try Data(contentsOf: folder["tour.webp"]).count) bytes, with []")
    }
}
