import Foundation
import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene
import Testing

/// A drag of 2 s picks up until 0.4, travels until 1.5, and then drops. The selection shows where items have gone.
struct ReorderTests {
    private func drag(_ from: ItemPath, _ to: ItemPath) -> Timeline.Step {
        .reorder(from: from, to: to, duration: 2, curve: .linear)
    }

    private func items(_ count: Int, selecting selected: Int) -> Items {
        Items((0..<count).map { $0 == selected ? ["selected": "true"] : Record() })
    }

    @Test(arguments: [LayoutDirection.leftToRight, .rightToLeft])
    func theCellFollowsTheFingerAndTheOthersMakeWay(direction: LayoutDirection) throws {
        let playback = try Scene.grid(items(9, selecting: 0), direction: direction).play(
            drag(path(0), path(2)), fps: 20)
        func x(_ value: CGFloat) -> CGFloat { direction == .leftToRight ? value : 300 - value }
        // Halfway, the finger is in the middle of the second column, whose cell it has passed 0.275 s ago.
        let halfway = try playback.frame(at: 19)
        #expect(halfway.selectedItems == [1])
        #expect(halfway.screens[0].elements.last?.id.item == 1)
        expect(halfway.cell(1)?.screenFrame.midX, near: x(150))
        expect(halfway.cell(0)?.screenFrame.midX, near: x(50), within: 5)
        expect(try playback.frame(at: 16).cell(0)?.screenFrame.midX, near: x(115), within: 20)
        #expect(try playback.last.selectedItems == [2])
        #expect(try playback.last.cell(2)?.screenFrame.midX == x(250))
    }

    @Test func aCellTakesTheSizeOfItsPlaceInANestedLayout() throws {
        let playback = try Scene.mosaic(items(6, selecting: 1)).play(drag(path(1), path(3)), fps: 20)
        #expect(try playback.frame(at: 4).cell(1)?.screenFrame == CGRect(x: 200, y: 0, width: 100, height: 100))
        #expect(try playback.frame(at: 30).cell(3)?.screenFrame == CGRect(x: 0, y: 200, width: 200, height: 200))
        #expect(try playback.last.selectedItems == [3])
    }

    @Test(arguments: [(0, 5, 2), (5, 0, 4), (1, 2, 3), (3, 3, 3)])
    func aBystanderEndsWhereAMoveWouldPutIt(from: Int, to: Int, end: Int) throws {
        #expect(try Scene.mosaic(items(6, selecting: 3)).play(drag(path(from), path(to))).last.selectedItems == [end])
    }

    @Test func theViewScrollsToAFarDestination() throws {
        let last = try Scene.grid(items(90, selecting: 0)).play(drag(path(0), path(61))).last
        #expect(last.selectedItems == [61] && last.offset == 1_700)
    }

    @Test(arguments: [0, 3])
    func aCellGoesToTheEndOfAnotherSection(count: Int) throws {
        let scene: Scene = .small(
            Section(items: items(4, selecting: 1), layout: .rows(columns: 3)),
            Section(items: Items(count: count), layout: .rows(columns: 3)))
        let last = try scene.play(drag(path(1), path(count, section: 1))).last
        #expect(last.selection == [.cell(section: 1, item: count)])
        #expect(last.cell(count, section: 1)?.screenFrame.origin == CGPoint(x: 0, y: count == 0 ? 100 : 200))
    }

    @Test func aFrameDependsOnNeitherTheRateNorTheFramesBefore() throws {
        let scene: Scene = .mosaic(.letters("abcdef"))
        let slow = try scene.play(drag(path(0), path(5)), fps: 10).frames
        let fast = try scene.play(drag(path(0), path(5)), fps: 30)
        for index in [17, 13, 9] { #expect(try fast.frame(at: 3 * index).screens == slow[index].screens) }
    }

    @Test func aUsersLayoutChoosesThePlaceAndTheLook() throws {
        struct Guarded: Layout, ReorderingPlacement {
            let column = Column(count: 4)
            var contentSize: CGSize { column.contentSize }
            func placement(in context: LayoutContext) -> any Placement { self }
            func elements(in rect: CGRect, viewport: Viewport) -> [LayoutElement] {
                column.elements(in: rect, viewport: viewport)
            }
            func target(forMoving cell: ElementID, proposed: ElementID, at point: CGPoint) -> ElementID {
                proposed.item == 0 ? cell : proposed
            }
            func attributes(forMoving cell: LayoutElement, at point: CGPoint) -> LayoutElement {
                var moved = cell
                moved.center = point
                moved.alpha = 0.5
                return moved
            }
        }
        let scene: Scene = .small(Section(items: items(4, selecting: 3)), layout: .custom { _ in Guarded() })
        let playback = try scene.play(drag(path(3), path(0)), fps: 20)
        let held = try playback.frame(at: 30).cell(1)
        #expect(held?.attributes.alpha == 0.5 && held?.screenFrame.minY == 0)
        #expect(try playback.last.selectedItems == [1])
        #expect(playback.warnings.map(\.rule) == ["no-effect"])
    }

    @Test func aDragOfNoDurationMovesAtOnce() throws {
        let playback = try Scene.grid(items(9, selecting: 0)).play(.reorder(from: path(0), to: path(7), duration: 0))
        #expect(try playback.frames.map(\.selectedItems) == [[7]])
    }

    @Test func impossibleDragsAreErrors() {
        #expect(refusal { try Scene.grid(9).play(drag(path(0), path(9))) }.hasPrefix("invalid-update"))
        #expect(refusal { try Scene.grid(9).play(drag(path(0), path(0, section: 1))) }.hasPrefix("no-such-section"))
        #expect(refusal { try Scene.grid(90).play(drag(path(80), path(0))) }.hasPrefix("impossible-gesture"))
    }
}
