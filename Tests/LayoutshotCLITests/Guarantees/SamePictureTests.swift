import Foundation
import LayoutshotPixels
import TestSupport
import Testing

struct SamePictureTests {
    private static let scene: String = """
        device: {width: 240, height: 320, scale: 2}
        background: systemGroupedBackground
        sections:
          - items:
              cycle: [Quarterly figures 1.5, İSTANBUL ıi, مرحبا بالعالم, 直す 骨, สวัสดี, Launch 🚀]
              count: 12
            layout:
              group: {type: vertical, height: estimated(60), subitems: [{}]}
              contentInsets: 12
              interGroupSpacing: 10
        templates:
          cell:
            hstack:
              - {background: {gradient: [systemPink, systemIndigo], angle: 135}, width: 36, height: 36, cornerRadius: 8}
              - {text: "{title}", lines: 0}
            spacing: 10
            padding: 8
            background: white
            cornerRadius: 12
            shadow: {radius: 6, offset: [0, 2], color: "#00000040"}
        """

    /// Would change the default font, hinting and smoothing, if it were read.
    private static let fontConfiguration: String = """
        <fontconfig><dir>/usr/share/fonts</dir><cachedir>font-cache</cachedir>
        <match target="pattern"><edit name="family" mode="assign" binding="strong"><string>Noto Serif</string></edit></match>
        <match target="font"><edit name="antialias" mode="assign"><bool>false</bool></edit>
        <edit name="embolden" mode="assign"><bool>true</bool></edit>
        <edit name="hintstyle" mode="assign"><const>hintfull</const></edit></match></fontconfig>
        """

    private static let conversions: [(String, String)] = [
        ("pdf", "pdftoppm -r 144 -png -singlefile a.pdf other"),
        ("svg", "rsvg-convert -w 480 -h 640 a.svg -o other.png"),
    ]

    /// Stripes under bars, a cell's node and an overlay, which all have the material.
    private static func stripes(material: String) -> String {
        """
        device: {width: 240, height: 320, scale: 2, safeArea: {top: 20}}
        chrome: {title: Stripes, material: \(material), trailingButtons: [{symbol: plus}], tabs: [A, B]}
        sections:
          - items: {cycle: [{ink: black}, {ink: yellow}], count: 40}
            layout: {group: {type: vertical, height: 30, subitems: [{}]}}
            cell: {background: "{ink}", align: leading, zstack: [{width: 60, material: \(material)}]}
        overlays:
          - align: trailing
            template: {width: 120, height: 90, cornerRadius: 20, rotation: 10, material: \(material)}
        """
    }

    private let space: Workspace

    init() throws { space = try Workspace(scene: Self.scene) }

    @Test func bytesDependOnNothingButTheScene() throws {
        let fonts: String = try space.folder.write(Self.fontConfiguration, to: "fontconfig/fonts.conf").path
        let settings: [(flags: String, environment: [String: String?])] = [
            ("--jobs 1", [:]), ("--jobs 1", [:]), ("--jobs 5", [:]),
            ("", ["LC_ALL": "tr_TR.UTF-8", "LANG": "tr_TR.UTF-8", "TZ": "Asia/Tokyo"]),
            ("", ["LC_ALL": "C.UTF-8", "LANGUAGE": "ja:ar", "PANGO_LANGUAGE": "zh-tw"]),
            ("", ["FONTCONFIG_FILE": fonts, "XDG_CONFIG_HOME": space.folder.url.path]),
            ("", ["FREETYPE_PROPERTIES": "cff:no-stem-darkening=0 truetype:interpreter-version=35"]),
        ]
        let results: [[Data]] = try settings.enumerated().map { run, setting in
            try space.succeed(
                "render scene.yaml --offset 0:90:30 -o \(run)/ \(setting.flags)", environment: setting.environment)
            return try (0..<4).map { try space.data("\(run)/scene-000\($0).png") }
        }
        #expect(Set(results[0]).count == 4)
        #expect(results.indices.filter { results[$0] != results[0] } == [])
        #expect(try space.succeed("render scene.yaml --offset 60 -o -").outputBytes == results[0][2])
    }

    @Test(arguments: ["pdf", "svg"])
    func vectorBytesRepeat(format: String) throws {
        let files: [Data] = try (0..<2).map { _ in
            try space.succeed("render scene.yaml -o - --format " + format).outputBytes
        }
        #expect(files[0] == files[1] && !files[0].isEmpty)
    }

    @Test(arguments: conversions)
    func vectorsLookLikeThePNG(format: String, conversion: String) throws {
        for name in ["a.png", "a." + format] { try space.succeed("render scene.yaml --offset 30 -o " + name) }
        try space.succeed("render scene.yaml --offset 32 -o moved.png")
        try #require(try space.shell(conversion).status == 0)
        let picture: Bitmap = try space.picture("a.png")
        let difference: Double = try Self.difference(picture, space.picture("other.png"))
        #expect(difference < 1.5)
        // The measure does notice two points of movement.
        #expect(try Self.difference(picture, space.picture("moved.png")) > 3)
    }

    @Test(arguments: conversions)
    func soDoTheirMaterialsAndOverlays(format: String, conversion: String) throws {
        for material in ["ultraThin", "thin"] {
            try space.folder.write(Self.stripes(material: material), to: material + ".yaml")
            try space.succeed("render \(material).yaml --offset 100 -o \(material).png")
        }
        try space.succeed("render thin.yaml --offset 100 -o a." + format)
        try #require(try space.shell(conversion).status == 0)
        let picture: Bitmap = try space.picture("thin.png")
        #expect(try Self.difference(picture, space.picture("other.png")) < 1.5)
        // The measure does notice the next material.
        #expect(try Self.difference(picture, space.picture("ultraThin.png")) > 3)
    }

    @Test func pdfTextCanBeFound() throws {
        try space.succeed("render scene.yaml -o a.pdf")
        let text: String = try space.shell("pdftotext a.pdf -").output
        #expect(["Quarterly", "figures", "İSTANBUL"].allSatisfy(text.contains), "\(text)")
    }

    /// The mean difference of the green channel, in levels out of 255.
    private static func difference(_ first: Bitmap, _ second: Bitmap) throws -> Double {
        try #require(first.width == second.width && first.height == second.height)
        var sum: Int = 0
        for y in 0..<first.height {
            for x in 0..<first.width {
                sum += abs(Int(first.color(x: x, y: y).green) - Int(second.color(x: x, y: y).green))
            }
        }
        return Double(sum) / Double(first.width * first.height)
    }
}
