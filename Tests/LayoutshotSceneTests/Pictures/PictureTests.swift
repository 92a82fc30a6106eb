import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene
import Testing

@Suite struct PictureTests {
    private func picture(_ scene: Scene, offset: CGFloat = 0, style: PictureStyle = PictureStyle()) throws
        -> DisplayList
    {
        let laidOut = try LaidOutScene(scene)
        return try laidOut.displayList(of: laidOut.screen(at: ScrollPosition(offset: offset)), style: style)
    }

    @Test func leavesNoSeamsAtAnotherScale() throws {
        let row = SectionLayout(group: .horizontal(height: 10, subitems: .dividing(.item(), count: 5)))
        let scene = Scene(
            device: Device(width: 392, height: 100, scale: 3),
            sections: [Section(cell: Template.box.marked, items: 5, layout: row)])
        let laidOut = try LaidOutScene(scene, scale: 1)
        let page: DisplayList = try laidOut.displayList(of: laidOut.top())
        let boxes: [CGRect] = zip(page.layers, page.drawings).dropFirst().map { $0.transform.bounds(of: $1.bounds) }
        #expect(boxes.dropFirst().map(\.minX) == boxes.dropLast().map(\.maxX))
        #expect(boxes.count == 5 && boxes.allSatisfy { $0 == $0.integral })
    }

    @Test func swapsTheLargeTitleForTheSmallOneOnScrolling() throws {
        let scene: Scene = Scene.rows(.box, items: 20).with {
            $0.chrome = Chrome(statusBar: false, title: "Small", largeTitle: "Large")
        }
        #expect(try picture(scene).strings == ["Large"])
        #expect(try picture(scene, offset: 52).strings == ["Small"])
    }

    @Test func aTitleTakesTheRoomThatTheButtonsLeave() throws {
        func span(of buttons: [BarButton]) throws -> [CGFloat] {
            let scene: Scene = Scene.rows(.box, items: 1).with {
                $0.device = Device(width: 300, height: 400)
                $0.chrome = Chrome(statusBar: false, title: String(repeating: "Long ", count: 20))
                $0.chrome?.navigation.leading = buttons
            }
            return try picture(scene).drawings.flatMap(\.leaves).flatMap { command -> [CGFloat] in
                if case .text(_, _, let box) = command { [box.minX, box.maxX] } else { [] }
            }
        }
        #expect(try span(of: []) == [16, 284])
        #expect(try span(of: [BarButton(.back(""), tint: nil)]) == [68, 284])
    }

    @Test func drawsAListOnItsOwnGround() throws {
        let list = SectionLayout(list: ListLayout(.insetGrouped, headerMode: .supplementary))
        let page: DisplayList = try picture(
            Scene(sections: [
                Section(title: "Head", items: ["One", ["title": "Two", "selected": "true"]], layout: list)
            ]))
        #expect(page.drawings[0].colors == [RGBA(242, 242, 247)])
        #expect(page.strings.sorted() == ["Head", "One", "Two"])
        #expect(page.drawings.filter { !$0.blocks.isEmpty }.flatMap(\.colors) == [.white, RGBA(209, 209, 214)])
    }

    @Test func namesElementsInAWireframe() throws {
        #expect(
            try picture(.rows(.text("Words"), items: 2), style: PictureStyle(wireframe: true)).strings == [
                "0.0", "0.1",
            ])
    }

    @Test func annotatesEachSizeInsetAndGapOnce() throws {
        let layout = SectionLayout(
            group: .vertical(height: 100, subitems: [.item()]), contentInsets: Insets(leading: 20), interGroupSpacing: 7
        )
        let scene = Scene(
            device: Device(width: 200, height: 400), sections: [Section(cell: .box, items: 3, layout: layout)])
        #expect(
            try picture(scene, style: PictureStyle(annotate: true)).strings.sorted() == [
                "0.0", "0.1", "0.2", "180 × 100", "20", "7",
            ])
    }

    @Test func keepsLabelsApartOnABusyScreen() throws {
        let row = SectionLayout(
            group: .horizontal(height: 20, subitems: .dividing(.item(contentInsets: 1), count: 8)), contentInsets: 3)
        let page: DisplayList = try picture(
            Scene(sections: [Section(cell: .box, items: 80, layout: row)]), style: PictureStyle(annotate: true))
        let labels: [CGRect] = page.drawings.filter { !$0.blocks.isEmpty }.map { Command.bounds(of: [$0.commands[0]]) }
        #expect(labels.count > 10)
        #expect(labels.allSatisfy { label in labels.count(where: label.intersects) == 1 })
    }

    @Test func putsTheScreenInsideABezel() throws {
        let page: DisplayList = try picture(Scene(), style: PictureStyle(bezel: true))
        #expect(page.size == CGSize(width: 393 + 38, height: 852 + 38))
        #expect(page.layers[1].transform == Projection(tx: 19, ty: 19))
    }

    @Test func laysASheetOutInRows() throws {
        let entry = Sheet.Entry(try picture(.rows(.box)), label: "a")
        let sheet: DisplayList = Sheet(entries: [entry, entry, entry], columns: 2).displayList()
        // Margins of 48 and gaps of 40, with a caption of 36 over each picture of 200 x 400.
        #expect(sheet.size == CGSize(width: 536, height: 1008))
        #expect(
            sheet.layers.filter { $0.clip != nil }.map { [$0.transform.tx, $0.transform.ty] } == [
                [48, 84], [288, 84], [48, 560],
            ])
    }
}
