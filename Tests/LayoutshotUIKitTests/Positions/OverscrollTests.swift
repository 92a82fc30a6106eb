import Layoutshot
import LayoutshotUIKit
import Testing

@testable import SampleApp

struct OverscrollTests {
    /// Twenty rows of 50 under a header of 100, so the content scrolls by 1100 - 380 = 720.
    private func scene(_ header: String = "stretches: true", items: Int = 40, _ rest: String = "") throws -> Scene {
        try Scene(
            parsing: """
                device: {width: 300, height: 400, safeArea: {top: 20}}
                sections:
                  - items: \(items)
                    layout:
                      group: {type: horizontal, height: 50, count: 2, subitem: {}}
                      boundarySupplementaryItems: [{elementKind: header, alignment: top, height: 100, \(header)}]
                \(rest)
                """)
    }

    private let header: ElementID = .supplementary("header", section: 0)

    @Test func aHeaderGrowsIntoTheGap() throws {
        let frames = try scene().frames(overscroll: 80)
        expect(frames.warnings, equals: [])
        expect(frames.screen[header]?.screenFrame, 0, 20, 300, 180)
        expect(frames.screen.cell(1)?.screenFrame, 150, 200, 150, 50)
        expect(frames.screen.contentOffset.y, equals: -100)
        let mirrored = try scene("stretches: true", "direction: rtl").frames(overscroll: 80).screen
        expect(mirrored.cell(1)?.screenFrame, 0, 200, 150, 50)
    }

    @Test func aPinnedHeaderIsPulledAlong() throws {
        expect(
            try scene("pinToVisibleBounds: true").frames(overscroll: 80).screen[header]?.screenFrame, 0, 100, 300, 100)
    }

    @Test func theEndIsPulledUp() throws {
        let screen = try scene().frames(at: .bottom, overscroll: 60).screen
        expect(screen.position.offset, equals: 780)
        expect(screen.cell(39)?.screenFrame, 150, 290, 150, 50)
        // Content that fits rests at both edges.
        expect(try scene(items: 2).frames(at: .bottom, overscroll: 30).screen.position.offset, equals: 30)
        expect(try scene(items: 2).frames(at: .top, overscroll: 30).screen.position.offset, equals: -30)
    }

    @Test func aSidewaysLayoutIsPulledFromItsLeadingEdge() throws {
        let flow = FlowLayout(scrollDirection: .horizontal, itemSize: CGSize(width: 100, height: 400))
        let scene = Scene.small(9, layout: .flow(flow)).with { $0.direction = .rightToLeft }
        expect(try scene.frames(overscroll: 40).screen.cell(0)?.screenFrame, 160, 0, 100, 400)
    }

    @Test func impossiblePullsAreErrors() throws {
        let scene = try scene()
        expectError("invalid-offset", saying: "rests at no edge") { try scene.frames(at: 300, overscroll: 10) }
        expectError("invalid-offset", saying: "-5") { try scene.frames(overscroll: -5) }
        expectError("invalid-offset", saying: "out of the view") { try scene.frames(overscroll: 380) }
        #expect(throws: LayoutshotError.self) { try scene.frames(overscroll: .nan) }
    }

    @Test func onlyTheFirstHeaderStretches() throws {
        var scene = try scene()
        scene.sections.append(scene.sections[0])
        expect(try scene.warningRules(), equals: ["no-effect"])
    }

    @Test func anAppsOwnHeaderStretches() throws {
        func scene(bounces: Bool) -> Scene {
            .small(
                40, safeArea: Insets(top: 20),
                layout: .uikit { view in
                    view.bounces = bounces
                    let layout = StretchyHeaderLayout()
                    layout.headerReferenceSize = CGSize(width: 0, height: 60)
                    return layout
                })
        }
        let frames = try scene(bounces: true).frames(overscroll: 100)
        expect(frames.warnings, equals: [])
        expect(frames.screen[header]?.screenFrame, 0, 20, 300, 160)
        expect(frames.screen.cell(0)?.screenFrame, 0, 180, 50, 50)
        expect(try scene(bounces: false).frames(overscroll: 100).warnings.map(\.rule), equals: ["no-effect"])
    }
}
