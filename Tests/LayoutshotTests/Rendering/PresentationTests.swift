import Foundation
import Layoutshot
import LayoutshotPixels
import TestSupport
import Testing

struct PresentationTests {
    /// A red screen of 100 x 200 points, with a blue square of 50 in its top left corner.
    private static let yaml = """
        device: {width: 100, height: 200, scale: 1}
        background: "#f00"
        sections: [{items: 1, layout: {group: {type: vertical, width: 50, height: 50, subitems: [{}]}}}]
        templates: {cell: {background: "#00f"}}
        animations: {still: {steps: [{wait: 0.05}]}}

        """
    private static let red: UInt32 = 0xFFFF_0000
    private static let green: UInt32 = 0xFF00_FF00
    private static let blue: UInt32 = 0xFF00_00FF
    private static let white: UInt32 = 0xFFFF_FFFF

    private func options(_ presentation: Presentation, bezel: Bool = false) -> RenderOptions {
        var options = RenderOptions(style: PictureStyle(bezel: bezel))
        options.presentation = presentation
        return options
    }

    private func picture(_ options: RenderOptions, as format: PictureKind = .png, adding keys: String = "") throws
        -> Bitmap
    {
        try Bitmap(decoding: Scene(parsing: Self.yaml + keys).render(as: format, options: options).data)
    }

    @Test func anotherShapeIsFittedAndNeverStretched() throws {
        let wide = try picture(options(Presentation(size: PixelSize(width: 600, height: 400))))
        // At a scale of 2 the screen runs from 200 to 400, and the square has sides of 100.
        #expect(wide.width == 600 && wide.height == 400)
        #expect([wide[199, 0], wide[200, 0], wide[299, 99]] == [Self.white, Self.blue, Self.blue])
        #expect(
            [wide[300, 99], wide[299, 100], wide[399, 399], wide[400, 399]] == [
                Self.red, Self.red, Self.red, Self.white,
            ])
    }

    @Test func everySizeIsExactAndANearShapeIsCovered() throws {
        for (width, height) in [(101, 201), (133, 267), (77, 155), (443, 886)] {
            let near = try picture(options(Presentation(size: PixelSize(width: width, height: height))))
            #expect(near.width == width && near.height == height)
            #expect(near[0, 0] == Self.blue && near[width - 1, height - 1] == Self.red, "\(width)")
        }
    }

    @Test func aFrameIsPresentedAsAStillIs() throws {
        let presentation = Presentation(size: PixelSize(width: 250, height: 330), backdrop: "#0f0", caption: "Hi")
        var moving = AnimationOptions()
        moving.presentation = presentation
        let frame = try Bitmap(decoding: Scene(parsing: Self.yaml).render(frame: 0, options: moving).data)
        #expect(try frame == picture(options(presentation)) && frame[0, 0] == Self.green && frame.width == 250)
        moving.presentation.size?.width = 251
        #expect(
            failure { try Scene(parsing: Self.yaml).animate(to: "/dev/null", format: .mp4, options: moving) }.contains(
                "even"))
    }

    @Test func theScenesOwnCaptionGoesWithTheBezelInItsLanguage() throws {
        let keys = "backdrop: '#000'\ncaption: {en: I, de: WWWW}"
        #expect(try picture(RenderOptions(), adding: keys).width == 100)
        var framed = options(Presentation(), bezel: true)
        let english = try picture(framed, adding: keys)
        framed.variants.locales = ["de"]
        let german = try picture(framed, adding: keys)
        func ink(_ picture: Bitmap) -> Int { picture.pixels.prefix(picture.width * 45).count { $0 != 0xFF00_0000 } }
        #expect(english.bounds == german.bounds && ink(english) > 0 && ink(german) > 4 * ink(english))
        let long = options(Presentation(caption: String(repeating: "word ", count: 40)))
        #expect(try Scene(parsing: Self.yaml).render(.svg, options: long).warnings.map(\.rule) == ["long-caption"])
    }

    @Test func aJPEGHasAGroundAndAQuality() throws {
        var framed = options(Presentation(), bezel: true)
        #expect(try picture(framed, as: .jpeg).color(x: 0, y: 0).green > 245)
        #expect(try picture(framed, as: .jpeg, adding: "appearance: dark").color(x: 0, y: 0).green < 10)
        let middle = try picture(framed, as: .jpeg).color(x: 90, y: 150)
        #expect(middle.red > 250 && middle.blue < 5)
        let fine = try Scene(parsing: Self.yaml).renderJPEG(options: framed).data
        framed.quality = 10
        #expect(try Scene(parsing: Self.yaml).renderJPEG(options: framed).data.count < fine.count)
    }

    @Test func eachSceneOfASheetShowsItsOwnFiles() throws {
        let folder = try ScratchFolder()
        let scenes = try [("a", "#0f0"), ("b", "#00f")].map { name, color in
            let photo = try Scene(parsing: "device: {width: 8, height: 8}\nbackground: '\(color)'").render(.png)
            try folder.write(photo.data, to: "\(name)/photo.png")
            let yaml = Self.yaml.replacing("background: \"#00f\"", with: "image: photo.png")
            return try Scene(contentsOf: folder.write(yaml, to: "\(name)/scene.yaml"))
        }
        let files = try scenes.renderSheet(to: folder["sheet.png"].path)
        let sheet = try Bitmap(decoding: Data(contentsOf: folder["sheet.png"]))
        // A margin of 48 and a label of 36 come first; the second picture starts 120 and a gap of 40 further on.
        #expect(files.pictureCount == 2 && sheet[73, 109] == Self.green && sheet[233, 109] == Self.blue)
        try scenes.renderSheet(
            to: folder["sheet.png"].path, options: options(Presentation(size: PixelSize(width: 301, height: 200))))
        #expect(
            try Bitmap(decoding: Data(contentsOf: folder["sheet.png"])).bounds == PixelRect(width: 301, height: 200))
    }

    @Test func theManualsSwiftExample() throws {
        let folder = try ScratchFolder()
        let scene = try Scene(parsing: Self.yaml)
        let other = scene.with { $0.appearance = .dark }
        let path = folder["sheet.svg"].path
        var options = RenderOptions(style: PictureStyle(bezel: true))
        options.presentation = Presentation(
            size: PixelSize(width: 443, height: 960), backdrop: "#5b3df5", caption: "Fruit")
        options.quality = 80
        let poster = try scene.renderJPEG(options: options)
        try [scene, other].renderSheet(to: path)
        #expect(try Bitmap(decoding: poster.data).bounds == PixelRect(width: 443, height: 960))
        #expect(
            try String(decoding: scene.render(.svg, options: options).data, as: UTF8.self).contains("width=\"443\""))
        #expect(try Data(contentsOf: folder["sheet.svg"]).starts(with: "<".utf8))
    }
}
