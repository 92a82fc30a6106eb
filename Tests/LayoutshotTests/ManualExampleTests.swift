import Foundation
import Layoutshot
import LayoutshotPixels
import TestSupport
import Testing

/// The examples of docs/swift.md.
struct ManualExampleTests {
    private let scene: Scene = Self.makeScene()

    private static func makeScene() -> Scene {
        let row: Template = .hstack(spacing: 12) {
            Template.placeholderImage.width(44).height(44).cornerRadius(10).clip()
            Template.text("{title}").style(.headline)
        }
        .padding(horizontal: 16, vertical: 8)
        let trails = Section(
            id: "trails", cell: row, items: Items(cycle: ["Mill Pond", "Dune Loop"], count: 40),
            layout: SectionLayout(group: .vertical(height: 60, subitems: [.item()])))
        let scene = Scene(device: .iPhone16, sections: [trails])
        return scene
    }

    @Test func sceneFromAFile() throws {
        let scratch = try ScratchFolder()
        let path: String = scratch["scene.yaml"].path
        try scratch.write("sections: [{items: 40, layout: {list: {}}}]", to: "scene.yaml")
        let scene = try Scene(contentsOfFile: path)
        let picture: Rendering = try scene.render(.png, at: 400)
        for warning in picture.warnings { print(warning) }
        let bitmap = try Bitmap(decoding: picture.data)
        #expect(bitmap.width == 1179 && bitmap.height == 2556 && picture.warnings.isEmpty)
    }

    @Test func framesOfAnItem() throws {
        let frames: Frames = try scene.frames(at: .item(section: "trails", item: "10"))
        let cell: ScreenElement? = frames.screen[.cell(section: 0, item: 10)]
        #expect(cell?.frame == CGRect(x: 0, y: 600, width: 393, height: 60))
        #expect(cell?.screenFrame.minY == 59)
    }

    @Test func manyPictures() throws {
        let scratch = try ScratchFolder()
        let folder: String = scratch.url.path
        let variants = Variants(devices: [.iPhoneSE, .iPadAir], appearances: [.light, .dark])
        let options = RenderOptions(offsets: [.top, .bottom], variants: variants, scale: 0.5)
        let files: RenderedFiles = try scene.render(
            to: "\(folder)/{device}/{appearance}-{offset}.png", options: options)
        let document: Data = try scene.render(.pdf, options: options).data
        #expect(files.paths.count == 8 && files.paths.last == "\(folder)/ipad-air/dark-bottom.png")
        #expect(try Bitmap(decoding: Data(contentsOf: scratch["ipad-air/dark-bottom.png"])).width == 410)
        let pdf: URL = try scratch.write(document, to: "a.pdf")
        #expect(try ProgramRun("pdfinfo", [pdf.path]).output.contains(/Pages: +8\n/))
    }

    @Test func errors() throws {
        var hint: String?
        do {
            _ = try scene.frames(sectionOffsets: ["trials": .page(1)])
        } catch let error as LayoutshotError {
            hint = error.diagnostics[0].hint  // did you mean 'trails'?
        }
        #expect(hint == "did you mean 'trails'?")
    }
}
