import Foundation
import LayoutshotTesting
import TestSupport
import Testing
import Trails

@MainActor
struct TrailsTests {
    /// Another distribution's fonts give other pixels, which only CI holds against a change.
    private let options = SnapshotOptions(foreign: ProcessInfo.processInfo.environment["CI"] == nil ? .skip : nil)

    private func view(_ name: String, ofItem item: Int, in frames: Frames) -> ViewRecord? {
        frames.views(in: .cell(section: 1, item: item)).first { $0.name == name }
    }

    @Test func looksAsRecorded() {
        var scene = trailsScene()
        scene.snapshots = [
            SnapshotMatrix(appearances: [.light, .dark], offsets: [.top], scale: 1),
            SnapshotMatrix(textSizes: [.ax2], offsets: [.bottom], scale: 1),
            SnapshotMatrix(animations: ["tap"], scale: 1),
        ]
        assertSnapshots(of: scene, options: options)
    }

    @Test func aRowIsAsHighAsItsConstraintsSay() throws {
        let frames = try trailsScene().frames()
        #expect(frames.warnings == [])
        // One line of 17 points and one of 15 are 20.33 and 18 high at 3x, inside insets of 14.
        let height = try #require(frames.screen[.cell(section: 1, item: 1)]?.frame.height)
        #expect(abs(height - (14 + 61.0 / 3 + 18 + 14)) < 0.001)
        let name = try #require(view("nameLabel", ofItem: 1, in: frames))
        #expect(name.text == "Owl Wood")
        #expect(name.frame.origin == CGPoint(x: 14 + 30 + 14, y: 14))
    }

    @Test func aTapMovesItsRowToTheTop() throws {
        let playback = try trailsScene().play(Timeline([.tap(ItemPath(section: 1, item: 1)), .wait(0.5)]))
        try expectFirstRow(of: playback, toHaveTheHeightOfItem: 1)
    }

    @Test func sortingPutsTheShortestFirst() throws {
        try expectFirstRow(of: trailsScene().play(sortingTimeline()), toHaveTheHeightOfItem: 1)
    }

    /// The first row's summary takes two lines at first, and the second's one.
    private func expectFirstRow(of playback: Playback, toHaveTheHeightOfItem item: Int) throws {
        let before = try trailsScene().frames().screen
        let after = try playback.frame(at: playback.frameCount - 1).screens[0]
        let first = ElementID.cell(section: 1, item: 0)
        let height = try #require(before[.cell(section: 1, item: item)]?.frame.height)
        #expect(before[first]?.frame.height != height)
        #expect(abs(try #require(after[first]?.frame.height) - height) < 0.001)
    }
}
