import Foundation
import Layoutshot
import LayoutshotUIKit
import Testing

@MainActor
struct AppQueueTests {
    /// The words that `start` has noted by the time of the picture, and the scene's frames.
    private func run(
        waiting: TimeInterval = 1, _ start: @escaping @MainActor (@escaping @MainActor (String) -> Void) -> Void
    )
        throws -> (words: [String], frames: Frames)
    {
        var words: [String] = []
        let scene = Scene(waiting: waiting) {
            words = []
            return BuiltController { _ in start { words.append($0) } }
        }
        let frames = try scene.frames()
        return (words, frames)
    }

    @Test func runsQueuedWorkInTheOrderOfItsTimes() throws {
        let result = try run { note in
            DispatchQueue.main._asyncAfter(deadline: .now() + 0.5) { note("late") }
            DispatchQueue.main._asyncAfter(deadline: .now() + 0.2) {
                DispatchQueue.main._asyncAfter(deadline: .now() + 0.4) { note("last") }
            }
            DispatchQueue.global()._async { DispatchQueue.main._async { note("soon") } }
            note("now")
        }
        #expect(result.words == ["now", "soon", "late", "last"])
        #expect(result.frames.warnings == [])
    }

    @Test func runsTasksThroughTheirSleeps() throws {
        let result = try run { note in
            _task {
                try await _sleep(for: .milliseconds(800))
                async let word = "loaded".uppercased()
                note(await word)
            }
            DispatchQueue.main._asyncAfter(deadline: .now() + 0.5) { note("queued") }
        }
        #expect(result.words == ["queued", "LOADED"])
        #expect(result.frames.warnings == [])
    }

    @Test func leavesLaterWorkUnlessTheSceneWaitsForIt() throws {
        let start: @MainActor (@escaping @MainActor (String) -> Void) -> Void = { note in
            DispatchQueue.main._asyncAfter(deadline: .now() + 30) { note("slow") }
        }
        #expect(try run(start).words == [])
        #expect(try run(start).frames.json.contains("uikit-later-work"))
        #expect(try run(waiting: 30, start).words == ["slow"])
        expectError("limit") { try run(waiting: .nan, start) }
    }

    @Test func notifiesWhenAGroupIsEmpty() throws {
        let result = try run { note in
            let group = DispatchGroup()
            group.enter()
            group._notify(queue: .main) { note("all") }
            DispatchQueue.main._asyncAfter(deadline: .now() + 0.1) {
                note("one")
                group.leave()
            }
        }
        #expect(result.words == ["one", "all"])
    }

    @Test func stopsWorkThatSchedulesItself() throws {
        @MainActor func again() { DispatchQueue.main._async { again() } }
        #expect(try run { _ in again() }.frames.warnings.map(\.rule) == ["uikit-unfinished-work"])
    }

    @Test func drawsWhatACellLoadsLater() throws {
        let scene = Scene.rows(20) { cell, _ in DispatchQueue.main._async { cell.backgroundColor = .red } }
        #expect(try scene.colors(at: 900)(150, 50) == 0xFF0000)
    }
}
