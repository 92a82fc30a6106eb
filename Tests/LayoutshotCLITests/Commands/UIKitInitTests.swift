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
    }

    @Test func filesAreLinkedAndTheirLayoutsFound() throws {
        let run: ProgramRun = try workspace.succeed("init --uikit App/Wall.swift Other/Wall.swift ./App/Wall.swift")
        let links: String = "LayoutPreviews/Sources/AppLayouts/App"
        let targets: [String] = try workspace.names(in: links).map {
            try FileManager.default.destinationOfSymbolicLink(atPath: workspace.folder["\(links)/\($0)"].path)
        }
        #expect(targets == ["../../../../Other/Wall.swift", "../../../../App/Wall.swift"])
        for text in [
            "for Wall(), Layouts.feed()\n", "App/Wall.swift:9:5: warning: an override",
            "Other/Wall.swift:1:1: warning: @objc",
        ] {
            #expect(run.errors.contains(text))
        }
    }

    @Test func flagsReachThePackage() throws {
        try workspace.succeed(
            "init --uikit App/Wall.swift --layout Layouts.grid(columns:2) --items 6,7 -o P --library file:///x/lib.git")
        let text: String = try ["P/Package.swift", "P/Sources/AppLayouts/Scenes.swift"].map {
            String(decoding: try workspace.data($0), as: UTF8.self)
        }.joined()
        for part in [
            #""Layouts.grid": "#, "Layouts.grid(columns:2)", ".init(items: 6), .init(items: 7)",
            #"url: "file:///x/lib.git""#, #"package: "lib""#,
        ] {
            #expect(text.contains(part))
        }
    }

    @Test(arguments: [
        "", "Missing.swift", "App", "App/Wall.swift -o Other", "App/Wall.swift --items x",
        "App/Wall.swift --library App",
    ])
    func aRefusalWritesNothing(words: String) throws {
        let before: [String] = workspace.names()
        #expect(try workspace.run("init --uikit " + words).status == 2)
        #expect(workspace.names() == before)
    }
}
