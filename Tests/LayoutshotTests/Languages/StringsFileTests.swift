import Foundation
import Layoutshot
import TestSupport
import Testing

struct StringsFileTests {
    private static let catalog = """
        {"sourceLanguage": "en", "strings": {
          "Acme": {"shouldTranslate": false},
          "Tap": {"localizations": {"ru": {"variations": {"device": {
            "ipad": {"stringUnit": {"value": "pad"}}, "other": {"stringUnit": {"value": "any"}}}}}}},
          "%@ by %@": {"localizations": {"ru": {"stringUnit": {"value": "%2$@: %1$@"}}}},
          "%lld songs": {"localizations": {"ru": {"variations": {"plural": {
            "one": {"stringUnit": {"value": "%lld one"}}, "few": {"stringUnit": {"value": "%lld few"}},
            "many": {"stringUnit": {"value": "%lld many"}}}}}}}}}
        """

    @Test func aTableServesTheWholeScene() throws {
        let scene = try ShownScene.scene(
            """
            strings: words.csv
            chrome: {title: home.title, tabs: [Fig]}
            sections:
              - items: [{title: Fig, n: 2, by: Ada}, {title: Plum, n: 3, by: Max}]
                cell: {hstack: [{text: "{title}"}, {text: "{n} left"}, {text: "{by}"}, {text: Buy}]}
            """,
            files: ["words.csv": "key;en;German (de)\nhome.title;Home;Start\nfig;Fig;Feige\n{n} left;;noch {n}\n"])
        let german = try ShownScene(scene, in: "de-AT")
        #expect(german.texts == ["Feige", "noch 2", "Ada", "Buy", "Plum", "noch 3", "Max", "Buy"])
        #expect(german.chrome?.title == "Start" && german.chrome?.tabs[0].title == "Feige")
        #expect(german.messages.sorted() == ["Buy", "Plum"].map { "'\($0)' has no translation into de-AT" })
        let english = try ShownScene(scene)
        #expect(english.chrome?.title == "Home" && english.texts[1] == "2 left" && english.warnings.isEmpty)
    }

    @Test func spacesAroundARunAreKeptAndNotLookedUp() throws {
        let scene = try ShownScene.scene(
            "strings: w.csv\nsections: [{items: [{n: 2}], cell: {text: ['from ', '{n}', ' for {n} nights ', ' New']}}]",
            files: ["w.csv": "en,de\nfrom,ab\nfor {n} nights,für {n} Nächte\n"])
        let german = try ShownScene(scene, in: "de")
        #expect(german.texts == ["ab 2 für 2 Nächte  New"] && german.messages == ["'New' has no translation into de"])
        #expect(try ShownScene(scene, in: Scene.pseudoLocale).texts[0].hasPrefix("[fröm f] 2 [för"))
    }

    @Test(arguments: [
        ("de.strings", #""Fig" = ""; "" = "";"#),
        (
            "a.xcstrings",
            #"{"strings": {"": {}, "%@": {}, "Fig": {"localizations": {"de": {"stringUnit": {"value": ""}}}}}}"#
        ),
    ])
    func anEmptyTranslationIsMissing(name: String, text: String) throws {
        let scene = try ShownScene.scene(
            "strings: \(name)\nsections: [{items: [{a: Fig, b: ''}], cell: {text: ['{a}', '{b}']}}]",
            files: [name: text])
        let german = try ShownScene(scene, in: "de")
        #expect(german.texts == ["Fig"] && german.messages == ["'Fig' has no translation into de"])
    }

    @Test func slipsInTheStringsAreNamed() throws {
        func shown(_ text: String) throws -> ShownScene {
            let yaml = "strings: w.csv\nsections: [{items: [{n: 2}], cell: {text: '\(text)'}}]"
            let files = ["w.csv": "en,de\nSee all,Alle\n{n} nights,{Zahl} Nächte\n"]
            return try ShownScene(ShownScene.scene(yaml, files: files), in: "de")
        }
        #expect(try shown("See All…").warnings.map(\.hint) == ["the strings have 'See all', which differs"])
        #expect(
            failure { try shown("{n} nights") }.contains("w.csv:3:1: error: the de translation of '{n} nights' names"))
    }

