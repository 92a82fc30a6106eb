import Foundation
import Layoutshot
import TestSupport
import Testing

struct MasonrySizingTests {
    @Test func aCellIsItsPhotosOwnShapeAndItsCaptionAtAnyTextSize() throws {
        let folder = try ScratchFolder()
        try folder.write(ImageScene.half("red", size: #"viewBox="0 0 1 2""#), to: "tall.svg")
        try folder.write(ImageScene.half("red", size: #"viewBox="0 0 2 1""#), to: "wide.svg")
        let text = """
            device: {width: 210, height: 400, scale: 3}
            sections:
              - items: [{photo: tall, title: A}, {photo: wide, title: B}, {photo: wide}]
                cell: {vstack: [{image: "{photo}.svg"}, {text: "{title}"}]}
                layout: {group: {type: masonry, spacing: 10, itemHeight: estimated(150)}}
            """
        let scene = try Scene(contentsOf: folder.write(text, to: "scene.yaml"))
        // Columns are 100 wide. A line of body text is 20.33 high, and at ax5 it is 63.33.
        try scene.expect([
            "cell 0.0": [0, 0, 100, 220.333], "cell 0.1": [110, 0, 100, 70.333], "cell 0.2": [110, 80.333, 100, 50],
        ])
        try scene.with { $0.textSize = .ax5 }.expect(["cell 0.2": [110, 123.333, 100, 50]])
    }

    @Test func aFixedHeightStandsOverTheAspectRatio() throws {
        let layout = SectionLayout(group: .generated(Masonry(itemHeight: .fractionalWidth(0.5))))
        let scene = Scene(
            device: Device(width: 200, height: 400), sections: [Section(items: [["aspectRatio": "3"]], layout: layout)])
        try scene.expect(["cell 0.0": [0, 0, 100, 50]])
    }

    @Test func rowsThatScrollSidewaysTakeNoItemHeight() throws {
        let scene = """
            layout: {scrollDirection: horizontal}
            sections: [{items: 3, layout: {group: {type: masonry, itemHeight: 9}}}]
            """
        let error = #expect(throws: LayoutshotError.self) { try Scene.page(scene).pixels() }
        #expect(error?.diagnostics.first?.message.contains("itemHeight") == true)
    }
}
