import Foundation
import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene
import Testing

struct RubberBandTests {
    private func band(_ x0: CGFloat, _ y0: CGFloat, _ x1: CGFloat, _ y1: CGFloat, shift: Bool = false) -> Timeline.Step
    {
        .rubberBand(from: CGPoint(x: x0, y: y0), to: CGPoint(x: x1, y: y1), shift: shift, duration: 1, curve: .linear)
    }

    @Test func theSelectionGrowsWithTheBand() throws {
        // Its corner passes (60, 40), (110, 70), (160, 100) and (210, 130). Sharing an edge is not touching.
        let frames = try Scene.grid(12).play(band(10, 10, 210, 130), fps: 4).frames
        #expect(frames.map(\.selectedItems) == [[], [0], [0, 1], [0, 1], [0, 1, 2, 3, 4, 5]])
    }

    @Test func pointsAreTheViewportsWhateverTheOffsetAndDirection() throws {
        let steps = Timeline([.scroll(to: .points(250)), band(90, 60, 10, 40)])
        #expect(try Scene.grid(30).play(steps).last.selectedItems == [6, 9])
        #expect(try Scene.grid(30, direction: .rightToLeft).play(steps).last.selectedItems == [8, 11])
    }

    @Test func aBandInANestedLayout() throws {
        #expect(try Scene.mosaic(6).play(band(190, 150, 210, 250)).last.selectedItems == [0, 2, 3, 4])
        #expect(try Scene.mosaic(6, direction: .rightToLeft).play(band(10, 150, 90, 250)).last.selectedItems == [2, 4])
    }

    @Test func aBandReplacesTheSelectionUnlessShiftIsDown() throws {
        #expect(try Scene.grid(9).play(.tap(path(8)), band(10, 10, 20, 20)).last.selectedItems == [0])
        #expect(try Scene.grid(9).play(.tap(path(8)), band(10, 10, 20, 20, shift: true)).last.selectedItems == [0, 8])
        #expect(try Scene.grid(9).play(.tap(path(8)), band(10, 350, 20, 360)).last.selectedItems == [])
    }

    @Test func aTurnedCellIsTouchedByItsOutlineAndNotItsBox() throws {
        struct Diamond: Layout, Placement {
            let contentSize = CGSize(width: 300, height: 400)
            func placement(in context: LayoutContext) -> any Placement { self }
            func elements(in rect: CGRect, viewport: Viewport) -> [LayoutElement] {
                let frame = CGRect(x: 100, y: 100, width: 100, height: 100)
                return [LayoutElement(.cell(section: 0, item: 0), frame: frame, transform: .rotation(degrees: 45))]
            }
        }
        // Its upper left side is x + y = 300 - 70.7.
        let scene: Scene = .small(Section(items: 1), layout: .custom { _ in Diamond() })
        #expect(try scene.play(band(0, 0, 114, 114)).last.selectedItems == [])
        #expect(try scene.play(band(0, 0, 115, 115)).last.selectedItems == [0])
    }

    @Test func aBandStartsInTheViewAndStopsAtItsEdge() throws {
        #expect(
            refusal { try Scene.grid(9).play(band(301, 0, 0, 0)) }
                == "impossible-gesture: the band starts at [301, 0], outside the view")
        #expect(refusal { try Scene.grid(9).play(band(0, 0, .nan, 0)) }.contains("the band's end"))
        let playback = try Scene.grid(30).play(band(10, 310, 20, 900))
        #expect(try playback.last.selectedItems == [9])
        #expect(playback.warnings.map(\.rule) == ["off-screen"])
    }
}
