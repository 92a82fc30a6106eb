import Foundation
import TestSupport
import Testing

/// What is named and linked. `.ci/checks/uikit-screens` builds and runs the result.
struct LinkTests {
    private static let target: String = "LayoutPreviews/Sources/AppLayouts"
    private let workspace: Workspace

    init() throws {
        workspace = try Workspace(scene: nil)
        let files: [String: String] = [
            "Shop/Row.swift": "import Design\nclass Row: UIView { let price = Price(); let star = UIImage.goldStar }",
            "Shop/Row.xib": #"<view customClass="Badge"/>"#, "Shop/Badge.swift": "class Badge: UIView {}",
            "Shop/Model/Price.swift": "struct Price { let currency: Currency }",
            "Shop/Model/Row.swift": "enum Currency {}", "Shop/Art.xcassets/gold-star.imageset/Contents.json": "{}",
            "Modules/Design/Colors.swift": "enum Colors {}",
        ]
        for (path, text) in files { try workspace.folder.write(text, to: path) }
        try workspace.succeed("init --uikit Shop/Row.swift Shop/Row.xib")
    }

    private func text(_ path: String) throws -> String { String(decoding: try workspace.data(path), as: UTF8.self) }

    @Test func whatIsMissingIsNamedWithItsFileAndACommand() throws {
        let said = try workspace.succeed("link").errors
        for part in [
            "Price (Shop/Model/Price.swift)", "Badge (Shop/Badge.swift)", "'gold-star' (Shop/Art.xcassets)",
            "Design (Row.swift) with its sources in Modules/Design", "layoutshot link 'Shop/Badge.swift' 'Shop/Model/",
        ] {
            #expect(said.contains(part))
        }
        #expect(workspace.names(in: Self.target + "/App") == ["Row.swift"])
        #expect(try text(Self.target + "/.project") == "../../..\n")
    }

    @Test func linkingAgainChangesNothingAndANamesakeGetsANumber() throws {
        for _ in 0..<2 { try workspace.succeed("link --needed") }
        #expect(
            workspace.names(in: Self.target + "/App") == ["Badge.swift", "Price.swift", "Row-2.swift", "Row.swift"])
        #expect(try text(Self.target + "/App/Row-2.swift") == "enum Currency {}")
        #expect(try workspace.succeed("link Shop/Badge.swift").errors.contains("Linked nothing new"))
    }

    @Test func whatAStandInDeclaresIsNotMissing() throws {
        try workspace.folder.write("struct Price {}", to: Self.target + "/StandIns.swift")
        #expect(try !workspace.succeed("link").errors.contains("Price"))
    }

    @Test func aModuleWithAStandInIsNotMissing() throws {
        #expect(try workspace.succeed("link --needed").errors.contains("'enum Design {}' ends this warning"))
        try workspace.folder.write("enum Design {}", to: Self.target + "/StandIns.swift")
        #expect(try workspace.succeed("link").errors.contains("Nothing seems to be missing"))
    }

    @Test(arguments: [#"NSLocalizedString(key, comment: "")"#, #"String(localized: "buy")"#])
    func theStringsOfCodeAndNibsAreNeededInEveryLanguage(call: String) throws {
        let used = ["de.lproj/Localizable.strings", "de.lproj/Row.strings", "en.lproj/Localizable.strings"]
        for name in used + ["de.lproj/InfoPlist.strings"] { try workspace.folder.write("", to: "Shop/" + name) }
        #expect(try !workspace.succeed("link").errors.contains("Localizable"))
        try workspace.folder.write("class Badge: UIView { let text = \(call) }", to: "Shop/Badge.swift")
        #expect(try workspace.succeed("link --needed").errors.contains("en.lproj/Localizable.strings"))
        #expect(workspace.names(in: Self.target + "/Resources").filter { $0.hasSuffix(".strings") } == used)
    }

    @Test func aFixtureIsNeverReplaced() throws {
        try workspace.folder.write("[1]", to: Self.target + "/Resources/items.json")
        try workspace.folder.write("[2]", to: "Shop/items.json")
        #expect(try workspace.succeed("link Shop/items.json").errors.contains("not linked: Shop/items.json"))
        #expect(try text(Self.target + "/Resources/items.json") == "[1]")
    }

    @Test func aPackageBringsTheModulesThatAreImported() throws {
        let files: [String: String] = [
            "Kit/Package.swift": """
            // swift-tools-version:5.9
            import PackageDescription
            let package = Package(name: "Kit", targets: [
                .target(name: "Design", dependencies: ["Core"], path: "UI", exclude: ["Old"]),
                .target(name: "Core"), .target(name: "Unused")])
            """,
            "Kit/UI/Card.swift": "import Core", "Kit/UI/Old/Gone.swift": "", "Kit/Sources/Core/Grid.swift": "",
            "Kit/Sources/Unused/Other.swift": "",
        ]
        for (path, text) in files { try workspace.folder.write(text, to: path) }
        #expect(try !workspace.succeed("link --dependency Kit").errors.contains("Design (Row.swift)"))
        #expect(
            workspace.names(in: "LayoutPreviews/Sources").filter { !$0.contains("/") } == [
                "AppLayouts", "Core", "Design", "preview",
            ])
        #expect(workspace.names(in: "LayoutPreviews/Sources/Design/App") == ["Card.swift"])
        #expect(
            try text("LayoutPreviews/Package.swift").contains(
                "= [\n    (\"Design\", [\"Core\"]),\n    (\"Core\", []),\n]"))
        #expect(workspace.names(in: "Kit").filter { !$0.contains("/") } == ["Package.swift", "Sources", "UI"])
    }

    @Test(arguments: ["Shop/Badge.swift Missing.swift", "--into Shop", "Shop/Badge.swift --dependency Shop"])
    func aRefusalLinksNothing(words: String) throws {
        #expect(try workspace.run("link " + words).status == 2)
        #expect(workspace.names(in: Self.target + "/App") == ["Row.swift"])
    }
}
