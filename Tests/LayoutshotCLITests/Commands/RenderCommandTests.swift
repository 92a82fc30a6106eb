import Foundation
import LayoutshotPixels
import TestSupport
import Testing

struct RenderCommandTests {
    private let space: Workspace

    init() throws { space = try Workspace() }

    /// The offset that a picture of `Workspace.rows` shows, from the row at its top and how much of that is left.
    private func offset(shownIn name: String) throws -> Int {
        let picture: Bitmap = try space.picture(name)
        let left: Int = (0..<picture.height).prefix { picture.rgb(50, $0) == picture.rgb(50, 0) }.count
        return picture.rgb(50, 0) / 0x101010 * 50 + 50 - left
    }

    @Test(arguments: [
        ("70", [70]), ("top,120,bottom", [0, 120, 300]), ("0:60:20", [0, 20, 40, 60]), ("pages", [0, 200, 300]),
        ("100:bottom:100", [100, 200, 300]), ("item:rows.3", [150]), ("item:0.2,10.4", [100, 10]),
    ])
    func folderHoldsEachOffsetInOrder(offsets: String, shown: [Int]) throws {
        let run: ProgramRun = try space.succeed("render scene.yaml --offset \(offsets) -o a/b/")
        #expect(space.names(in: "a/b") == shown.indices.map { "scene-000\($0).png" })
        #expect(try space.names(in: "a/b").map { try offset(shownIn: "a/b/" + $0) } == shown)
        #expect(run.output.isEmpty && run.errors.hasPrefix("Wrote "))
    }

    @Test(arguments: [
        ("--appearance light,dark -o out/", ["scene-dark-0000.png", "scene-light-0000.png"]),
        ("--offset 0,bottom -o out/{scene}_{offset}.svg", ["scene_0.svg", "scene_bottom.svg"]),
        ("--direction ltr,rtl -o out/{index}.png", ["0000.png", "0001.png"]),
        ("--direction ltr,rtl -o out/{direction}{index}.png", ["ltr0000.png", "rtl0000.png"]),
        ("--offset 0,9 --device 90x90,80x80@1 -o out/{device}.pdf", ["80x80@1.pdf", "90x90.pdf"]),
        ("--text-size ax1 -o out/{text-size}-{orientation}.PNG", ["ax1-portrait.PNG"]),
        ("--offset 0,9 --format pdf -o out/", ["scene.pdf"]),
        ("--offset 0,9 --appearance light,dark --sheet -o out/all.png", ["all.png"]),
    ])
    func namesFiles(flags: String, names: [String]) throws {
        try space.succeed("render scene.yaml " + flags)
        #expect(space.names(in: "out") == names)
    }

    @Test(arguments: [
        ("", [100, 200]), ("--scale 2.5", [250, 500]), ("--orientation landscape", [200, 100]), ("--full", [100, 500]),
        ("--device iphone-se", [750, 1334]),
    ])
    func sizesPicture(flags: String, size: [Int]) throws {
        try space.succeed("render scene.yaml -o a.png " + flags)
        let picture: Bitmap = try space.picture("a.png")
        #expect([picture.width, picture.height] == size)
    }

    @Test func fullPictureGoesPastCairosLimit() throws {
        try space.folder.write(Workspace.rows.replacing("height: 50", with: "height: 4000"), to: "tall.yaml")
        try space.succeed("render tall.yaml --full -o a.png")
        let picture: Bitmap = try space.picture("a.png")
        try #require(picture.height == 40_000)
        #expect([0, 31_999, 32_000, 32_768, 39_999].map { picture.rgb(9, $0) / 0x101010 } == [0, 7, 8, 8, 9])
    }

    @Test(arguments: ["--wireframe", "--annotate", "--bezel", "--sheet"])
    func styleChangesThePicture(flag: String) throws {
        let plain: Data = try space.succeed("render scene.yaml --device iphone-se -o -").outputBytes
        let styled: Data = try space.succeed("render scene.yaml --device iphone-se -o - " + flag).outputBytes
        #expect(try Bitmap(decoding: styled) != Bitmap(decoding: plain))
    }

    @Test func sheetLabelsItsPictures() throws {
        try space.succeed("render scene.yaml --appearance light,dark --offset 0,bottom --sheet -o a.pdf")
        let text: String = try space.shell("pdftotext a.pdf -").output
        #expect(["light", "dark", "bottom", "\u{C}"].map { text.ranges(of: $0).count } == [2, 2, 2, 1], "\(text)")
    }

    @Test func pdfHasAPageForEachPicture() throws {
        try space.succeed("render scene.yaml --offset 0,120 --appearance light,dark -o a.pdf")
        _ = try space.shell("pdftoppm -r 72 -png a.pdf page")
        let pages: [String] = space.names().filter { $0.hasPrefix("page") }
        #expect(try pages.map { try space.picture($0).rgb(50, 10) / 0x101010 } == [0, 2, 0, 2])
    }

    @Test(arguments: [
        ("--offset 999 -o a.png", "999"), ("--offset -5 -o a.png", "-5"), ("--jobs 2 -o a.pdf", "--jobs has no effect"),
    ])
    func warns(flags: String, text: String) throws {
        let errors: String = try space.succeed("render scene.yaml --quiet " + flags).errors
        #expect(errors.contains("warning: ") && errors.contains(text) && !errors.contains("Wrote"), "\(errors)")
    }

    @Test func warnsOfPicturesLeftFromALongerRun() throws {
        try space.succeed("render scene.yaml --offset 0,1,2 -o out/")
        #expect(
            try space.succeed("render scene.yaml --offset 0,1 -o out/").errors.contains("'out/scene-0002.png' is left"))
        #expect(space.names(in: "out").count == 3)
    }

    @Test func namesFromTheSceneStayInTheFolder() throws {
        try space.folder.write(Workspace.rows.replacing("scale: 1", with: "scale: 1, name: ../../x"), to: "scene.yaml")
        try space.succeed("render scene.yaml -o a/b/{device}.png")
        #expect(space.names() == ["a", "a/b", "a/b/-.-..-x.png", "scene.yaml"])
    }
}