    @Test func theOrderOfColumnsDoesNotMatter() throws {
        let scene = try ShownScene.scene(
            "strings: words.csv\nsections: [{items: [{n: 2}], cell: {hstack: [{text: Fig}, {text: '{n} left'}]}}]",
            files: ["words.csv": "comment,fr,de,en\nA fruit,Figue,Feige,Fig\n,encore {n},noch {n},{n} left\n"])
        for (locale, texts) in ["de": ["Feige", "noch 2"], "fr": ["Figue", "encore 2"], "en": ["Fig", "2 left"]] {
            let shown = try ShownScene(scene, in: locale)
            #expect(shown.texts == texts && shown.warnings.isEmpty)
        }
    }

    @Test(arguments: [("de.strings", ""), ("words.csv", "en,de\n")])
    func aFileWithNoStringsGetsAWarning(name: String, text: String) throws {
        let scene = try ShownScene.scene("strings: \(name)\nsections: [{items: [Fig]}]", files: [name: text])
        #expect(try ShownScene(scene, in: "de").messages.contains("the file holds no strings"))
    }

    @Test func aCatalogGivesPluralsArgumentsAndDevices() throws {
        func shown(_ text: String, on device: Device = .iPhone16) throws -> ShownScene {
            let yaml =
                "strings: a.xcstrings\nsections: [{items: [{n: 21, a: '007'}, {n: 3}, {n: 11}], cell: {text: '\(text)'}}]"
            let scene = try ShownScene.scene(yaml, files: ["a.xcstrings": Self.catalog])
            return try ShownScene(scene.with { $0.device = device }, in: "ru")
        }
        #expect(try shown("{n} songs").texts == ["21 one", "3 few", "11 many"])
        #expect(try shown("{a} by {n}").texts[0] == "21: 007")
        #expect(try shown("Tap").texts[0] == "any" && shown("Tap", on: Device(named: "ipad-air")).texts[0] == "pad")
        #expect(try shown("Acme").warnings.isEmpty)
        #expect(try shown("%lld songs").messages == ["the ru translation of '%lld songs' needs a value that it lacks"])
    }

    @Test func aStringsFileTakesItsLanguageFromItsPath() throws {
        let text = "/* A fruit */\n\"Fig\" = \"50% Feige\";\n"
        for (name, key) in [
            ("de.lproj/A.strings", "de.lproj/A.strings"), ("de.strings", "de.strings"),
            ("A.strings", "{de: A.strings}"),
        ] {
            let scene = try ShownScene.scene("strings: \(key)\nsections: [{items: [Fig]}]", files: [name: text])
            #expect(try ShownScene(scene, in: "de").texts == ["50% Feige"])
        }
    }

    @Test(arguments: [
        ("A.strings", "\"a\" = \"b\";", "does not say which language"),
        ("de.strings", "\"a\" = \"b\"\n\"c\" = ", "de.strings:1:1: error: the file cannot be read"),
        ("a.xcstrings", "{\n\"strings\": ]}", "a.xcstrings:2:"),
        ("a.xcstrings", "{\"strings\": 3}", "not a string catalog"),
        ("a.csv", "English,German\nFig,Feige\n", "names no language"),
        ("a.csv", "en,de\nFig,Feige\nFig,Obst\n", "a.csv:3:1: error: the key 'Fig' has other texts on line 2"),
        ("a.po", "", "what kind of strings"),
    ])
    func aFaultyFileIsExplained(name: String, text: String, words: String) {
        #expect(failure { try ShownScene.scene("strings: \(name)", files: [name: text]) }.contains(words))
    }
}
