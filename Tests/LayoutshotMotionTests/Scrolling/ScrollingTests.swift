import Foundation
import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene
import TestSupport
import Testing

struct ScrollingTests {
    private func row(_ behavior: OrthogonalScrollingBehavior) -> Scene {
        .small(Section(id: "row", items: 10, layout: .carousel(behavior)), Section(items: 10, layout: .rows()))
    }

    /// A fling at 1,010 points a second coasts (1.01 - 0.01) x 499 points.
    @Test func eachBehaviourDecidesWhereAFlingStops() throws {
        let stops: [(OrthogonalScrollingBehavior, CGFloat)] = [
            (.continuous, 499), (.continuousGroupLeadingBoundary, 400), (.paging, 300), (.groupPaging, 200),
            (.groupPagingCentered, 200),
        ]
        for (behavior, stop) in stops {
            let offsets: [CGFloat] = try row(behavior).play(.fling(section: "row", velocity: 1010)).frames.compactMap {
                $0.sectionOffsets["row"]
            }
            #expect(offsets.last == stop && offsets == offsets.sorted(), "\(behavior)")
        }
    }

    @Test func aSlowReleaseGoesToTheNearestPageAndAFastOneTurnsIt() throws {
        let releases: [(distance: CGFloat, velocity: CGFloat, stop: CGFloat)] = [
            (90, 0, 0), (110, 0, 200), (20, 400, 200), (180, -400, 0), (20, 290, 0), (230, 9000, 400),
        ]
        for (distance, velocity, stop) in releases {
            let playback: Playback = try row(.groupPaging).play(.drag(section: "row", by: distance, velocity: velocity))
            expect(try playback.last.sectionOffsets["row"], near: stop, "\(distance) at \(velocity)")
        }
    }

    @Test func aSectionBouncesAtBothEdges() throws {
        for behavior in [OrthogonalScrollingBehavior.continuous, .groupPaging] {
            let playback: Playback = try row(behavior).play(
                .fling(section: "row", velocity: -2000), .scroll(section: "row", to: .end),
                .fling(section: "row", velocity: 2000))
            let offsets: [CGFloat] = try playback.frames.compactMap { $0.sectionOffsets["row"] }
            // The bounce peaks at 2 (e^-0.9126 - e^-1.0944) / 0.002002 points, after 90.8 ms.
            expect(offsets.min(), near: -66.7, within: 0.6)
            expect(offsets.max(), near: 1766.7, within: 0.6)
            #expect(offsets.last == 1700)
        }
    }

    @Test func theMainAxisPages() throws {
        var flow = FlowLayout()
        flow.itemSize = CGSize(width: 300, height: 390)
        flow.isPagingEnabled = true
        let scene: Scene = .small(Section(items: 5), layout: .flow(flow))
        #expect(try scene.play(.fling(velocity: 9000), .fling(velocity: 400)).last.offset == 800)
        #expect(try scene.play(.scroll(to: 800), .fling(velocity: -400)).last.offset == 400)
    }

    @Test func aLayoutChoosesItsRestingOffset() throws {
        let scene: Scene = .small(Section(items: 30), layout: .custom { _ in Column(stride: 300) })
        let offsets: [CGFloat] = try scene.play(.fling(velocity: 1010)).frames.map(\.offset)
        #expect(offsets.last == 600 && offsets == offsets.sorted())
        #expect(try scene.play(.drag(by: 100)).last.offset == 0)
    }

    @Test func aFastDecelerationGoesAFifthAsFar() throws {
        #expect(try Scene.rows(30).play(.fling(velocity: 1010, deceleration: .fast)).last.offset == 99)
    }

