import Foundation
import TestSupport
import Testing

/// What is written. `.ci/checks/uikit` builds and runs it.
struct UIKitInitTests {
    private static let source: String = """
        final class Wall: UICollectionViewFlowLayout {}
        private class Hidden: UICollectionViewLayout {}
        final class Extra: UICollectionViewLayoutAttributes {}
        enum Layouts {
            static func feed() -> UICollectionViewCompositionalLayout { fatalError() }
            static func grid(columns: Int) -> UICollectionViewLayout { fatalError() }
        }
        extension Wall {
            override func prepare() {}
        }
        """

    private let workspace: Workspace

    init() throws {
        workspace = try Workspace(scene: nil)
        try workspace.folder.write(Self.source, to: "App/Wall.swift")
        try workspace.folder.write("@objc protocol Sizes {}", to: "Other/Wall.swift")
        try workspace.folder.write("", to: "Other/Legacy.m")
    }

    @Test func filesAreLinkedAndTheirLayoutsFound() throws {
        let run: ProgramRun = try workspace.succeed("init --uikit App/Wall.swift Other/Wall.swift ./App/Wall.swift")
        let links: String = "LayoutPreviews/Sources/AppLayouts/App"
        let targets: [String] = try workspace.names(in: links).map {
            try FileManager.default.destinationOfSymbolicLink(atPath: workspace.folder["\(links)/\($0)"].path)
        }
        #expect(targets == ["../../../../Other/Wall.swift", "../../../../App/Wall.swift"])
        #expect(run.errors.contains("for Wall(), Layouts.feed()\n"))
        #expect(!run.errors.contains("warning"))
    }

    @Test func aFolderGivesItsScreensAndResources() throws {
        let files: [String: String] = [
            "Shop/Inbox.swift": "class Inbox: Base {}\nclass Base: UIViewController { var list: UICollectionView! }",
            "Shop/Detail.swift": "import Nuke\nclass Detail: UICollectionViewController { init(id: Int) {} }",
            "Shop/Settings.swift": "class Settings: UITableViewController {}\nclass About: UIViewController {}",
            "Shop/AppDelegate.swift": "@main class AppDelegate: UIResponder, UIApplicationDelegate {}",
            "Shop/Shop Mac/Window.swift": "", "Shop/ShopTests/InboxTests.swift": "", "Shop/Legacy.m": "",
            "Shop/Base.lproj/Main.storyboard": "", "Shop/Art/Assets.xcassets/Contents.json": "{}",
            "Shop/de.lproj/Localizable.strings": "", "Shop/Cells/Row.xib": "", "Shop/Data/items.json": "[]",
            "Shop.xcodeproj/project.pbxproj": "SWIFT_DEFAULT_ACTOR_ISOLATION = MainActor;",
        ]
        for (path, text) in files { try workspace.folder.write(text, to: path) }
        let run: ProgramRun = try workspace.succeed("init --uikit Shop -o P")
        #expect(workspace.names(in: "P/Sources/AppLayouts/App") == ["Detail.swift", "Inbox.swift", "Settings.swift"])
        for name in ["Assets.xcassets/Contents.json", "de.lproj/Localizable.strings", "Row.xib", "items.json"] {
            #expect(
                FileManager.default.fileExists(atPath: workspace.folder["P/Sources/AppLayouts/Resources/" + name].path))
        }
        for text in [
            "for Inbox(), Base()\n", "Detail takes arguments", "delegates: AppDelegate.swift", "tests: ShopTests",
            "code: Shop Mac", "Legacy.m", "Main.storyboard", "UITableViewController at Settings.swift:1",
            "Nuke (Detail.swift)",
        ] {
            #expect(run.errors.contains(text))
        }
        #expect(String(decoding: try workspace.data("P/Package.swift"), as: UTF8.self).contains(".defaultIsolation("))
    }

    @Test func whatTheFilesNeedIsNamedOrLinked() throws {
        let files: [String: String] = [
            "Shop/Row.swift": #"class Row: UIView { let price = Price(); let star = UIImage(named: "star")?.dimmed }"#,
            "Shop/Price.swift": #"struct Price { let currency: Currency; let file = "flags.json" }"#,
            "Shop/flags.json": #"["euro"]"#, "Shop/Flags.xcassets/euro.imageset/Contents.json": "{}",
            "Shop/Currency.swift": "enum Currency {}",
            "Shop/Dimming.swift": "extension UIImage { var dimmed: UIImage { self } }",
            "Shop/Cart.swift": "let price = 1",
            "Shop/Art.xcassets/star.imageset/Contents.json": "{}", "Shop/Row.xib": "",
            "Shop/X.xcodeproj/project.pbxproj": "",
        ]
        for (path, text) in files { try workspace.folder.write(text, to: path) }
        let named = try workspace.succeed("init --uikit Shop/Row.swift -o P").errors
        for text in [
            "Price (Shop/Price.swift)", "UIImage.dimmed (Shop/Dimming.swift)", "'star' (Shop/Art.xcassets)", "Row.xib",
        ] {
            #expect(named.contains(text))
        }
        #expect(!(try workspace.succeed("init --uikit Shop/Row.swift --needed -o Q").errors.contains("warning")))
        let linked = workspace.names(in: "Q/Sources/AppLayouts/App")
        #expect(linked == ["Currency.swift", "Dimming.swift", "Price.swift", "Row.swift"])
        #expect(workspace.names(in: "Q/Sources/AppLayouts/Resources").contains("Flags.xcassets"))
    }

    @Test func flagsReachThePackage() throws {
        try workspace.succeed(
            "init --uikit App/Wall.swift --screen Inbox --layout Layouts.grid(columns:2) --items 6,7 -o P --library file:///x/lib.git"
        )
        let text: String = try ["P/Package.swift", "P/Sources/AppLayouts/Scenes.swift"].map {
            String(decoding: try workspace.data($0), as: UTF8.self)
        }.joined()
        for part in [
            #""Layouts.grid": "#, "Layouts.grid(columns:2)", ".init(items: 6), .init(items: 7)",
            #"url: "file:///x/lib.git""#, #"package: "lib""#, #""Inbox": .init(viewController: { Inbox() })"#,
        ] {
            #expect(text.contains(part))
        }
    }

    @Test(arguments: [
        "", "Missing.swift", "Other/Legacy.m", "App/Wall.swift -o Other", "App/Wall.swift --items x",
        "App/Wall.swift --library App",
    ])
    func aRefusalWritesNothing(words: String) throws {
        let before: [String] = workspace.names()
        #expect(try workspace.run("init --uikit " + words).status == 2)
        #expect(workspace.names() == before)
    }
}
