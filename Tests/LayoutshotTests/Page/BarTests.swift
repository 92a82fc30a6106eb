import Foundation
import Layoutshot
import LayoutshotPixels
import TestSupport
import Testing

struct BarTests {
    private func hero(_ color: String, _ keys: String = "") throws -> Scene {
        try .page("chrome: {contentUnderBars: true, title: Hill, \(keys)}\nsections: [\(Scene.rows(color))]")
    }

    @Test func contentStartsUnderTheBars() throws {
        try hero("black").expectSeen(["cell 0.0": [0, 0, 200, 100]])
        try hero("black").expectSeen(["cell 0.9": [0, 300, 200, 100]], at: .bottom)
    }

    @Test func theClockAndTheTitleTurnLightOverWhatIsDark() throws {
        for rows in [0..<20, 20..<64] {
            #expect(try hero("black").pixels().greens(inRows: rows).upperBound > 240)
            #expect(try hero("lightGray").pixels().greens(inRows: rows).upperBound == 170)
            // Once the white backing has appeared they are dark again.
            #expect(try hero("black").pixels(at: 50).greens(inRows: rows).lowerBound < 20)
        }
    }

    @Test func aKeyDecidesTheirColourUntilTheBackingAppears() throws {
        let scene = try hero("lightGray", "foreground: light")
        #expect(try scene.pixels().greens(inRows: 0..<64).lowerBound == 170)
        #expect(try scene.pixels(at: 50).greens(inRows: 0..<64).lowerBound < 20)
        #expect(
            try hero("lightGray", "foreground: light, material: none").pixels(at: 50).greens(inRows: 0..<64).lowerBound
                == 170)
    }

    @Test(arguments: [("opaque", 255), ("thin", 153), ("thick", 230), ("none", 0)])
    func theBackingVeilsTheContentByItsOpacity(material: String, green: Int) throws {
        let picture = try hero("red", "material: \(material)").pixels(at: 50)
        #expect(abs(picture.color(x: 3, y: 40).green - green) <= 2)
    }

    @Test func aHeroIsBlurredUnlessTheSceneSaysOtherwise() throws {
        #expect(try hero("red").chrome?.backing == .material(.regular))
        #expect(try hero("red", "material: opaque").chrome?.backing == .opaque)
        #expect(Chrome().backing == .opaque)
    }

    @Test func aMaterialBlursAnEdgeAlikeInEveryFormat() throws {
        let files = try ImageScene()
        let cell = "{zstack: [{hstack: [{background: black}, {background: white}]}, {material: ultraThin, height: 24}]}"
        let bitmap = try files.picture(cell)
        // A blur is half dark at the edge, and the veil is 42% of 245.
        #expect(abs(bitmap.color(x: 48, y: 48).green - 177) <= 8)
        #expect(bitmap.color(x: 30, y: 48).green < bitmap.color(x: 47, y: 48).green - 10)
        #expect([bitmap[47, 10], bitmap[48, 10]] == [ImageScene.black, ImageScene.white])
        for document in try [files.document(.pdf, cell), files.document(.svg, cell)] {
            #expect(
                (2..<94).allSatisfy { abs(document.color(x: $0, y: 48).green - bitmap.color(x: $0, y: 48).green) <= 4 })
        }
    }

    @Test func buttonsAndASearchFieldMakeANavigationBar() throws {
        for (keys, top) in [
            ("back: true", 74), ("trailingButtons: Edit", 74), ("search: true", 126), ("back: false", 20),
        ] {
            try Scene.page("chrome: {\(keys)}\nsections: [\(Scene.rows("red"))]").expectSeen([
                "cell 0.0": [0, CGFloat(top)]
            ])
        }
    }

    @Test func theTintReachesButtonsTabsAndReadyMadeTemplates() throws {
        let scene = try Scene.page(
            """
            tintColor: green
            chrome: {trailingButtons: [{symbol: plus, prominent: true}], tabs: [{title: A, symbol: circle.fill, badge: 3}]}
            sections:
              - {cell: chip, items: [{title: B, selected: true}], layout: {group: {type: vertical, height: 40, subitems: [{}]}}}
            """)
        let picture = try scene.pixels()
        #expect([picture[147, 42], picture[30, 94], picture[96, 354]] == Array(repeating: ImageScene.green, count: 3))
        #expect(picture.box(of: 0xFFFF_383C).count == 4)
        #expect(try scene.with { $0.direction = .rightToLeft }.pixels()[53, 42] == ImageScene.green)
    }

    @Test(arguments: [
        ("trailingButtons: [{prominent: true}]", "title"), ("leadingButtons: [{symbol: plsu}]", "plus"),
        ("material: frosted", "ultraThin"), ("leadingButtons: [a, a, a, a, a, a, a, a, a]", "limit of 8"),
    ])
    func saysWhatIsWrong(keys: String, words: String) {
        let error = #expect(throws: LayoutshotError.self) { try Scene.page("chrome: {\(keys)}").pixels() }
        #expect(error?.diagnostics.map(\.description).joined().contains(words) == true)
    }

    @Test func warnsWhereContentCannotStartUnderTheBars() throws {
        let scene = try Scene.page(
            "chrome: {contentUnderBars: true}\nlayout: {type: flow, scrollDirection: horizontal}\nsections: [{items: 3}]"
        )
        #expect(try scene.render(.png).warnings.map(\.rule) == ["no-effect"])
    }
}
