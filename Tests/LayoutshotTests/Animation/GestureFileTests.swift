import Foundation
import Layoutshot
import LayoutshotPixels
import TestSupport
import Testing

struct GestureFileTests {
    /// Three columns of white cells, 100 x 100, above a list.
    private func scene(_ steps: String...) throws -> Scene {
        let folder = try ScratchFolder()
        let text: String = """
            device: {width: 300, height: 400}
            sections:
              - items: 6
                cell: {background: white}
                layout: {group: {type: horizontal, width: 300, height: 100, subitems: [{width: 100}]}}
              - {id: inbox, items: 9, layout: {list: {}}}
            animations:
              demo:
                - \(steps.joined(separator: "\n    - "))
            """
        return try Scene(contentsOfFile: folder.write(text, to: "scene.yaml").path)
    }

    private func last(_ scene: Scene) throws -> AnimationFrame {
        let playback = try scene.play()
        return try playback.frame(at: playback.frameCount - 1)
    }

    private func color(in scene: Scene, frame: Int, x: CGFloat, y: CGFloat) throws -> UInt32 {
        let picture = try scene.render(frame: frame)
        return try Bitmap(decoding: picture.data)[Int(2 * x), Int(2 * y)] & 0xFF_FFFF
    }

    @Test func everyStepIsReadWithItsOwnDuration() throws {
        let all = try scene(
            "key: down", "key: {press: shift+right, duration: 0.1}",
            "rubberBand: {from: [250, 150], to: [260, 160], shift: true}",
            "longPress: {section: 0, item: 0, menu: [Copy]}", "choose: Copy", "reorder: {from: [0, 0], to: [0, 3]}",
            "swipe: {section: inbox, item: 0, edge: leading, actions: [Pin]}", "dismiss: 0.2")
        #expect(abs(try all.play().duration - 3.7) < 1e-6)
        #expect(try last(all).selection.map(\.item) == [0, 3, 5])
    }

    @Test(arguments: [
        "key: sideways", "rubberBand: {from: [900, 0], to: [0, 0]}", "longPress: {section: inbox, item: 8}",
        "swipe: {section: 0, item: 0, actions: [Pin]}", "choose: Copy", "dismiss: 1",
        "reorder: {from: [0, 0], to: [0, 6]}",
        "swipe: {section: inbox, item: 0, actions: [{title: Pin, checked: true}]}",
    ])
    func anImpossibleStepIsAnErrorWithItsPlace(step: String) {
        #expect(failure { try last(scene("wait: 0.1", step)) }.contains("scene.yaml:10:"))
    }

    @Test func theBandIsDrawnWhileItGrows() throws {
        let band = try scene("rubberBand: {from: [10, 10], to: [210, 110], duration: 1, curve: linear}")
        #expect(try color(in: band, frame: 30, x: 100, y: 50) != 0xFFFFFF)
        #expect(try color(in: band, frame: 30, x: 120, y: 50) == 0xFFFFFF)
        #expect(try color(in: band, frame: 60, x: 100, y: 50) == 0xFFFFFF)
    }

    @Test func thePageIsDimmedAroundALiftedCell() throws {
        let press = try scene("longPress: {section: 0, item: 4, duration: 0}")
        #expect(try color(in: press, frame: 0, x: 150, y: 150) == 0xFFFFFF)
        #expect(try color(in: press, frame: 0, x: 20, y: 20) == 0xCCCCCC)
    }

    @Test func aLongPressHasTheShortFormOfATap() throws {
        let lifted = try last(scene("longPress: [0, 4]")).screens[0].elements.last
        #expect(lifted?.id.item == 4 && abs((lifted?.screenFrame.width ?? 0) - 105) < 1e-6)
    }

    @Test func aSwipeActionHasItsColour() throws {
        let swipe = try scene("swipe: {section: inbox, item: 1, duration: 0, actions: [{title: A, color: '#123456'}]}")
        let frame: CGRect = try last(swipe).actions[0].frame
        #expect(try color(in: swipe, frame: 0, x: frame.minX + 15, y: frame.midY) == 0x123456)
    }

    @Test func theSwiftExampleRuns() throws {
        let scene = try scene("wait: 1")
        let timeline = Timeline([
            .key(.down),
            .key(.right, shift: true),
            .reorder(from: ItemPath(section: 0, item: 0), to: ItemPath(section: 0, item: 4)),
            .longPress(ItemPath(section: 0, item: 4), menu: ["Copy", .init("Delete", isDestructive: true)]),
        ])
        let playback: Playback = try scene.play(timeline)
        let last: AnimationFrame = try playback.frame(at: playback.frameCount - 1)
        #expect(last.selection.map(\.item) == [0, 4])
        #expect(last.actions.map(\.title) == ["Copy", "Delete"])
    }
}