    @Test func severalThingsScrollAtOnceAndTheSameWayRightToLeft() throws {
        let steps: Timeline.Step = .together([
            .scroll(to: 40, duration: 1, curve: .linear),
            .scroll(section: "row", by: 100, duration: 0.5, curve: .linear),
        ])
        for (direction, left) in [(LayoutDirection.leftToRight, -50), (.rightToLeft, 150)]
            as [(LayoutDirection, CGFloat)]
        {
            let playback: Playback = try row(.continuous).with { $0.direction = direction }.play(steps, fps: 4)
            #expect(
                try playback.frames.map { [$0.offset, $0.sectionOffsets["row"]] } == [
                    [0, 0], [10, 50], [20, 100], [30, 100], [40, 100],
                ])
            #expect(try playback.frame(at: 1).cell(0)?.screenFrame.origin == CGPoint(x: left, y: -10))
        }
    }

    @Test func rowsThatSizeThemselvesNeverJump() throws {
        let heights: [Int] = [30, 170, 90]
        let items = Items(cycle: heights.map { ["preferredHeight": String($0)] }, count: 30)
        let frames: [AnimationFrame] = try Scene.small(Section(items: items, layout: .rows(height: .estimated(20))))
            .play(.fling(velocity: 6000)).frames
        for frame in frames {
            for cell in frame.screens[0].elements {
                let top: Int = cell.id.item / 3 * 290 + heights.prefix(cell.id.item % 3).reduce(0, +)
                expect(cell.screenFrame.minY, near: CGFloat(top) - frame.offset)
            }
        }
        #expect(frames.last?.offset == 2500 && frames.contains { $0.offset > 2510 })
    }

    @Test func everyGestureIsContinuousAndRestsInRange() throws {
        var random = SeededGenerator(seed: 6)
        let behaviors: [OrthogonalScrollingBehavior] = [
            .continuous, .continuousGroupLeadingBoundary, .paging, .groupPaging,
        ]
        for round in 0..<60 {
            let start: CGFloat = .random(in: 0...1700, using: &random)
            let distance: CGFloat = .random(in: -2000...2000, using: &random)
            let velocity: CGFloat = .random(in: -5000...5000, using: &random)
            let playback: Playback = try row(behaviors[round % 4]).play(
                .scroll(section: "row", by: start, duration: 0),
                .drag(section: "row", by: distance, duration: 1, velocity: velocity), fps: 30)
            let offsets: [CGFloat] = try playback.frames.compactMap { $0.sectionOffsets["row"] }
            let longestStep: CGFloat = zip(offsets, offsets.dropFirst()).map { abs($1 - $0) }.max() ?? 0
            #expect(
                longestStep < 250 && (0...1700).contains(offsets.last ?? -1),
                "\(round): \(start) \(distance) \(velocity)")
        }
    }

    @Test func aCoarsePictureKeepsToItsOwnPixels() throws {
        let playback: Playback = try Scene.rows(20).play(
            Timeline([.scroll(to: 10, duration: 1, curve: .linear)], fps: 20), scale: 1)
        let frame: AnimationFrame = try playback.frame(at: 3)
        #expect(frame.offset == 1.5 && frame.cell(0)?.screenFrame.minY == -2)
    }

    @Test func theTourVisitsEachCarouselInViewAndEndsAtTheBottom() throws {
        let scene: Scene = .small(
            Section(id: "top", items: 9, layout: .carousel(.groupPaging)), Section(items: 8, layout: .rows()),
            Section(id: "low", items: 4, layout: .carousel(.continuous)), Section(items: 5, layout: .rows()))
        let log = DiagnosticLog()
        var tour: Timeline = try .tour(of: scene.layOut())
        tour.fps = 2
        let last: AnimationFrame = try scene.play(tour, log: log).last
        #expect(last.offset == 1100 && last.sectionOffsets == ["top": 1500, "low": 500])
        #expect(!log.warnings.contains { $0.rule == "off-screen" })
        for still in [Scene.rows(1), Scene.rows(9).with { $0.offset = .bottom }] {
            #expect(try Set(still.play(Timeline.tour(of: still.layOut())).frames.map(\.offset)).count > 10)
        }
    }
}
