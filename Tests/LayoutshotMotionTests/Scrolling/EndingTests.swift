import Foundation
import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene
import TestSupport
import Testing

/// Flings that are cut short, and tours that loop.
struct EndingTests {
    /// In half a second, 1,000 points a second cover 499 x (1 - 0.998^500) points.
    @Test func aFlingStopsWhereItIsCaught() throws {
        let playback = try Scene.rows(40).play(.fling(velocity: 1000, duration: 0.5))
        #expect(playback.duration == 0.5)
        expect(try playback.last.offset, near: 315.6, within: 0.5)
    }

    @Test func aFlingThatRestsSoonerIsNotDrawnOut() throws {
        let whole = try Scene.rows(40).play(.fling(velocity: 1000))
        let limited = try Scene.rows(40).play(.fling(velocity: 1000, duration: 60))
        #expect(try limited.frames.map(\.offset) == whole.frames.map(\.offset))
    }

    @Test func contentCaughtPastAnEdgeOrBetweenPagesSettles() throws {
        let bounce = try Scene.rows(40).play(.fling(velocity: -2000, duration: 0.09))
        #expect(try bounce.frames.contains { $0.offset < -60 } && bounce.last.offset == 0)
        let paged = try Scene.small(Section(id: "row", items: 10, layout: .carousel(.groupPaging)))
            .play(.fling(section: "row", velocity: 900, duration: 0.15))
        #expect(try paged.last.sectionOffsets["row"] == 200)
    }

    @Test(arguments: [-1, Double.nan]) func aFlingCannotBeCaughtAtNoTime(_ seconds: Double) {
        #expect(throws: LayoutshotError.self) { try Scene.rows(40).play(.fling(velocity: 1000, duration: seconds)) }
    }

    @Test(arguments: [Offset.top, .points(120), .bottom]) func aTourThatLoopsEndsOnItsFirstPicture(_ start: Offset)
        throws
    {
        let scene = Scene.small(
            Section(id: "top", items: 9, layout: .carousel(.groupPaging)), Section(items: 8, layout: .rows()),
            Section(id: "low", items: 4, layout: .carousel(.continuous)), Section(items: 5, layout: .rows())
        ).with { $0.offset = start }
        var tour = try Timeline.tour(of: scene.layOut(), loops: true)
        // The tour rests at the bottom for a quarter of a second.
        tour.fps = 4
        tour.showsScrollIndicator = true
        let playback = try scene.play(tour)
        #expect(try playback.frames.contains { $0.offset == 1100 && $0.sectionOffsets == ["top": 1500, "low": 500] })
        #expect(try playback.picture(at: 0) == playback.picture(at: playback.frameCount - 1))
    }
}
