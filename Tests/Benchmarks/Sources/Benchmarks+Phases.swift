import Foundation
import Layoutshot
import LayoutshotCairo
import LayoutshotDisplay
import LayoutshotPixels

/// Single phases, timed in this process on one thread.
extension Benchmarks {
    func layoutPhase() throws {
        for (name, text) in [("grid", Scenes.grid), ("flow", Scenes.flow)] {
            func frames(count: Int) throws -> Measurement {
                let scene = try Scene(parsing: text(count))
                let laidOut: LaidOutScene = try SceneResources(for: scene).layOut(scene)
                let step: CGFloat = try laidOut.scrollView.maximumOffset() / 1000
                return try Measurement(runs: 1000) { run in
                    _ = try laidOut.screen(at: ScrollPosition(offset: CGFloat(run) * step))
                }
            }
            report(
                "Layout: one screen of a million items, \(name)", try frames(count: 1_000_000),
                against: ("a thousand", try frames(count: 1000)))
        }
    }

    func drawingPhases() throws {
        let scene = try Scene(parsing: Scenes.cards(count: 1000))
        let resources = try SceneResources(for: scene)
        let laidOut: LaidOutScene = try resources.layOut(scene)
        func draw(at offset: Int) throws -> Bitmap {
            try resources.renderer.bitmap(
                of: laidOut.displayList(of: laidOut.screen(at: ScrollPosition(offset: CGFloat(offset)))))
        }
        report("Draw: a screen of new cards", try Measurement(runs: 21) { _ = try draw(at: $0 * 1000) })
        report("Draw: the same cards, moved", try Measurement(runs: 21) { _ = try draw(at: $0) })
        let picture: Bitmap = try draw(at: 0)
        report("Encode: a whole PNG, for a sequence", try Measurement(runs: 11) { _ in _ = try picture.png(.fast) })
        report("Encode: a whole PNG, compact", try Measurement(runs: 5) { _ in _ = try picture.png(.compact) })
    }
}
