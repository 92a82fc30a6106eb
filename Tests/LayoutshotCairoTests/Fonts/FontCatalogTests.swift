import Foundation
import LayoutshotDisplay
import TestSupport
import Testing

@testable import LayoutshotCairo

struct FontCatalogTests {
    private let machine = FontCatalog(folders: FontCatalog.usualFolders)
    private let folder: ScratchFolder

    init() throws {
        folder = try ScratchFolder()
    }

    private func copy(_ family: String, weight: Int = 400, isItalic: Bool = false, to name: String) throws {
        let path = try #require(machine.description(of: family, weight: weight, isItalic: isItalic)).path
        try folder.write(Data(contentsOf: URL(fileURLWithPath: path)), to: name)
    }

    @Test func aFontIsFoundByWhatItIs() throws {
        try copy("Inter", to: "Sans (1).ttf")
        try copy("Inter", weight: 700, to: "more/light.otf")
        try copy("Inter", isItalic: true, to: "c.OTF")
        try copy("Noto Serif", to: "Inter-Regular.otf")
        try folder.write("no font", to: "Inter-Bold.otf")
        mkfifo(folder["Inter-Black.otf"].path, 0o600)
        let catalog = FontCatalog(folders: [folder.url.path])
        let found = [(400, false), (500, false), (600, false), (400, true)].map {
            catalog.face(of: "Inter", weight: $0, isItalic: $1).map { URL(fileURLWithPath: $0.path).lastPathComponent }
        }
        #expect(found == ["Sans (1).ttf", "Sans (1).ttf", "light.otf", "c.OTF"])
        #expect(catalog.face(of: "Noto Serif", weight: 400)?.path == folder["Inter-Regular.otf"].path)
        #expect(catalog.face(of: "Noto Sans", weight: 400) == nil)
    }

    @Test(arguments: [
        ("Inter 18pt", "inter", 18), ("Inter Variable", "inter", 0), ("Inter var", "inter", 0),
        ("Inter Display", "interdisplay", 0), ("Inter Tight", "intertight", 0), ("Noto Sans Egypt", "notosansegypt", 0),
    ])
    func aFamilyHasOneKeyForAllItsNames(name: String, key: String, opticalSize: Int) {
        #expect(FontFamily(name).key == key && FontFamily(name).opticalSize == opticalSize)
    }

    @Test func pinnedFontsDrawAlikeWithAnotherInterOrNone() throws {
        let usual = try FontLibrary()
        for font in usual.unpinnedFonts(of: "Inter") {
            let file = URL(fileURLWithPath: font.path)
            try folder.write(Data(contentsOf: file), to: "pins/\(file.lastPathComponent)")
        }
        try copy("Inter", weight: 900, to: "other/Inter-Regular.otf")
        let text = Samples.text("Shelf life")
        let expected = try usual.measure(text, width: 99)
        #expect(try FontLibrary(folders: [folder["other"].path]).measure(text, width: 99) != expected)
        for folders in [[], [folder["other"].path]] {
            let pinned = try FontLibrary(pinnedFolder: folder["pins"].path, folders: folders)
            #expect(try pinned.measure(text, width: 99) == expected)
        }
    }

    /// The font's one glyph is a red triangle, made of a layer.
    @Test func aColourFontIsDrawnOrReported() throws {
        let script = """
            from fontTools.fontBuilder import FontBuilder
            from fontTools.pens.ttGlyphPen import TTGlyphPen
            pen = TTGlyphPen(None)
            pen.moveTo((0, 0)); pen.lineTo((0, 800)); pen.lineTo((800, 0)); pen.closePath()
            glyphs = {'.notdef': TTGlyphPen(None).glyph(), 'party': TTGlyphPen(None).glyph(), 'layer': pen.glyph()}
            font = FontBuilder(1000, isTTF=True)
            font.setupGlyphOrder(list(glyphs)); font.setupCharacterMap({0x1F389: 'party'}); font.setupGlyf(glyphs)
            font.setupHorizontalMetrics({name: (1000, 0) for name in glyphs})
            font.setupHorizontalHeader(ascent=800, descent=-200)
            font.setupNameTable({'familyName': 'Layers', 'styleName': 'Regular'}); font.setupOS2(); font.setupPost()
            font.setupCPAL([[(1, 0, 0, 1)]]); font.setupCOLR({'party': [('layer', 0)]}); font.save('layers.ttf')
            """
        let run = try ProgramRun("/usr/bin/python3", ["-c", script], in: folder.url)
        try #require(run.status == 0, "\(run.errors)")
        let path = folder["layers.ttf"].path
        let fonts = try FontLibrary(files: [path])
        func picture(_ string: String) throws -> some Equatable {
            let box = CGRect(x: 0, y: 0, width: 40, height: 30)
            let page = Samples.page(
                width: 40, height: 30, scale: 1, [Samples.layer(.text(Samples.text(string), .black, in: box))])
            return try Renderer(fonts: fonts, images: { _ in Data() }).bitmap(of: page)
        }
        let isBlank = try picture("🎉") == picture(" ")
        let problem = try fonts.measure(Samples.text("🎉"), width: 99).problem
        #expect(problem == (isBlank ? .undrawableColorFont(path: path) : nil))
    }
}
