import Foundation
import Layoutshot
import LayoutshotPixels
import TestSupport
import Testing

/// A symbol that fills the cell has 4 pixels to a unit of its grid of 24.
struct SymbolTests {
    private let files: ImageScene

    init() throws { files = try ImageScene() }

    private func cell(_ name: String, weight: Int = 400) -> String {
        "{symbol: \(name), width: 48, height: 48, color: black, weight: \(weight)}"
    }

    @Test func aFilledEnclosureHasItsMarkCutOutInEveryFormat() throws {
        let cell = cell("plus.circle.fill")
        for picture in try [files.picture(cell), files.document(.pdf, cell), files.document(.svg, cell)] {
            // Where the two strokes cross, on one arm, between the arms, and outside the disc.
            #expect(
                [picture[48, 48], picture[60, 48], picture[62, 62], picture[4, 4]]
                    == [ImageScene.white, ImageScene.white, ImageScene.black, ImageScene.white])
        }
    }

    @Test func aSlashHasAGapOnEachSide() throws {
        let picture = try files.picture(cell("circle.slash.fill"))
        #expect(
            [picture[48, 48], picture[53, 44], picture[44, 52]] == [
                ImageScene.black, ImageScene.white, ImageScene.white,
            ])
        #expect(picture[62, 34] == ImageScene.black)
    }

    @Test func aBadgeHoldsItsMarkInADisc() throws {
        let picture = try files.picture(cell("square.badge.minus"))
        #expect([picture[72, 69], picture[72, 58]] == [ImageScene.white, ImageScene.black])
    }

    @Test func linesAndCutOutsFollowTheWeight() throws {
        func count(_ name: String, _ weight: Int, _ color: UInt32) throws -> Int {
            let picture = try files.picture(cell(name, weight: weight))
            return (30..<66).count { picture[48, $0] == color }
        }
        // Lines are 0.9 and 3.3 units wide, and only whole pixels count.
        #expect(try [count("minus", 100, ImageScene.black), count("minus", 900, ImageScene.black)] == [2, 12])
        #expect(
            try count("minus.square.fill", 900, ImageScene.white) > 3
                * count("minus.square.fill", 100, ImageScene.white))
    }

    @Test func forwardTurnsRoundInsideAnEnclosure() throws {
        let mirrored = try files.picture(cell("chevron.forward.circle"), "direction: rightToLeft")
        let plain = try files.picture(cell("chevron.forward.circle"))
        #expect(
            [plain[56, 48], mirrored[39, 48], mirrored[56, 48]] == [
                ImageScene.black, ImageScene.black, ImageScene.white,
            ])
    }

    @Test(arguments: [
        "wifi.fill", "nothing.circle", "star.badge.nothing",
        "star" + String(repeating: ".circle", count: 40),
    ])
    func aNameThatNoRuleFitsIsAnError(name: String) {
        #expect(failure { try files.picture(cell("'\(name)'")) }.contains("there is no symbol"))
    }

    @Test func aScenesOwnSymbolsStandOverOursAndTakeTheColour() throws {
        try files.folder.write(ImageScene.half("red"), to: "icons/arrow-up.svg")
        let cell = ##"{symbol: arrow-up, width: 48, height: 48, color: "#0000ff"}"##
        let picture = try files.picture(cell, "symbols: icons")
        #expect([picture[4, 4], picture[72, 48]] == [ImageScene.blue, ImageScene.white])
        #expect(try files.scene(cell, "symbols: icons").inputPaths.contains { $0.hasSuffix("icons/arrow-up.svg") })
    }

    @Test func aTabShowsAScenesOwnSymbol() throws {
        try files.folder.write(ImageScene.half("red"), to: "icons/brand.svg")
        let text = ##"{symbols: icons, sections: [], chrome: {tintColor: "#00ff00", tabs: [{symbol: brand}]}}"##
        let scene = try Scene(parsing: text, folder: files.folder.url.path)
        #expect(try Bitmap(decoding: scene.render(.png).data).pixels.contains(ImageScene.green))
    }

    @Test func aFolderWithoutSymbolsIsAnError() throws {
        #expect(failure { try files.picture("{}", "symbols: icons") }.contains("not a folder"))
        try files.folder.write("", to: "icons/a.png")
        #expect(failure { try files.picture("{}", "symbols: icons") }.contains("holds no SVG"))
    }

    @Test func theManualsPictureShowsEverySymbol() throws {
        let file = Project.root.appendingPathComponent("docs/symbols.yaml")
        let words = Set(
            try String(contentsOf: file, encoding: .utf8).split { ", {}\n\"".contains($0) }.map(String.init))
        #expect(Template.symbolNames.filter { !words.contains($0) } == [])
        #expect(try Scene(contentsOf: file).render(.png, options: RenderOptions(scale: 0.25)).warnings == [])
    }
}
