import Foundation
import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene
import Testing

/// A menu is 250 wide, with lines of 44 inside a padding of 10. It keeps 12 from its cell, and both keep 16 from the
/// sides and 12 from the top and the bottom.
struct MenuTests {
    private func press(_ item: Int) -> Timeline.Step { .longPress(path(item), menu: ["Copy", "Delete"]) }

    @Test func theCellIsLiftedAndTheMenuOpensBelowIt() throws {
        let last = try Scene.grid(12).play(press(4)).last
        expect(last.cell(4)?.screenFrame.minY, near: 97.5)
        expect(last.cell(4)?.screenFrame.width, near: 105)
        #expect(last.screens[0].elements.last?.id.item == 4)
        #expect(last.actions.map(\.title) == ["Copy", "Delete"])
        #expect(last.actions.map(\.frame) == [224.5, 268.5].map { CGRect(x: 34, y: $0, width: 250, height: 44) })
        #expect(last.selection.isEmpty)
    }

    @Test func atTheBottomTheMenuOpensAbove() throws {
        // The cell moves up to end at 388, so it starts at 283, and the menu of 108 starts at 163.
        let last = try Scene.grid(12).play(press(9)).last
        expect(last.cell(9)?.screenFrame.minY, near: 283)
        #expect(last.actions[0].frame.origin == CGPoint(x: 16, y: 173))
    }

    @Test func rightToLeftIsTheMirrorImage() throws {
        for item in [0, 4] {
            let frames = try [Scene.grid(12), .grid(12, direction: .rightToLeft)].map { try $0.play(press(item)).last }
            expect(frames[1].actions[0].frame.maxX, near: 300 - frames[0].actions[0].frame.minX)
        }
    }

    @Test func aLargeCellShrinksToLeaveRoom() throws {
        // Five lines and the gap take 252 of 376.
        let last = try Scene.mosaic(6).play(.longPress(path(3), menu: ["A", "B", "C", "D", "E"])).last
        expect(last.cell(3)?.screenFrame.height, near: 124)
        for action in last.actions {
            #expect(CGRect(x: 16, y: 12, width: 268, height: 376).contains(action.frame))
            #expect(last.cell(3)?.screenFrame.intersects(action.frame) == false)
        }
    }

    @Test func theMenuOutlastsAWaitAndClosesBeforeAnyOtherStep() throws {
        let playback = try Scene.grid(12).play(press(4), .wait(0.2), .tap(path(0)), fps: 10)
        expect(playback.duration, near: 0.8 + 0.2 + 0.3 + 0.3)
        #expect(try [10, 13].map { try playback.frame(at: $0).actions.count } == [2, 0])
        #expect(try playback.last.cell(4)?.screenFrame == CGRect(x: 100, y: 100, width: 100, height: 100))
        #expect(try playback.last.selectedItems == [0])
    }

    @Test func choosingAndDismissingClose() throws {
        for step in [Timeline.Step.choose("Copy"), .dismiss()] {
            #expect(try Scene.grid(12).play(press(4), step).last.screens == Scene.grid(12).play(.wait(0)).last.screens)
        }
    }

    @Test func impossibleStepsAreErrors() {
        let scene: Scene = .grid(30)
        #expect(refusal { try scene.play(press(29)) }.contains("item 29 of section '0' is out of view"))
        #expect(refusal { try scene.play(press(30)) }.hasPrefix("no-such-item"))
        #expect(refusal { try scene.play(.dismiss()) }.contains("no menu is open"))
        #expect(refusal { try scene.play(press(0), .choose("Cpoy")) }.contains("no action 'Cpoy'"))
        let disabled: Timeline.Step = .longPress(path(0), menu: [.init("Copy", isEnabled: false)])
        #expect(refusal { try scene.play(disabled, .choose("Copy")) }.contains("is disabled"))
        let long: Timeline.Step = .longPress(path(0), menu: Array(repeating: "Copy", count: 101))
        #expect(refusal { try scene.play(long) }.hasPrefix("limit"))
    }
}

/// Text has no width here, so each action has the least: 74.
struct SwipeTests {
    private func list(_ direction: LayoutDirection = .leftToRight) -> Scene {
        var scene: Scene = .small(Section(items: 5, layout: SectionLayout(list: ListLayout(.plain))))
        scene.direction = direction
        return scene
    }

    @Test(arguments: [LayoutDirection.leftToRight, .rightToLeft], Timeline.SwipeEdge.allCases)
    func theRowUncoversItsActionsFromTheEdgeInward(direction: LayoutDirection, edge: Timeline.SwipeEdge) throws {
        let frames = try list(direction).play(
            .swipe(path(1), edge: edge, actions: ["Delete", "Flag"], duration: 1, curve: .linear), fps: 2
        ).frames
        let isAtLeft: Bool = (edge == .leading) == (direction == .leftToRight)
        #expect(frames.map { $0.cell(1)?.screenFrame.minX } == (isAtLeft ? [0, 74, 148] : [0, -74, -148]))
        #expect(frames[2].actions.map(\.frame.minX) == (isAtLeft ? [0, 74] : [226, 152]))
        #expect(frames[1].actions.map(\.frame.width) == [37, 37])
        #expect(frames[2].actions[0].frame.minY == frames[0].cell(1)?.screenFrame.minY)
        #expect(frames[2].cell(2) == frames[0].cell(2))
    }

    @Test func manyActionsLeaveAFifthOfTheRow() throws {
        let last = try list().play(.swipe(path(0), actions: ["A", "B", "C", "D", "E"])).last
        #expect(last.cell(0)?.screenFrame.maxX == 60)
    }

    @Test func swipingAnotherRowClosesTheFirst() throws {
        let last = try list().play(.swipe(path(0), actions: ["A"]), .swipe(path(1), actions: ["B"])).last
        #expect([0, 1].map { last.cell($0)?.screenFrame.minX } == [0, -74])
    }

    @Test func onlyARowWithActionsIsSwiped() {
        #expect(refusal { try Scene.grid(3).play(.swipe(path(0), actions: ["A"])) }.contains("is not a row of a list"))
        #expect(refusal { try list().play(.swipe(path(0))) }.contains("has no trailing swipe actions"))
    }
}
