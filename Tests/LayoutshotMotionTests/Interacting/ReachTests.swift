import Foundation
import LayoutshotLayout
import LayoutshotScene
import Testing

@testable import LayoutshotMotion

struct ReachTests {
    /// Six columns of 100 x 100, of which the first is frozen, under a bar of 120.
    private func table(_ direction: LayoutDirection = .leftToRight) -> Scene {
        var layout = SectionLayout(
            group: .horizontal(width: 600, height: 100, subitems: [.item(width: 100, height: 100)]))
        layout.pinnedColumns = 1
        var scene: Scene = .small(Section(items: 60, layout: layout))
        scene.device = Device(width: 300, height: 400, safeArea: Insets(top: 120))
        scene.direction = direction
        return scene
    }

    @Test(arguments: [LayoutDirection.leftToRight, .rightToLeft])
    func theFingerComesDownOnWhatShows(direction: LayoutDirection) throws {
        let view = try table(direction).layOut().scrollView
        let screen = try view.screen(at: ScrollPosition(offset: 140, crossOffset: 160))
        // Item 8 lies from 40 to 140 across and from 80 to 180 down.
        let point = view.reachablePoint(on: try #require(screen[.cell(section: 0, item: 8)]), of: screen)
        #expect(point == CGPoint(x: direction == .leftToRight ? 120 : 180, y: 150))
    }

    @Test func aCellUnderABarOrAFrozenColumnCannotBeTouched() {
        let scene: Scene = table()
        #expect(refusal { try scene.play(.scroll(to: 100), .longPress(path(1))) }.contains("is covered"))
        #expect(refusal { try scene.play(.scroll(crossOffset: 100), .longPress(path(1))) }.contains("is covered"))
        let drag: Timeline.Step = .reorder(from: path(1), to: path(2))
        #expect(refusal { try scene.play(.scroll(crossOffset: 100), drag) }.contains("is covered"))
        #expect(refusal { try scene.play(.scroll(crossOffset: 100), .longPress(path(0))) } == "nothing was thrown")
    }

    /// Scrolled by 100, the first row lies from 20 to 120 and the second from 120 to 220.
    @Test func aTapOnACoveredCellWarns() throws {
        func warnings(tapping item: Int) throws -> [String] {
            try table().play(.scroll(to: 100), .tap(path(item))).warnings.map(\.message)
        }
        #expect(try warnings(tapping: 1).map { $0.contains("item 1 of section '0' is covered") } == [true])
        #expect(try warnings(tapping: 7).isEmpty)
    }
}
