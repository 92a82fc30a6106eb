import Foundation
import Layoutshot
import LayoutshotPixels
import TestSupport
import Testing

struct ImageFormatTests {
    private let files: ImageScene

    init() throws { files = try ImageScene() }

    @Test(arguments: [
        #"viewBox="0 0 2 2""#, #"width="2" height="2""#, #"width="100%" height="100%" viewBox="0 0 2 2""#,
    ])
    func anSVGIsSharpAtAnySize(size: String) throws {
        try files.folder.write("\u{FEFF}<?xml version=\"1.0\"?>\r\n" + ImageScene.half("red", size: size), to: "a.svg")
        let picture = try files.picture("{image: a.svg}")
        #expect([picture[47, 48], picture[48, 48]] == [ImageScene.red, ImageScene.white])
    }

    @Test func aPDFIsDrawnFromItsFirstPage() throws {
        try files.folder.write(
            files.scene(##"{hstack: [{background: "#0000ff"}, {}]}"##).render(.pdf).data, to: "a.pdf")
        let picture = try files.picture("{image: a.pdf}")
        #expect([picture[47, 48], picture[48, 48]] == [ImageScene.blue, ImageScene.white])
    }

    @Test func aTintColoursTheShapeInEveryFormat() throws {
        try files.folder.write(ImageScene.half("red"), to: "a.svg")
        let cell = ##"{image: a.svg, tint: "#00ff00"}"##
        for picture in try [files.picture(cell), files.document(.pdf, cell), files.document(.svg, cell)] {
            #expect([picture[24, 48], picture[72, 48]] == [ImageScene.green, ImageScene.white])
        }
    }

    @Test func aPairFollowsTheAppearance() throws {
        try files.folder.write(ImageScene.half("red"), to: "a.svg")
        try files.folder.write(ImageScene.half("blue"), to: "b.svg")
        let cell = "{image: {light: a.svg, dark: b.svg}}"
        #expect(try files.picture(cell)[24, 48] == ImageScene.red)
        #expect(try files.picture(cell, "appearance: dark")[24, 48] == ImageScene.blue)
        #expect(try files.scene(cell).imageNames() == ["a.svg", "b.svg"])
    }

    @Test(arguments: [
        ("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><rect", "SVG file is damaged"),
        ("<svg xmlns='http://www.w3.org/2000/svg'/>", "has no size"),
        ("<svg xmlns='http://www.w3.org/2000/svg' width='1e9' height='1'/>", "limit"),
        ("<svg viewBox='0 0 2 2'><text>Hi</text></svg>", "live text"),
        ("<svg viewBox='0 0 2 2'><image href='b.png'/></svg>", "links to another picture"),
        ("%PDF-1.4 and no more", "PDF file is damaged"),
    ])
    func aFileThatCannotBeDrawnWholeIsRefused(contents: String, cause: String) throws {
        try files.folder.write(contents, to: "picture")
        let message = failure { try files.picture("{image: picture}") }
        #expect(message.contains(cause) && message.contains("picture'"), "\(message)")
    }
}
