import Foundation
import Layoutshot
import TestSupport
import Testing

/// The `animations` key, from the file to the frames.
struct AnimationFileTests {
    private func play(_ steps: String) throws -> Playback {
        try Scene(
            parsing: """
                device: {width: 300, height: 400}
                sections:
                  - {id: row, items: 9, layout: {group: {type: vertical, width: 200, height: 100, subitems: [{}]}, orthogonalScrollingBehavior: groupPaging}}
                  - {id: list, items: [{id: a}, {id: b}, {}, {}, {}, {}, {}], layout: {group: {type: vertical, height: 100, subitems: [{}]}}}
                animations:
                  only: \(steps)
                """
        ).play()
    }

    private func end(of playback: Playback) throws -> AnimationFrame { try playback.frame(at: playback.frameCount - 1) }

    @Test func playingKeepsTheWarnings() throws {
        #expect(try play("[{tap: [1, 6]}]").warnings.map(\.rule) == ["off-screen"])
        #expect(try play("[{tap: [1, 0]}]").warnings.isEmpty)
    }

    @Test(
        arguments: [
            ("[{scroll: bottom}]", 400, 0), ("[{scroll: {to: 'item:list.b'}}, {scroll: {by: -50}}]", 150, 0),
            ("[{scroll: 'item:row.3'}]", 0, 600), ("[{scroll: {section: row, to: 'page:2', curve: spring}}]", 0, 400),
            ("[{fling: 510}]", 249.5, 0), ("[{fling: {velocity: 1010, deceleration: fast}}]", 99, 0),
            ("[{together: [{drag: {by: 30}}, {drag: {section: row, by: 30, velocity: 500}}]}]", 30, 200),
            ("[{scroll: bottom}, {update: {delete: [[list, a], [1, 2]], insert: [[1, 0]]}}]", 300, 0),
            ("[{scroll: bottom}, {apply: {sections: [{id: list, items: 6}]}}]", 200, 0),
            ("[{setLayout: {layout: {interSectionSpacing: 25}}}, {scroll: bottom}]", 425, 0),
            (
                "[{setLayout: {sections: {list: {group: {type: vertical, height: 50, subitems: [{}]}}}}}, {scroll: bottom}]",
                50, 0
            ),
            (
                "[{setLayout: {layout: {type: flow, itemSize: [300, 40], minimumLineSpacing: 0}}}, {scroll: bottom}]",
                240, 0
            ),
            ("[{rotate: landscape}, {resize: {width: 600}}, {rotate: portrait}, {scroll: bottom}]", 200, 0),
            (
                "[{apply: {sections: [{items: 3}, {items: 5}]}}, {scroll: bottom}, {scroll: {section: row, to: end}}]",
                200, 300
            ),
            ("[{rotate: landscape}, {scroll: bottom}]", 500, 0),
            ("[{resize: {height: 700}}, {scroll: bottom}]", 100, 0),
        ] as [(String, CGFloat, CGFloat)])
    func stepsEndWhereTheArithmeticSays(steps: String, offset: CGFloat, row: CGFloat) throws {
        let frame: AnimationFrame = try end(of: play(steps))
        #expect(frame.offset == offset && frame.sectionOffsets["row", default: 0] == row)
    }

    @Test(arguments: [
        ("[{scrol: 5}]", "did you mean 'scroll'"), ("[{wait: 1, fling: 500}]", "cannot stand beside"),
        ("[]", "no steps"),
        ("[{}]", "a step needs"), ("[{scroll: {duration: 1}}]", "needs 'to' or 'by'"),
        ("[{scroll: pages}]", "one position"),
        ("[{scroll: 5, duration: 1}]", "inside the step's braces"), ("[{wait: -1}]", "negative"),
        ("{fps: 0, steps: [{wait: 1}]}", "below"),
        ("[{resize: {}}]", "needs 'width' or 'height'"),
        ("[{fling: {section: rwo, velocity: 99}}]", "scene:6:11: error: there is no section"),
        ("[{update: {delete: [[1, 7]]}}]", "scene:6:29: error: cannot delete item 7"),
    ])
    func aMistakeIsExplainedAtItsPlace(steps: String, message: String) {
        let error: LayoutshotError? = #expect(throws: LayoutshotError.self) { try play(steps) }
        #expect(
            error?.description.contains(message) == true && error?.diagnostics.first?.span?.line == 6,
            "\(error?.description ?? "")")
    }

    @Test func aVelocityInUIKitsUnitIsAWarning() throws {
        let scene = try Scene(parsing: "animations: {slow: [{fling: 1.8}]}")
        #expect(try scene.render(frame: 0, options: AnimationOptions(scale: 0.1)).warnings.map(\.rule) == ["no-effect"])
    }

    @Test func aTemplateMayNameAFieldThatOnlyLaterItemsHave() throws {
        let scene = try Scene(
            parsing: """
                sections: [{items: 1, layout: {list: {}}}]
                templates: {cell: {text: "{note}"}}
                animations: {add: [{update: {insert: [{at: [0, 0], item: {note: New}}]}}]}
                """)
        #expect(
            try scene.render(.svg).warnings.isEmpty
                && end(of: scene.play()).screens[0][.cell(section: 0, item: 1)] != nil)
    }

    private func lastFrame(of name: String, _ animation: String) throws -> AnimationFrame {
        let scene = try Scene(contentsOf: Project.fixture("motion/\(name)"))
        return try end(of: scene.play(scene.animation(named: animation)))
    }

    @Test func theGalleryComesToRestWhereItShould() throws {
        // Groups are 230 apart, a page is 375 - 32, and the fling coasts 1.19 x 499 = 593.8.
        let stops: [String: CGFloat] = [
            "continuous": 594, "boundary": 690, "paging": 343, "group": 230, "centered": 230,
        ]
        #expect(try lastFrame(of: "paging", "fling").sectionOffsets == stops)
        #expect(try lastFrame(of: "carousel", "swipe").sectionOffsets == ["banners": 500])
        // Seven items on a radius of 130 about (180, 180); the first is at the top.
        let circle: Screen = try lastFrame(of: "circle-updates", "batch").screens[0]
        #expect(
            circle.elements.count == 7 && circle[.cell(section: 0, item: 0)]?.frame.origin == CGPoint(x: 148, y: 18))
    }

    @Test func aHeaderIsPinnedOrPushedOnEveryFrame() throws {
        let playback: Playback = try Scene(contentsOf: Project.fixture("motion/pinned-headers")).play()
        for index in 0..<playback.frameCount {
            let headers: [CGRect] = try playback.frame(at: index).screens[0].elements.filter { $0.id.kind == "header" }
                .map(\.screenFrame)
            // The bars end at 20 + 54.
            #expect(headers.contains { $0.minY <= 74 && $0.maxY > 74 }, "frame \(index)")
        }
    }
}
