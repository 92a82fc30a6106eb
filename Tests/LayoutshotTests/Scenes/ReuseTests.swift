import Foundation
import Layoutshot
import TestSupport
import Testing

struct ReuseTests {
    @Test func argumentsHideFieldsAndDefaultsFillThem() throws {
        let scene = try ShownScene.scene(
            """
            sections: [{items: [{label: own, unit: kg}, {label: other}]}]
            templates:
              pill: {text: "{label} {unit}", defaults: {unit: g}}
              outer: {template: pill, with: {label: "<{label}>"}}
              cell: {hstack: [pill, {template: outer, with: {label: {en: a, de: b}, unit: t}}]}
            """)
        let shown = try ShownScene(scene, in: "de")
        #expect(shown.texts == ["own kg", "<b> t", "other g", "<b> t"] && shown.warnings.isEmpty)
    }

    @Test func aMisspeltArgumentIsReported() throws {
        let scene = try ShownScene.scene("sections: [{items: 1, cell: {template: chip, with: {titel: a}}}]")
        #expect(try ShownScene(scene).warnings.map(\.hint) == ["did you mean 'title'?"])
        let lacking =
            "sections: [{items: 1}]\ntemplates: {cell: pill, pill: {text: '{a}'}, b: {template: pill, with: {a: x}}}"
        #expect(failure { try ShownScene(ShownScene.scene(lacking)) }.contains("no item has the field 'a'"))
    }

    @Test func argumentsCannotGrowWithoutBound() throws {
        let levels = (0..<25).map { "t\($0): {template: t\($0 + 1), with: {a: '{a}{a}{a}'}}" }.joined(separator: ", ")
        let yaml = "sections: [{items: [{a: x}], cell: t0}]\ntemplates: {\(levels), t25: {text: '{a}'}}"
        #expect(failure { try ShownScene(ShownScene.scene(yaml)) }.contains("above the limit"))
    }

    @Test func theScenesOwnNamesWinOverIncludedOnes() throws {
        let scene = try ShownScene.scene(
            "include: [lib/a.yaml, lib/b.yaml]\ncolors: {brand: '#00f'}\nsections: [{items: [Fig]}]",
            files: [
                "lib/a.yaml":
                    "include: b.yaml\ncolors: {brand: '#f00', ink: brand}\ntemplates: {cell: {text: '{title}!', color: ink}}",
                "lib/b.yaml": "strings: w.csv\ntemplates: {cell: {text: b}, idle: {vstack: [{image: 'a{x}.png'}]}}",
                "lib/w.csv": "en,de\nFig,Feige\n",
            ])
        #expect(try ShownScene(scene, in: "de").texts == ["Feige!"])
        #expect(try scene.theme.resolve("ink") == scene.theme.resolve("#0000ff"))
        #expect(scene.filesRead.map(FilePaths.name) == ["scene.yaml", "a.yaml", "b.yaml", "w.csv"])
        let pictured = scene.with { $0.sections[0].items = [["x": "1"]] }
        #expect(pictured.imageNames() == ["lib/a1.png"])
    }

    @Test func oneFileCanHoldABrand() throws {
        let files = [
            "lib/a.yaml": "tintColor: '#ff0000'\nfonts: A.ttf\nextraFonts: [B.ttf, /C.ttf]\nsymbols: icons",
            "lib/icons/kite.svg": "<svg/>",
        ]
        let shared = try ShownScene.scene("include: lib/a.yaml", files: files)
        #expect(shared.tintColor == "#ff0000" && shared.fonts == ["lib/A.ttf"] && shared.symbolFolder == "lib/icons")
        let own = try ShownScene.scene(
            "include: lib/a.yaml\ntintColor: '#0000ff'\nfonts: D.ttf\nextraFonts: [E.ttf, lib/B.ttf]", files: files)
        #expect(own.tintColor == "#0000ff" && own.fonts == ["D.ttf"])
        #expect(own.extraFonts == ["E.ttf", "lib/B.ttf", "/C.ttf"])
    }

    @Test(arguments: [
        ("include: ./b.yaml", "b.yaml:1:10: error: 'a.yaml' includes itself"),
        ("templates:\n  t: {text: a, colour: red}", "a.yaml:2:16: error: unknown key 'colour'"),
        ("templates: {t: {zstack: [], align: bottomRight}}", "did you mean 'bottomTrailing'?"),
        ("device: ipad-air", "the rest is the scene's"),
        ("include: c.yaml", "a.yaml:1:10: error: there is no file"),
        ("colors: {red: '#e00'}", "a.yaml:1:10: error: UIKit has a colour named 'red'"),
        ("colors: {a: b, b: a}", "is defined by itself"),
        ("colors: {brand: red, ink: brnad}", "did you mean 'brand'?"),
    ])
    func anErrorHasItsPlaceInTheIncludedFile(text: String, words: String) {
        let files = ["a.yaml": text, "b.yaml": "include: a.yaml"]
        #expect(failure { try ShownScene(ShownScene.scene("include: a.yaml", files: files)) }.contains(words))
    }

    @Test func theManualsSwiftExample() throws {
        let folder = try ScratchFolder()
        try folder.write("templates: {pill: {text: shared}, other: {text: a, color: brand}}", to: "shared.yaml")
        var scene = try Scene(parsing: ShownScene.list + "sections: [{items: 1}]", folder: folder.url.path)
        scene.colors["brand"] = Color(light: "#d6336c", dark: "#ff6b9d")
        scene.templates["pill"] = .text("{label}").color("{tint}").defaults(["tint": "brand"])
        scene.templates["cell"] = .named("pill", with: ["label": "New"])
        try scene.include("shared.yaml")
        #expect(try ShownScene(scene).texts == ["New"] && scene.templates["other"] != nil)
    }
}
