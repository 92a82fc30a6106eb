import Foundation
import Layoutshot
import LayoutshotPixels
import Testing

struct OverlayTests {
    private func scene(_ overlay: String, chrome: String = "{tabs: [A]}") throws -> Scene {
        try .page("os: 18\nchrome: \(chrome)\nsections: [\(Scene.rows("white"))]\noverlays: [\(overlay)]")
    }

    private let button = "{align: bottomTrailing, margin: 10, template: {width: 40, height: 30, background: green}}"

    @Test func staysInsideTheBarsAsTheContentScrolls() throws {
        // The tab bar takes the last 49 of 400.
        for offset in [0, 300] as [CGFloat] {
            #expect(try scene(button).pixels(at: offset).box(of: ImageScene.green) == [150, 311, 40, 30])
        }
        let mirrored = try scene(button).with { $0.direction = .rightToLeft }
        #expect(try mirrored.pixels().box(of: ImageScene.green) == [10, 311, 40, 30])
    }

    @Test func aSymbolCastsTheShadowOfItsShape() throws {
        let pixels = try scene(
            "{align: center, template: {symbol: square.fill, size: 40, color: red, "
                + "textShadow: {radius: 0, offset: [0, 70], color: green}}}"
        ).pixels()
        let ink = pixels.box(of: ImageScene.red)
        try #require(ink.count == 4)
        #expect(pixels.box(of: ImageScene.green) == [ink[0], ink[1] + 70, ink[2], ink[3]])
    }

    @Test func goesToTheEndOfAPictureOfTheWholeContent() throws {
        let whole = try scene(button).render(.png, options: RenderOptions(showsWholeContent: true))
        #expect(try Bitmap(decoding: whole.data).box(of: ImageScene.green) == [150, 20 + 1000 - 40, 40, 30])
    }

    @Test func followsALargeTitleAtTheTop() throws {
        let banner = try scene("{align: top, template: {height: 10, background: green}}", chrome: "{largeTitle: A}")
        #expect(try banner.pixels().box(of: ImageScene.green) == [0, 20 + 44 + 52, 200, 10])
        #expect(try banner.pixels(at: 300).box(of: ImageScene.green) == [0, 20 + 44, 200, 10])
    }

    @Test func lintFindsItsCutText() throws {
        let report = try scene("{template: {text: A rather long title, width: 40}}").lint()
        #expect(report.findings.map(\.rule) == [.textTruncated] && report.description.contains("in overlay 0"))
    }

    @Test func hasNoFields() {
        let error = #expect(throws: LayoutshotError.self) { try scene(#"{template: {text: "{title}"}}"#).pixels() }
        #expect(error?.diagnostics.map(\.message) == ["an overlay has no field 'title'"])
    }

    @Test func isOfferedOnlyTheAlignmentsThatItTakes() {
        let error = #expect(throws: LayoutshotError.self) { try scene("{align: nowhere, template: {text: A}}") }
        #expect(error?.description.contains("bottomTrailing") == true)
        #expect(error?.description.contains("firstBaseline") == false)
    }

    @Test func aNodeIsMovedAndTurnedWithoutMovingItsNeighbours() throws {
        let nodes =
            "[{width: 40, height: 20, background: green, rotation: 90, offset: [5, 30]}, {width: 10, height: 20, background: blue}]"
        let turned = try scene("{align: topLeading, template: {hstack: \(nodes)}}")
        #expect(try turned.pixels().box(of: ImageScene.green) == [15, 40, 20, 40])
        #expect(try turned.pixels().box(of: ImageScene.blue) == [40, 20, 10, 20])
        #expect(
            try turned.with { $0.direction = .rightToLeft }.pixels().box(of: ImageScene.green) == [165, 40, 20, 40])
    }

    @Test func swiftSaysTheSame() throws {
        let box = Template.box.width(40).height(30).background(.green).material(.thin).offset(x: -5).rotation(
            degrees: 180)
        let made = try scene("").with {
            $0.overlays = [Overlay(align: .bottomTrailing, margin: Insets(all: 10), template: box)]
        }
        #expect(try made.pixels().box(of: ImageScene.green) == [145, 311, 40, 30])
    }
}
