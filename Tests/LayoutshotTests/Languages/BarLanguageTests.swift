import Layoutshot
import Testing

struct BarLanguageTests {
    @Test func aBadgeIsATextOrADot() throws {
        let tabs = ["true", "false", "3", "no", "{en: New, de: Neu}"].map { "{title: A, badge: \($0)}" }
        let scene = try ShownScene.scene("chrome: {tabs: [\(tabs.joined(separator: ", "))]}")
        #expect(try ShownScene(scene, in: "de").chrome?.tabs.map(\.badge) == ["", nil, "3", "no", "Neu"])
    }

    @Test func theSearchFieldHasItsOwnWord() throws {
        var scene = try ShownScene.scene("chrome: {search: true}\nsections: [{items: 1, cell: {height: 40}}]")
        let german = try ShownScene(scene, in: "de-CH")
        #expect(german.chrome?.search == "Suchen" && german.warnings.isEmpty)
        #expect(try ShownScene(scene, in: "fi").messages == ["'Search' has no translation into fi"])
        scene.strings = ["Search": ["de": "Finden"]]
        #expect(try ShownScene(scene, in: "de").chrome?.search == "Finden")
    }

    @Test func lintFindsATranslationThatIsTooLongForItsBar() throws {
        // Five tabs have under 70 points each.
        let scene = try ShownScene.scene(
            """
            chrome:
              title: A title that its author knows to be much too long for any navigation bar
              tabs: [A, B, C, D, {en: Settings, de: Systemeinstellungen}]
            sections: [{items: 1, cell: {height: 40}}]
            """)
        #expect(try scene.lint().isClean)
        let german = try scene.with { $0.locale = "de" }.lint()
        #expect(german.findings.map(\.rule) == [.textTruncated])
        #expect(german.text.contains("'Systemeinstellungen' in the tab bar is cut short"))
        let pseudo = try scene.with { $0.locale = Scene.pseudoLocale }.lint()
        #expect(pseudo.text.contains("in the navigation bar") && pseudo.text.contains("in the tab bar"))
    }
}
