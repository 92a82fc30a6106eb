import Foundation
import Layoutshot
import Testing

struct CrossOffsetTests {
    /// Eight columns of 100 and 21 rows of 50 in a view of 300 x 400, so it scrolls by 500 and 650.
    private func table(_ rest: String = "") throws -> Scene {
        try Scene(
            parsing: """
                device: {width: 300, height: 400}
                layout:
                  section: &row {group: {type: horizontal, width: 800, height: 50, count: 8, subitem: {}}, pinnedColumns: 1}
                sections: [{items: 8, layout: {<<: *row, pinToVisibleBounds: true}}, {items: 160}]
                \(rest)
                """)
    }

    private func lastFrame(of steps: [Timeline.Step], in scene: Scene) throws -> AnimationFrame {
        let playback = try scene.play(Timeline(steps, fps: 10))
        return try playback.frame(at: playback.frameCount - 1)
    }

    @Test(arguments: [false, true])
    func aRowAndAColumnStayInView(isMirrored: Bool) throws {
        func x(_ left: CGFloat) -> CGFloat { isMirrored ? 200 - left : left }
        let screen = try table(isMirrored ? "direction: rtl" : "").frames(at: 120, crossOffset: 230).screen
        expect(screen.cell(0)?.screenFrame, x(0), 0, 100, 50)
        expect(screen.cell(3)?.screenFrame, x(70), 0, 100, 50)
        expect(screen.cell(24, section: 1)?.screenFrame, x(0), 80, 100, 50)
        expect(screen.cell(28, section: 1)?.screenFrame, x(170), 80, 100, 50)
        #expect(screen.cell(25, section: 1) == nil && screen.cell(30, section: 1) == nil)
        let order = [(1, 11), (1, 8), (0, 3), (0, 0)].compactMap { section, item in
            screen.elements.firstIndex { $0.id == .cell(section: section, item: item) }
        }
        #expect(order.count == 4 && order == order.sorted())
    }

    @Test func aNestedGroupScrollsAcross() throws {
        let scene = try Scene(
            parsing: """
                device: {width: 300, height: 400}
                sections:
                  - items: 30
                    layout:
                      group:
                        {type: horizontal, width: 500, height: 100,
                         subitems: [{width: 200}, {type: vertical, width: 300, count: 2, subitem: {}}]}
                """)
        let screen = try scene.frames(crossOffset: .end).screen
        expect(screen.cell(2)?.screenFrame, 0, 50, 300, 50)
        #expect(screen.cell(0) == nil)
    }

    @Test func aSectionWithPinnedColumnsKeepsItsInsets() throws {
        var section = SectionLayout(group: .horizontal(width: 800, height: 50, subitems: [.item(width: 100)]))
        section.contentInsets = Insets(leading: 10, trailing: 20)
        section.pinnedColumns = 2
        let scene = Scene(device: Device(width: 300, height: 400), sections: [Section(items: 8, layout: section)])
        let screen = try scene.frames(crossOffset: .end).screen
        expect(screen.cell(1)?.screenFrame, 110, 0, 100, 50)
        expect(screen.cell(7)?.screenFrame, 180, 0, 100, 50)
    }

    @Test func aLayoutOfYourOwnPinsAcross() throws {
        struct Row: Layout, Placement {
            let contentSize = CGSize(width: 800, height: 50)

            func placement(in context: LayoutContext) -> any Placement { self }

            func elements(in rect: CGRect, viewport: Viewport) -> [LayoutElement] {
                (0..<8).map { item in
                    var cell = LayoutElement(
                        .cell(section: 0, item: item), frame: CGRect(x: item * 100, y: 0, width: 100, height: 50))
                    cell.isPinnedAcross = item == 0
                    return cell
                }
            }
        }
        let screen = try Scene.small(8, layout: .custom { _ in Row() }).frames(crossOffset: 450).screen
        expect(screen.cell(0)?.screenFrame, 0, 0, 100, 50)
        expect(screen.cell(6)?.screenFrame, 150, 0, 100, 50)
    }

    @Test func everyFormOfAnOffset() throws {
        let scene = try table("crossOffset: 40")
        let corner: Frames = try scene.frames(at: .bottom, crossOffset: .end, overscroll: 40)
        let pan = Timeline([.scroll(crossOffset: 200), .fling(velocity: -900).across()])
        expect(corner.screen.cell(159, section: 1)?.screenFrame, 200, 310, 100, 50)
        #expect(corner.json.contains("\"crossOffset\": 500"))
        expect(try scene.play(pan).frame(at: 0).crossOffset, equals: 40)
        expect(try scene.frames(crossOffset: .page(1)).screen.position.crossOffset, equals: 300)
        expect(try scene.frames(crossOffset: 900).warnings.map(\.rule), equals: ["offset-clamped"])
        // The sixth column ends at 600.
        expect(try table().frames(at: .item(section: "1", item: "45")).screen.position.crossOffset, equals: 300)
    }

    @Test func contentThatFitsCannotMoveAcross() throws {
        let scene = Scene.small(100)
        expect(try scene.frames(crossOffset: .end).warnings, equals: [])
        expectError("invalid-offset", saying: "does not scroll across") { try scene.frames(crossOffset: 10) }
        expectError("invalid-offset") { try scene.play(Timeline([.fling(velocity: 900).across()])) }
        expect(try scene.with { $0.crossOffset = 10 }.warningRules(), equals: ["offset-clamped"])
    }

    @Test func stepsMoveEachAxisByItself() throws {
        let diagonal: Timeline.Step = .together([
            .scroll(crossOffset: 200, duration: 1, curve: .linear), .scroll(to: 100, duration: 1, curve: .linear),
        ])
        let half = try table().play(Timeline([diagonal], fps: 10)).frame(at: 5)
        expect([half.offset, half.crossOffset], [50, 100])
        expect(half.screens[0].cell(10, section: 1)?.screenFrame, 100, 50, 100, 50)
        let flung = try lastFrame(of: [.scroll(to: 70), .fling(velocity: 5000).across()], in: table())
        expect([flung.offset, flung.crossOffset], [70, 500])
        expect(try lastFrame(of: [.drag(by: 130).across(), .resize(width: 400)], in: table()).crossOffset, equals: 130)
        expect(
            try lastFrame(of: [.scroll(crossOffset: .end), .resize(width: 600)], in: table()).crossOffset, equals: 200)
        expect(try lastFrame(of: [.scroll(to: .item(section: "1", item: "45"))], in: table()).crossOffset, equals: 300)
    }

    @Test func impossibleStepsAreErrorsWithTheirPlace() throws {
        for (step, rule) in [
            ("fling: {velocity: 900, axis: cross, section: 1}", "invalid-value"),
            ("together: [{scroll: {to: 9, axis: cross}}, {drag: {by: 9, axis: cross}}]", "conflicting-steps"),
        ] {
            let error = #expect(throws: LayoutshotError.self) {
                try table("animations: {a: {steps: [{\(step)}]}}").play()
            }
            #expect(error?.diagnostics.first?.rule == rule && error?.diagnostics.first?.span?.line == 5)
        }
    }
}
