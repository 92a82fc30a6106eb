import Foundation
import Testing

struct MacTests {
    private static let scene: String = """
        device: {width: 700, height: 200, idiom: mac}
        chrome: {title: Photos}
        sections:
          - items: 12
            layout:
              group: {type: horizontal, height: 50, count: 4, subitem: {}}
              when: [{maxWidth: 599, group: {count: 2}}]
        templates: {cell: {background: '#102030'}}
        animations: {a: {fps: 2, touches: true, steps: [{resize: {width: 500, duration: 1, curve: linear}}]}}

        """

    @Test func aWindowHasItsTitleBarOutsideTheContent() throws {
        let space = try Workspace.suite(Self.scene, isRecorded: false)
        try space.expect(
            "frames Fixtures/a.yaml --format json", 0, "\"scale\": 2", "\"screenFrame\": [175, 0, 175, 50]")
        try space.expect("frames Fixtures/a.yaml --format json --device mac-400x900", 0, "[200, 0, 200, 50]")
        try space.expect(
            "frames Fixtures/a.yaml --format json --device mac-400x900@1", 0, "\"scale\": 1", "[200, 0, 200, 50]")
        try space.expect("render Fixtures/a.yaml --bezel --scale 1 -o a.png", 0)
        // The content starts at 28, 48, and the first button's centre lies 14 points right of and above that.
        let picture = try space.picture("a.png")
        #expect(picture.width == 756 && picture.height == 284)
        #expect(picture.rgb(42, 34) == 0xFF5F57 && picture.rgb(30, 50) == 0x102030)
    }

    @Test func aWindowDoesNotTurn() throws {
        let space = try Workspace.suite(Self.scene, isRecorded: false)
        try space.expect(
            "frames Fixtures/a.yaml --device mac-400x900 --orientation landscape", 0, "400 x 900", "does not turn")
        try space.expect("frames Fixtures/a.yaml --device mac-400x", 2, "mac-900x600")
        try space.expect("frames Fixtures/a.yaml --device mac-400x900@0", 2, "scale")
    }

    @Test func initLinksTheLayoutsOfAMacApp() throws {
        let space = try Workspace(scene: nil)
        try space.folder.write(
            "import AppKit\nfunc grid() -> NSCollectionViewLayout { NSCollectionViewFlowLayout() }\nclass Tile: NSView {}",
            to: "App/Grid.swift")
        try space.expect("init --uikit App --screen Tile", 2, "AppKit's views are not run")
        try space.expect("init --uikit App", 0, "for grid()", "AppKit's views", "NSView at Grid.swift:3")
        let scenes = String(decoding: try space.data("LayoutPreviews/Sources/AppLayouts/Scenes.swift"), as: UTF8.self)
        #expect(scenes.contains("device: .mac, "))
        // With UIKit imported into every file, `guard let path = attributes.indexPath` would not compile.
        let manifest = String(decoding: try space.data("LayoutPreviews/Package.swift"), as: UTF8.self)
        #expect(manifest.contains(#""-import-module", "-Xfrontend", "LayoutshotAppKit"]"#))
    }
}
