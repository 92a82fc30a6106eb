import Layoutshot
import TestSupport
import Testing

@testable import LayoutshotUIKit

@MainActor
struct AssetCatalogTests {
    private typealias Picture = ViewPicture

    private static let dark = #""appearances": [{"appearance": "luminosity", "value": "dark"}]"#
    private let app: ScratchFolder

    init() throws { app = try ScratchFolder() }

    /// An image set with a plain square file for each slot.
    private func addImage(_ path: String, _ slots: [(keys: String, side: Int, color: UInt32)], properties: String = "")
        throws
    {
        var entries = [#"{"idiom": "universal", "scale": "1x"}"#]
        for (index, slot) in slots.enumerated() {
            try app.write(
                Picture.png(slot.side, slot.side) { _, _ in slot.color }, to: "A.xcassets/\(path).imageset/\(index).png"
            )
            entries.append(#"{"filename": "\#(index).png", \#(slot.keys)}"#)
        }
        try app.write(
            #"{"images": [\#(entries.joined(separator: ","))], "properties": {\#(properties)}}"#,
            to: "A.xcassets/\(path).imageset/Contents.json")
    }

    private func show(
        scale: CGFloat = 2, _ change: (inout Scene) -> Void = { _ in }, _ view: @escaping @MainActor () -> UIView
    )
        throws -> Picture
    {
        try AppBundle.$substitute.withValue(app.url) { try Picture(scale: scale, change, view: view) }
    }

    private func image(_ name: String, scale: CGFloat = 2, _ change: (inout Scene) -> Void = { _ in }) throws -> Picture
    {
        try show(scale: scale, change) { UIImageView(image: UIImage(named: name)) }
    }

    private func color(_ name: String, _ change: (inout Scene) -> Void = { _ in }) throws -> Picture {
        try show(change) {
            let view = UIView().sized(10, 10)
            view.backgroundColor = UIColor(named: name)
            return view
        }
    }

    @Test func theScaleChoosesTheFile() throws {
        try addImage("a", [(#""scale": "2x""#, 20, Picture.red), (#""scale": "3x""#, 30, Picture.blue)])
        expect(try image("a", scale: 1).box(of: Picture.red), 0, 0, 10, 10)
        expect(try image("a", scale: 2).box(of: Picture.red), 0, 0, 10, 10)
        expect(try image("a.png", scale: 3).box(of: Picture.blue), 0, 0, 10, 10)
    }

    @Test func theAppearanceAndTheIdiomChooseTheFile() throws {
        try addImage(
            "a",
            [
                (#""idiom": "watch""#, 8, 0), (#""appearances": [{"appearance": "contrast", "value": "high"}]"#, 8, 0),
                (#""idiom": "universal""#, 8, Picture.red), (Self.dark, 8, Picture.blue),
                (#""idiom": "ipad""#, 8, Picture.green),
            ])
        #expect(try image("a")[4, 4] == Picture.red)
        #expect(try image("a") { $0.appearance = .dark }[4, 4] == Picture.blue)
        #expect(try image("a") { $0.device = Device(width: 200, height: 200, idiom: .pad) }[4, 4] == Picture.green)
    }

    @Test func onlyAFolderThatProvidesANamespaceIsPartOfTheName() throws {
        try addImage("Group/Brand/a", [(#""scale": "1x""#, 8, Picture.red)])
        try app.write(#"{"properties": {"provides-namespace": true}}"#, to: "A.xcassets/Group/Brand/Contents.json")
        #expect(try image("Brand/a")[4, 4] == Picture.red)
        #expect(try image("a").warnings.map(\.hint) == ["did you mean 'Brand/a'?"])
    }

    @Test func aTemplateTakesTheAccentColour() throws {
        try addImage(
            "a", [(#""scale": "1x""#, 8, Picture.red)], properties: #""template-rendering-intent": "template""#)
        try app.write(
            #"{"colors": [{"color": {"components": {"red": "0", "green": "255", "blue": "0"}}}]}"#,
            to: "A.xcassets/AccentColor.colorset/Contents.json")
        #expect(try image("a")[4, 4] == Picture.green)
    }

    @Test func aVectorImageHasItsOwnSizeInPoints() throws {
        try app.write(
            #"<svg xmlns="http://www.w3.org/2000/svg" width="12" height="7"><rect width="12" height="7" fill="red"/></svg>"#,
            to: "A.xcassets/a.imageset/a.svg")
        try app.write(#"{"images": [{"filename": "a.svg"}]}"#, to: "A.xcassets/a.imageset/Contents.json")
        let picture = try show(scale: 3) {
            UIImageView(image: UIImage(resource: ImageResource(name: "a", bundle: .main)))
        }
        expect(picture.box(of: Picture.red), 0, 0, 12, 7)
    }

    @Test func aLooseFileHasItsScaleInItsName() throws {
        let file = try app.write(Picture.png(20, 20) { _, _ in 0xFFFF_0000 }, to: "a@2x.png")
        expect(try image("a").box(of: Picture.red), 0, 0, 10, 10)
        expect(try show { UIImageView(image: UIImage(contentsOfFile: file.path)) }.box(of: Picture.red), 0, 0, 10, 10)
    }

    @Test func aRunCountsTheAppsImagesAmongItsInputs() throws {
        try addImage("a", [(#""scale": "1x""#, 8, Picture.red)])
        let scene = Scene(view: { UIImageView(image: UIImage(named: "a")) })
        let resources = try SceneResources(for: scene)
        _ = try AppBundle.$substitute.withValue(app.url) { try resources.layOut(scene) }
        #expect(resources.inputs.paths.contains { $0.hasSuffix("a.imageset/0.png") })
    }

    @Test func aDamagedSetIsAWarningThatNamesItsFile() throws {
        try app.write("{", to: "A.xcassets/a.imageset/Contents.json")
        try app.write(#"{"images": [{"filename": "gone.png"}]}"#, to: "A.xcassets/b.imageset/Contents.json")
        #expect(try image("a").warnings.first?.message.contains("a.imageset/Contents.json") == true)
        #expect(try image("b").warnings.first?.message.contains("gone.png") == true)
    }

    nonisolated static let spellings: [(String, UInt32)] = [
        (#""components": {"red": "1.000", "green": "0.400", "blue": "0.000", "alpha": "1.000"}"#, 0xFFFF_6600),
        (#""components": {"red": "255", "green": "102", "blue": "1", "alpha": "1"}"#, 0xFFFF_6601),
        (#""components": {"red": "0xFF", "green": "0x66", "blue": "0x0E", "alpha": "1.000"}"#, 0xFFFF_660E),
        (#""components": {"red": 1, "green": 0.4, "blue": 0, "alpha": 1}"#, 0xFFFF_6600),
        (#""components": {"red": "1,000", "green": "0,400", "blue": "0,000"}"#, 0xFFFF_6600),
        (#""color-space": "gray-gamma-22", "components": {"white": "0.400", "alpha": "1.000"}"#, 0xFF66_6666),
        (
            #""color-space": "display-p3", "components": {"red": "1.000", "green": "0.000", "blue": "0.000"}"#,
            0xFFFF_0000
        ),
        (
            #""color-space": "extended-linear-srgb", "components": {"red": "0.133", "green": "0.0", "blue": "0.0"}"#,
            0xFF66_0000
        ),
        (#""platform": "ios", "reference": "labelColor""#, 0xFF00_0000),
    ]

    @Test(arguments: spellings)
    func aColourIsReadHoweverXcodeWroteIt(json: String, pixel: UInt32) throws {
        try app.write(
            #"{"colors": [{"idiom": "universal", "color": {\#(json)}}]}"#, to: "A.xcassets/c.colorset/Contents.json")
        let picture = try color("c")
        #expect(picture[4, 4] == pixel && picture.warnings.isEmpty)
    }

    @Test func aColourFollowsTheAppearanceAndAMissingOneWarns() throws {
        let white = { (level: String) in #""color": {"components": {"white": "\#(level)"}}"# }
        try app.write(
            #"{"colors": [{\#(white("16"))}, {\#(Self.dark), \#(white("32"))}]}"#,
            to: "A.xcassets/c.colorset/Contents.json")
        #expect(try [color("c")[4, 4], color("c") { $0.appearance = .dark }[4, 4]] == [0xFF10_1010, 0xFF20_2020])
        #expect(try color("d").warnings.map(\.rule) == ["missing-asset"])
    }

    @Test func anEmptyColourSetIsNotCalledMissing() throws {
        try app.write(#"{"colors": [{"idiom": "universal"}]}"#, to: "A.xcassets/c.colorset/Contents.json")
        #expect(try color("c").warnings.map(\.message) == ["the colour 'c' has no value, so UIColor(named:) is nil"])
    }

    @Test func whatIsMissingIsNilSoThatAFallbackShows() throws {
        try addImage("spare", [(#""scale": "2x""#, 20, Picture.red)])
        let picture = try show {
            let view = UIImageView(image: UIImage(named: "spares") ?? UIImage(named: "spare")).sized(30, 10)
            view.contentMode = .left
            view.backgroundColor = UIColor(named: "gone") ?? .blue
            return view
        }
        expect(picture.box(of: Picture.red), 0, 0, 10, 10)
        expect(picture.box(of: Picture.blue), 10, 0, 20, 10)
        #expect(picture.warnings.count == 2 && picture.warnings.contains { $0.hint == "did you mean 'spare'?" })
    }
}
