import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene
import TestSupport
import Testing

@Suite struct LaidOutSceneTests {
    private let note: Template = .text("{title}").lines(0).padding(10)

    private func heights(_ scene: Scene) throws -> [CGFloat] {
        try LaidOutScene(scene).top().elements.map(\.frame.height)
    }

    @Test func sizesCellsFromTheirTemplates() throws {
        // 18 characters fit a line of 22, inside padding of 10.
        let items: Items = [
            "short", ["title": String(repeating: "a", count: 37)], ["title": "x", "preferredHeight": "31"],
        ]
        #expect(try heights(.rows(note, items: items, height: .estimated(44))) == [42, 86, 31])
    }

    @Test func sizesByFieldsThatOnlySomeItemsReach() throws {
        let template: Template = .vstack([.text("a"), Template.text("{more}").lines(0).shown(if: "open")])
        let long = String(repeating: "a", count: 21)
        let items: Items = [["more": long], ["open": "1", "more": "a"], ["open": "1", "more": long], ["more": "a"]]
        #expect(try heights(.rows(template, items: items, height: .estimated(44))) == [22, 44, 66, 22])
        #expect(
            try heights(
                .rows(Template { .box.height(.points(CGFloat(10 + $0.item))) }, items: 2, height: .estimated(44))) == [
                    10, 11,
                ])
    }

    @Test func sizesAnImageByItsShape() throws {
        #expect(try heights(.rows(.vstack([.image("wide.png"), .text("a")]), height: .estimated(44))) == [122])
    }

    @Test(arguments: [nil, Template.box.marked])
    func keepsTheEstimateWithNothingToMeasure(cell: Template?) throws {
        let laidOut = try LaidOutScene(.rows(cell, height: .estimated(44)))
        #expect(try laidOut.top().elements.map(\.frame.height) == [44])
        #expect(laidOut.log.diagnostics.map(\.rule) == ["estimate-unmeasured"])
    }

    @Test func warnsOfAPreferredLengthThatIsNeverAskedFor() throws {
        func warnings(_ record: Record, height: LayoutDimension) throws -> [String] {
            let laidOut = try LaidOutScene(
                .rows(note, items: Items(cycle: [record], count: 3), height: height))
            _ = try laidOut.top()
            return laidOut.log.warnings.map(\.message)
        }
        let tall: Record = ["title": "a", "preferredHeight": "31"]
        #expect(try warnings(tall, height: .estimated(44)) == [])
        #expect(try warnings(tall, height: 31) == [])
        #expect(
            try warnings(tall, height: 100) == [
                "section 0: an item's preferredHeight has no effect, as its height is not estimated"
            ])
        #expect(
            try warnings(["title": "a", "preferredWidth": "31"], height: .estimated(44)) == [
                "section 0: an item's preferredWidth has no effect, as its width is not estimated"
            ])
    }

    @Test func measuresRepeatedContentOnce() throws {
        let measurer = BlockMeasurer()
        let laidOut = try LaidOutScene(
            .rows(note, items: Items(cycle: ["a", "b"], count: 500), height: .estimated(44)), measurer: measurer)
        #expect(try laidOut.positions(offsets: [.bottom]).map(\.position.offset) == [500 * 42 - 400])
        #expect(measurer.calls == 2)
    }

    @Test func measuresNoTextForFixedFrames() throws {
        let measurer = BlockMeasurer()
        let scene: Scene = Scene.rows(note, items: ["a"]).with { $0.chrome = Chrome(largeTitle: "Title") }
        _ = try LaidOutScene(scene, measurer: measurer).top()
        #expect(measurer.calls == 0)
    }

    @Test func givesTheSameDrawingsFrameAfterFrame() throws {
        let laidOut = try LaidOutScene(.rows(nil, items: 9))
        let pages: [[Drawing]] = try [10, 20.5].map {
            try laidOut.displayList(of: laidOut.screen(at: ScrollPosition(offset: $0))).drawings
        }
        #expect(pages[0].count == 6)
        #expect(pages[0].map(ObjectIdentifier.init) == pages[1].map(ObjectIdentifier.init))
    }

    @Test func keepsArtWithAnItemThatMoves() throws {
        var scene: Scene = .rows(.placeholderImage, items: 3)
        let before: [Drawing] = try (0..<3).map { try LaidOutScene(scene).cell($0).drawing }
        try scene.sections[0].items.move(from: 0, to: 2)
        #expect(try LaidOutScene(scene).cell(2).drawing == before[0])
        #expect(Set(before).count == 3)
    }

    @Test(arguments: [(false, [false, false, true]), (true, [true, false, true])])
    func selectsOnATap(allowsMultiple: Bool, expected: [Bool]) throws {
        let scene: Scene = Scene.rows(nil, items: [["selected": "true"], [:], [:]]).with {
            $0.allowsMultipleSelection = allowsMultiple
        }
        let laidOut = try LaidOutScene(scene)
        let cells = try laidOut.top().elements.map(\.attributes)
        var selection = scene.selection
        for cell in [cells[1], cells[1], cells[2]] {
            selection.tap(laidOut.identity(of: cell), record: laidOut.record(of: cell), allowsMultiple: allowsMultiple)
        }
        #expect(cells.map { laidOut.state(of: $0, in: selection).isSelected } == expected)
    }

    @Test func keepsArtWithAKeyWhereverItIsUsed() throws {
        let laidOut = try LaidOutScene(
            .rows(.image("placeholder:{title}"), items: ["dusk sea", "dusk sea", "dusk peaks"]))
        let drawings: [Drawing] = try (0..<3).map { try laidOut.cell($0).drawing }
        #expect(drawings[0] == drawings[1] && drawings[1] != drawings[2])
        // Both have the palette's sun.
        #expect(drawings[1].colors.first == drawings[2].colors.first)
    }

    @Test func tellsANumericIdFromAnIndex() {
        let scene = Scene(sections: [Section(id: "1", items: 1), Section(items: 1)])
        #expect(scene.id(ofSection: 0) != scene.id(ofSection: 1))
    }

    @Test func letsASectionOverrideAFlowLayout() throws {
        let sections: [Section] = [
            Section(items: [[:], ["itemSize": "[70, 20]"]]),
            Section(items: 1, flow: FlowSection(itemSize: CGSize(width: 30, height: 30))),
        ]
        var scene = Scene(layout: .flow(FlowLayout()), sections: sections)
        #expect(try LaidOutScene(scene).top().elements.map(\.frame.width) == [50, 70, 30])
        scene.layout = .compositional(CompositionalLayout())
        #expect(failure { try LaidOutScene(scene) }.contains("cannot use the layout of section 1"))
    }

    @Test func takesItemCountsFromALayoutThatHasThem() throws {
        struct Counted: CountingLayout {
            let itemCounts: [Int]?
            func placement(in context: LayoutContext) throws -> any Placement {
                try FlowLayout().placement(in: context)
            }
        }
        let layout: SceneLayout = .custom { Counted(itemCounts: [$0.device.idiom == .pad ? 5 : 3, 1]) }
        let laidOut = try LaidOutScene(Scene(layout: layout, sections: [Section(items: ["a", "b"])]))
        #expect(try laidOut.displayList(of: laidOut.top()).strings == ["a", "b", "a", "1.0"])
    }
}
