import Foundation
import Layoutshot
import LayoutshotPixels
import TestSupport
import Testing

struct RenderingTests {
    private static func scene(height: LayoutDimension = 50, items: Items = 10, cell: Template? = nil) -> Scene {
        let layout = SectionLayout(group: .vertical(height: height, subitems: [.item()]))
        return Scene(
            device: Device(width: 100, height: 200, scale: 1),
            sections: [Section(cell: cell, items: items, layout: layout)])
    }

    @Test func badOptionsThrow() {
        let refused: [RenderOptions] =
            [CGFloat.nan, .infinity, 0, -1, 9].map { RenderOptions(scale: $0) }
            + [0, -1, .max].map { RenderOptions(jobs: $0) }
            + [CGFloat.nan, .infinity].map { RenderOptions(offsets: [.points($0)]) }
            + [CGFloat.nan, 0, -1, 1e-300].map { RenderOptions(offsets: [.range(from: 0, to: 100, step: $0)]) }
            + [CGFloat.nan, .infinity, 0, -1].map {
                RenderOptions(variants: Variants(devices: [Device(width: $0, height: 9)]))
            }
            + [
                RenderOptions(offsets: [9], showsWholeContent: true),
                RenderOptions(sectionOffsets: ["0": [.page(.max)]]),
                RenderOptions(
                    variants: Variants(
                        devices: Array(repeating: .iPhone16, count: 9000),
                        textSizes: Array(repeating: .ax1, count: 9000))),
            ]
        for (number, options) in refused.enumerated() {
            #expect(throws: LayoutshotError.self, "case \(number)") { try Self.scene().render(.pdf, options: options) }
        }
    }

    @Test func badScenesThrow() {
        let refused: [Scene] =
            [CGFloat.nan, .infinity, -1, 2e9].map { Self.scene(height: .absolute($0)) }
            + [-1, 10_000_001, .max].map { Self.scene(items: Items(count: $0)) }
            + [Template.text("a").size(.nan), .text("a\0"), .image("no such.png"), .named("nothing")].map {
                Self.scene(cell: $0)
            }
            + [Self.scene().with { $0.fonts = ["no such.ttf"] }]
        for (number, scene) in refused.enumerated() {
            #expect(throws: LayoutshotError.self, "case \(number)") { try scene.render(.png) }
        }
    }

    @Test func severalPicturesNeedRoom() throws {
        #expect(ruleThrown { try Self.scene().render(.png, at: .pages) } == "several-pictures")
        #expect(
            ruleThrown { try Self.scene().render(.png, options: RenderOptions(offsets: [.pages], isSheet: true)) }
                == nil)
    }

    @Test func progressCountsEachPictureOnce() throws {
        let folder = try ScratchFolder()
        for format in PictureFormat.allCases {
            var calls: [String] = []
            try Self.scene().render(
                to: folder.url.path + "/", format: format, options: RenderOptions(offsets: [.pages])
            ) {
                calls.append("\($0)/\($1)")
            }
            #expect(calls == ["1/3", "2/3", "3/3"])
        }
    }

    @Test func warningsOfTheFileTravelWithEveryResult() throws {
        let folder = try ScratchFolder()
        let text: String = "layout: {type: flow}\nsections:\n  - items: 1\n    title: Ranked #1\n"
        let scene = try Scene(contentsOf: folder.write(text, to: "a.yaml"))
        let results: [[Diagnostic]] = [try scene.frames().warnings, try scene.render(.svg).warnings]
        #expect(results.map { $0.map(\.span?.line) } == [[4], [4]])
    }

    @Test func imagesStartFromTheScenesFolder() throws {
        let folder = try ScratchFolder()
        try Self.scene(cell: Template.box.background("#ff0000")).render(to: folder["art/red.png"].path)
        let text: String = "layout: {type: flow}\nsections: [{items: 1}]\ntemplates: {cell: {image: ../art/red.png}}"
        let scene = try Scene(contentsOf: folder.write(text, to: "scenes/a.yaml"))
        let box: CGRect = try scene.frames().screen.elements[0].screenFrame
        let picture = try Bitmap(decoding: scene.render(.png, options: RenderOptions(scale: 1)).data)
        let pixel: PixelColor = picture.color(x: Int(box.midX), y: Int(box.midY))
        #expect(pixel.red == 255 && pixel.green == 0 && pixel.blue == 0)
    }
}
