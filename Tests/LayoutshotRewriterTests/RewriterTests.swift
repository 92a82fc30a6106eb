import Testing

@testable import LayoutshotRewriter

/// The text of copies. `LayoutshotPluginTests` compiles and runs them.
struct RewriterTests {
    private func copy(of text: String, standIns: String = "") -> String {
        let file = SourceFile(path: "A.swift", bytes: Array(text.utf8))
        let module = AppModule(
            files: [file], companions: [SourceFile(path: "B.swift", bytes: Array(standIns.utf8))], isOnDarwin: false)
        return String(decoding: module.files[0].rewritten, as: UTF8.self)
    }

    @Test(arguments: [
        "// @objc\n/* /* #selector(a) */ @objc */", ##"let a = "@objc \("#selector(b)") \" @objc""##,
        ##"let a = #"\(@objc) " @objc"#"##, "let a = \"\"\"\n\"@objc\"\n\"\"\"", "let a = /@objc\"/",
        "let a = #/@objc/#",
        "let a = done?(1) ?? (b ? (c) : d)", "func os(_ a: Int) { os(iOS) }", "switch a { case let b as NSNumber: b }",
        "import UIKit\nlet height = UITableView.automaticDimension", "struct Text {}\nlet a = Text()",
    ])
    func whatOnlyLooksLikeARuleIsLeftAlone(text: String) {
        #expect(copy(of: text) == text)
    }

    @Test(arguments: [
        ("@objc(a:) func a() {}", "          func a() {}"),
        ("\u{FEFF}@objc\r\nfunc a() {}\r\n", "     \r\nfunc a() {}\r\n"),
        (#"f("\(a.b?(c: 1))")"#, #"f("\((try? _optionalCall(a.b(c: 1))))")"#),
        ("if !a[0].b!(c: 1) {}", "if !(try! _forcedCall(a[0].b(c: 1))) {}"),
        ("x = (a as? B)?.c?(d: 1) { 2 }", "x = (try? _optionalCall((a as? B)?.c(d: 1) { 2 }))"),
        ("#if !os(watchOS)\n#endif", "#if !false\n#endif"),
        ("a(#imageLiteral(resourceName: \"b\"))", "a(UIImage(imageLiteralResourceName: \"b\"))"),
        ("Task { try await Task.sleep(for: a) }", "_task { try await     _sleep(for: a) }"),
        (
            "// A view.\nimport Foundation\nvar a: UIView?",
            "// A view.\nimport UIKit; import Foundation\nvar a: UIView?"
        ),
        ("DispatchQueue.main.async { }", "DispatchQueue.main._async { }"),
    ])
    func aRuleGivesThisText(text: String, expected: String) {
        #expect(copy(of: text) == expected)
    }

    @Test func aStandInLiftsARefusal() {
        let text = "func load() { URLSession.shared.load() }"
        #expect(copy(of: text).contains("load uses networking (URLSession at A.swift:1)"))
        #expect(copy(of: text, standIns: "final class URLSession {}") == text)
    }

    @Test func aForwarderJoinsTheClassThatIsCompiled() {
        let lines = copy(
            of: """
                #if os(macOS)
                class A: NSView {}
                #else
                class A: UIView {}
                #endif
                enum B { class A {} }
                extension A { override func layoutSubviews() {} }
                """
        ).split(separator: "\n")
        #expect(lines.indices.filter { lines[$0].contains("override") } == [3])
    }

    @Test(arguments: [("play-button", "playButton"), ("URLIcon", "urlIcon"), ("Hero Image", "hero"), ("2up", "_2up")])
    func assetsAreNamedAsXcodeNamesThem(asset: String, name: String) {
        #expect(AssetSymbols.symbol(for: asset, kind: "Image") == name)
    }

    @Test func aNamespaceIsANestedType() {
        let file = SourceFile(path: "A.swift", bytes: Array("let a: UIImage = .TabBar.home".utf8))
        let code = AssetSymbols.code(
            for: ["tab bar/home.imageset", "Other/home.imageset"], in: AppModule(files: [file]))
        #expect(code.contains("extension UIImage { enum `TabBar` {} }") && code.contains(#""tab bar/home""#))
        #expect(code.contains("extension UIImage.`TabBar` { nonisolated static var `home`") && !code.contains("Other"))
    }

    @Test func noPieceOfAFileChangesItsNumberOfLines() {
        let source = Array(
            """
            import SwiftUI
            @objc protocol P { @objc optional func a(
                b: Int) -> Int
              @objc optional var c: Int { get } }
            class A: UIView, UITableViewDelegate { @IBOutlet var d: UIView!
              static let e = UUID()
              func f() { g(#selector(
                h(_:)), p?.a?(b: 1) as NSNumber); if #available(iOS 9,
                *) { Text("\\(1)") } } }
            extension A { override var tag: Int { didSet { tag = 1 } }
              override func i(j: Int =
                1) {} }
            """.utf8)
        for cut in source.indices {
            for piece in [source[..<cut], source[cut...], source[..<cut] + source[(cut + 1)...]] {
                let text = String(decoding: piece, as: UTF8.self)
                #expect(copy(of: text).count { $0 == "\n" } == text.count { $0 == "\n" })
            }
        }
    }

    @Test func theLoggingModulesAreNotMissing() {
        let file = SourceFile(path: "A.swift", bytes: Array("import os\nimport os.log\nimport OSLog\nimport Nuke".utf8))
        #expect(AppModule(files: [file]).missingModules.map(\.name) == ["Nuke"])
    }
}
