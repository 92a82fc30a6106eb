import Foundation
import LayoutshotLayout
import LayoutshotScene
import TestSupport
import Testing

@Suite struct OffsetTests {
    /// Ten rows of 100, then a row of five cards 150 wide, in a view of 200 x 400: it scrolls 700, and the row 550.
    private func layOut() throws -> LaidOutScene {
        var scene: Scene = .rows(nil, items: 10)
        let row = SectionLayout(
            group: .horizontal(width: 150, height: 100, subitems: [.item()]), orthogonalScrollingBehavior: .groupPaging)
        scene.sections.append(Section(id: "row", items: 5, layout: row))
        return try LaidOutScene(scene)
    }

    @Test(
        arguments: [
            ("120.3", [120.5]), ("top,bottom", [0, 700]), ("pages", [0, 400, 700]), ("0:100:50", [0, 50, 100]),
            ("500:bottom:150", [500, 650, 700]), ("bottom:500:100", [700, 600, 500]), ("item:0.3", [300]),
        ] as [(String, [CGFloat])])
    func resolves(text: String, expected: [CGFloat]) throws {
        let laidOut: LaidOutScene = try layOut()
        #expect(try laidOut.positions(offsets: Offset.list(parsing: text)).map(\.position.offset) == expected)
        #expect(laidOut.log.diagnostics.isEmpty)
    }

    @Test(
        arguments: [("40", [40]), ("page:2", [300]), ("end", [550]), ("400:end:100", [400, 500, 550])]
            as [(String, [CGFloat])])
    func resolvesSideways(text: String, expected: [CGFloat]) throws {
        let positions: [NamedPosition] = try layOut().positions(sectionOffsets: [
            SectionOffset.assignment(parsing: "row=" + text)
        ])
        #expect(positions.compactMap { $0.position.sectionOffsets[1] } == expected)
    }

    @Test func scrollsARowToAnItem() throws {
        let position: ScrollPosition? = try layOut().positions(offsets: [.item(section: "row", item: "2")]).first?
            .position
        #expect(position == ScrollPosition(offset: 700, sectionOffsets: [1: 300]))
    }

    @Test func clampsWithAWarningAndKeepsTheName() throws {
        let laidOut: LaidOutScene = try layOut()
        let positions: [NamedPosition] = try laidOut.positions(offsets: [900], sectionOffsets: [("1", .page(9))])
        #expect(positions.map(\.position) == [ScrollPosition(offset: 700, sectionOffsets: [1: 550])])
        #expect(positions.map(\.name) == ["900"])
        #expect(laidOut.log.diagnostics.map(\.rule) == ["offset-clamped", "offset-clamped"])
    }

    @Test(arguments: ["", "nan", "1e99", "0x10", "1:2", "0:9:0", "0:9:-1", "item:1", "item:.1", "botom"])
    func refusesWhatIsNoOffset(text: String) {
        #expect(failure { try Offset(parsing: text) }.contains("is not an offset"))
    }

    @Test func refusesWhatTheSceneDoesNotHave() throws {
        let laidOut: LaidOutScene = try layOut()
        #expect(failure { try laidOut.positions(sectionOffsets: [("rwo", 1)]) }.contains("did you mean 'row'?"))
        #expect(failure { try laidOut.positions(sectionOffsets: [("0", 1)]) }.contains("does not scroll sideways"))
        #expect(
            failure { try laidOut.positions(offsets: [.item(section: "0", item: "10")]) }.contains("has no item '10'"))
        #expect(
            failure { try laidOut.positions(offsets: [.range(from: 0, to: 1e9, step: 1e-9)]) }.contains(
                "limit of 100000")
        )
        #expect(failure { try laidOut.positions(offsets: [.points(.nan)]) }.contains("finite"))
    }
}
