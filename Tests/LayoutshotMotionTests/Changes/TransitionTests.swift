import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene
import Testing

/// At 2 frames a second, frame 1 of a linear second is halfway.
struct TransitionTests {
    /// ABC becomes AXYC.
    private let swap = BatchUpdate(
        delete: [ItemPath(section: 0, item: 1)],
        insert: [
            .init(["id": "X"], at: ItemPath(section: 0, item: 1)),
            .init(["id": "Y"], at: ItemPath(section: 0, item: 2)),
        ])

    private func halfway(_ scene: Scene, _ step: Timeline.Step) throws -> AnimationFrame {
        try scene.play(step, fps: 2).frame(at: 1)
    }

    @Test func survivorsMoveWhileTheOthersFadeInPlace() throws {
        let frame: AnimationFrame = try halfway(.rows(.letters("ABC")), .update(swap, duration: 1, curve: .linear))
        let cells: [ScreenElement?] = [
            frame.cell(0), frame.leavingCell(1), frame.cell(1), frame.cell(2), frame.cell(3),
        ]
        #expect(cells.map { $0?.screenFrame.minY } == [0, 100, 100, 200, 250])
        #expect(cells.map { $0?.attributes.alpha } == [1, 0.5, 0.5, 0.5, 1])
    }

    @Test func aStepGivesAppearingAndDisappearingAttributes() throws {
        let step: Timeline.Step = .update(
            swap, duration: 1, curve: .linear, appearing: TransitionAttributes(alpha: 1, scale: 0, center: .view),
            disappearing: TransitionAttributes(rotation: 180, translation: CGPoint(x: 100, y: 0)))
        let frame: AnimationFrame = try halfway(.rows(.letters("ABC")), step)
        #expect(
            frame.cell(1)?.screenFrame == CGRect(x: 75, y: 150, width: 150, height: 50)
                && frame.cell(1)?.attributes.alpha == 1)
        expect(frame.leavingCell(1)?.screenFrame.midX, near: 200)
        expect(frame.leavingCell(1)?.screenFrame.height, near: 300)
    }

    @Test func aPlacementGivesThemToo() throws {
        let scene: Scene = .small(Section(items: 3), layout: .custom { _ in Column() })
        let frame: AnimationFrame = try halfway(scene, .update(swap, duration: 1, curve: .linear))
        #expect([frame.cell(1), frame.leavingCell(1), frame.cell(3)].map { $0?.screenFrame.minX } == [-150, 150, 0])
    }

    @Test func aCellTravelsFromFarAway() throws {
        let move = BatchUpdate(move: [
            .init(from: ItemPath(section: 0, item: 20), to: ItemPath(section: 0, item: 0))
        ])
        let cell: ScreenElement? = try Scene.rows(1_000_000).play(.update(move, duration: 1, curve: .linear), fps: 10)
            .frame(at: 9).cell(0)
        expect(cell?.screenFrame.minY, near: 200)
        #expect(cell?.attributes.alpha == 1)
    }

    @Test func theOffsetGivesWayWhenTheContentGetsShort() throws {
        let scene: Scene = Scene.rows(.letters("ABCDEFGH")).with { $0.offset = .bottom }
        let playback: Playback = try scene.play(
            .apply([Section(items: .letters("ABCDEF"))], duration: 1, curve: .linear), fps: 2)
        #expect(try playback.frames.map(\.offset) == [400, 300, 200])
        #expect(try playback.frames.map { $0.cell(4)?.screenFrame.minY } == [0, 100, 200])
    }

    @Test func contentScrollsDuringAnUpdate() throws {
        let append = BatchUpdate(insert: [.init(at: ItemPath(section: 0, item: 4))])
        let step: Timeline.Step = .together([
            .scroll(to: .bottom, duration: 1, curve: .linear), .update(append, duration: 1, curve: .linear),
        ])
        let frame: AnimationFrame = try halfway(.rows(4), step)
        #expect(frame.offset == 50 && frame.cell(4)?.screenFrame.minY == 350 && frame.cell(4)?.attributes.alpha == 0.5)
    }

    @Test func aNewLayoutKeepsTheSelectedCellInViewAndSelected() throws {
        var scene: Scene = .small(Section(items: 30, layout: .rows(columns: 3)))
        scene.templates["cell"] = Template { $0.isSelected ? .box.background(.red) : .box }
        let list: SceneLayout = .compositional(CompositionalLayout(section: .rows()))
        let playback: Playback = try scene.play(
            .tap(ItemPath(section: 0, item: 7), duration: 0), .setLayout(list, duration: 1, curve: .linear), fps: 2)
        let frames: [CGRect?] = try playback.frames.map { $0.cell(7)?.screenFrame }
        #expect(
            frames
                == [100, 200, 300].map { (width: Int) in CGRect(x: 150 - width / 2, y: 200, width: width, height: 100) }
        )
        #expect(try playback.last.offset == 500)
        #expect(
            try playback.looks(at: 2).filter { !$0.value.commands.isEmpty }.map(\.key) == [.cell(section: 0, item: 7)])
    }

    @Test func aTapHighlightsThenSelectsAndTheSelectionFollowsAMove() throws {
        var scene: Scene = .small(Section(items: 2, layout: .rows()), Section(items: 1, layout: .rows()))
        scene.templates["cell"] = Template { cell in
            cell.isHighlighted ? .box.background(.blue) : cell.isSelected ? .box.background(.red) : .box
        }
        let move = BatchUpdate(move: [
            .init(from: ItemPath(section: 0, item: 1), to: ItemPath(section: 1, item: 0))
        ])
        let playback: Playback = try scene.play(
            .tap(ItemPath(section: 0, item: 1), duration: 1), .update(move, duration: 0), fps: 2)
        let marked: [[ElementID: Drawing]] = try (0..<3).map {
            try playback.looks(at: $0).filter { !$0.value.commands.isEmpty }
        }
        let before: ElementID = .cell(section: 0, item: 1)
        let after: ElementID = .cell(section: 1, item: 0)
        #expect(marked.map { Array($0.keys) } == [[before], [before], [after]])
        #expect(marked[0][before] != marked[1][before] && marked[1][before] == marked[2][after])
    }

    @Test func aRotationCrossFadesOnACanvasThatFitsBoth() throws {
        let playback: Playback = try Scene.rows(20).with { $0.offset = 300 }.play(
            .rotate(to: .landscape, duration: 1), fps: 2)
        #expect(playback.canvas == CGSize(width: 400, height: 400))
        #expect(try playback.frame(at: 1).screens.map(\.size.width) == [300, 400])
        let opacities: [Double] = try playback.picture(at: 1).layers.map(\.opacity)
        expect(opacities.last.map { CGFloat($0) }, near: 0.5)
        #expect(try playback.last.cell(3)?.screenFrame == CGRect(x: 0, y: 0, width: 400, height: 100))
    }

    @Test func aResizeAndAPinchLayOutEveryFrame() throws {
        let scene: Scene = .small(Section(items: 4, layout: .rows(columns: 2)))
        let resize: Playback = try scene.play(.resize(width: 700, duration: 1, curve: .linear), fps: 2)
        #expect(try resize.frames.map { $0.cell(1)?.frame.minX } == [150, 250, 350] && resize.canvas.width == 700)
        let pinch: Timeline.Step = .varyLayout(duration: 1, curve: .linear) { progress in
            .compositional(CompositionalLayout(section: .rows(height: .absolute(10 + 80 * progress * progress))))
        }
        #expect(try scene.play(pinch, fps: 2).frames.map { $0.cell(1)?.frame.minY } == [10, 30, 90])
    }
}
