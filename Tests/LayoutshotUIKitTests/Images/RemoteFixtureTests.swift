import Foundation
import Layoutshot
import TestSupport
import Testing

@testable import LayoutshotUIKit

// The stand-in that the manual shows.
extension UIImageView {
    func setImage(with url: URL?, placeholder: UIImage? = nil) {
        image = url.map { UIImage(remote: $0) } ?? placeholder
    }
}

@MainActor
struct RemoteFixtureTests {
    @Test(arguments: [
        ("https://a.example/x/one.txt?size=2", "query"), ("https://a.example/x/one.txt?size=3", "path"),
        ("https://b.example/one.txt", "name"), ("https://b.example/y/two.txt", "top"),
        ("https://a.example/../../../outside.txt", nil), ("https://a.example/x", nil),
    ])
    func theClosestFixtureIsRead(address: String, content: String?) throws {
        let folder = try ScratchFolder()
        for (name, text) in [
            "app/Remote/a.example/x/one.txt?size=2": "query", "app/Remote/a.example/x/one.txt": "path",
            "app/Remote/one.txt": "name", "app/two.txt": "top", "outside.txt": "outside",
        ] {
            try folder.write(text, to: name)
        }
        let url = try #require(URL(string: address))
        let run = try AppBundle.$substitute.withValue(folder["app"]) { try Scene().runUIKit { _localFile(url) } }
        try #require(run.value.isFileURL)
        #expect((try? String(contentsOf: run.value, encoding: .utf8)) == content)
        #expect(run.warnings.map(\.rule) == (content == nil ? ["missing-asset"] : []))
    }

    @Test func anImageIsItsFixtureOrAPlaceholderThatSaysWhereOneGoes() throws {
        let folder = try ScratchFolder()
        let red = Scene(device: .small, viewController: { BuiltController { $0.backgroundColor = .red } })
        try folder.write(try red.render(.png).data, to: "app/Remote/a.example/lamp.png")
        func scene(_ address: String) -> Scene {
            Scene.rows(1) { (cell: ProductCell, _) in cell.photo.setImage(with: URL(string: address)) }
        }
        try AppBundle.$substitute.withValue(folder["app"]) {
            #expect(try scene("https://a.example/lamp.png").colors()(70, 80) == 0xFF0000)
            let warnings = try scene("https://a.example/desk.png?token=secret").render(.png).warnings
            #expect(warnings.map(\.hint) == ["save a file as Resources/Remote/a.example/desk.png"])
            #expect(!"\(warnings)".contains("secret"))
        }
    }

    @Test func aMissingAssetIsTracedToItsCatalog() {
        let unlinked = "/a/Art.xcassets\tLogo.imageset\tMoss.colorset\n/a/Bo's/Row.xib\tRow.xib"
        let hints = AppBundle.$unlinkedSubstitute.withValue(unlinked) {
            ["Moss.colorset", "Row.xib", "Moss.imageset"].map { AppBundle.linkHint(for: [$0]) }
        }
        #expect(hints[0]?.hasSuffix("link '/a/Art.xcassets'") == true)
        #expect(hints[1]?.hasSuffix(#"'/a/Bo'\''s/Row.xib'"#) == true)
        #expect(hints[2] == nil)
    }

    @Test(arguments: [("de", 1), ("en", 0), ("fr", 0)])
    func aLanguageThatIsNotLinkedWarns(locale: String, count: Int) throws {
        let folder = try ScratchFolder()
        try folder.write(#""buy" = "Buy";"#, to: "app/en.lproj/Localizable.strings")
        var scene = Scene.rows(1) { (cell: ProductCell, _) in
            cell.nameLabel.text = _Scene.string("buy", table: nil, value: "")
        }
        scene.locale = locale
        let warnings = try AppBundle.$substitute.withValue(folder["app"]) {
            try AppBundle.$unlinkedSubstitute.withValue("/a/de.lproj/Localizable.strings\tde.lproj/Localizable.strings")
            {
                try scene.render(.png).warnings
            }
        }
        #expect(
            warnings.map { $0.hint?.hasSuffix("link '/a/de.lproj/Localizable.strings'") }
                == Array(repeating: true, count: count))
    }
}
