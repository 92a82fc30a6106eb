import Foundation
import Layoutshot
import TestSupport
import Testing

struct LanguageMapTests {
    @Test func aLocaleTakesItsNearestText() throws {
        let scene = try ShownScene.scene(
            "sections: [{items: [{title: {en: a, pt: b, pt-PT: c, zh: d, zh-Hant: e, de_CH: f}}]}]")
        let wanted = ["en-GB": "a", "pt-BR": "b", "pt-PT": "c", "zh-CN": "d", "zh-TW": "e", "de": "f"]
        for (locale, text) in wanted {
            let shown = try ShownScene(scene, in: locale)
            #expect(shown.texts == [text] && shown.warnings.isEmpty, "\(locale)")
        }
        let french = try ShownScene(scene, in: "fr")
        #expect(french.texts == ["a"] && french.messages == ["'a' has no translation into fr"])
        #expect(french.warnings.first?.span?.line == 2)
    }

    @Test func barsSectionsAndTemplatesAreTranslated() throws {
        let scene = try ShownScene.scene(
            """
            chrome:
              title: {en: Home, de: Startseite}
              tabs: [{en: Find, de: Suche}, {title: {en: Home, de: Start}, symbol: house}]
              selectedTab: Start
            sections:
              - title: {en: Fruit, de: Obst}
                fields: {note: x}
                items: [{n: 3}]
                cell: {text: {en: "{n} figs", de: "{n} Feigen"}}
                layout: {list: {headerMode: supplementary}}
            """)
        let german = try ShownScene(scene, in: "de")
        #expect(german.texts == ["Obst", "3 Feigen"] && german.warnings.isEmpty)
        #expect(german.chrome?.title == "Startseite" && german.chrome?.tabs.map(\.title) == ["Suche", "Start"])
        #expect(try ShownScene(scene).chrome?.tabs.map(\.title) == ["Find", "Home"] && scene.chrome?.selectedTab == 1)
    }

    @Test func otherMapsStayGroupsOfFields() throws {
        let items = "sections: [{items: [{team: {id: 7, no: 2}, t: {en: a, de: b}}], cell: {text: "
        #expect(try ShownScene(ShownScene.scene(items + "'{team.id}{t.de}'}}]")).texts == ["7b"])
        #expect(failure { try ShownScene(ShownScene.scene(items + "'{team}'}}]")) }.contains("no item has the field"))
    }

    @Test func cellsThatDifferOnlyInATranslationAreMeasuredApart() throws {
        let scene = try ShownScene.scene(
            #"sections: [{items: [{title: {en: a, de: b}}, {title: {en: a, de: "b\nc\nd"}}]}]"#)
        let cells = try ShownScene(scene, in: "de").screen.elements.map(\.attributes).filter { $0.role == .cell }
        #expect(Set(cells.map(\.frame.height)).count == 2)
    }

    @Test func theDirectionCanFollowTheLocale() throws {
        let items = "sections: [{items: [{title: {en: a, ar: b}}]}]"
        let scene = try ShownScene.scene("direction: auto\n" + items)
        let variants = try Variants(locales: ["en", "ar", "he-IL", "az-Arab"]).apply(to: scene)
        #expect(variants.map(\.direction) == [.leftToRight, .rightToLeft, .rightToLeft, .rightToLeft])
        #expect(try Variants(directions: [.leftToRight], locales: ["ar"]).apply(to: scene)[0].direction == .leftToRight)
        #expect(try ShownScene(ShownScene.scene(items), in: "ar").warnings.map(\.rule) == ["unmirrored-language"])
        #expect(try ShownScene(ShownScene.scene("direction: ltr\n" + items), in: "ar").warnings.isEmpty)
        let released = try ShownScene.scene("locale: ar\nsections: [{items: [a]}]")
        #expect(try released.direction == .leftToRight && ShownScene(released, in: "ar").warnings.isEmpty)
    }

    @Test func aRightToLeftPriceIsIsolatedFromItsNeighbours() throws {
        let scene = try ShownScene.scene(
            "sections: [{items: [{a: 5, b: 7}], cell: {text: 'Rome {a} {b}', currency: EUR, decimals: 0}}]")
        let hebrew = try ShownScene(scene, in: "he").texts[0].unicodeScalars
        let kept = hebrew.filter { "57€\u{2068}\u{2069}".unicodeScalars.contains($0) }
        #expect(String(kept) == "\u{2068}5€\u{2069}\u{2068}7€\u{2069}")
        #expect(try ShownScene(scene).texts == ["Rome €5 €7"])
    }

    @Test func thePseudoLanguageMakesLintFindTruncation() throws {
        let scene = try ShownScene.scene(
            "sections: [{items: [Settings, '9:41'], cell: {hstack: [{text: '{title}', width: 90}, spacer]}}]")
        #expect(try ShownScene(scene, in: Scene.pseudoLocale).texts == ["[Šéttîñgš Šéttî]", "9:41"])
        #expect(try !scene.lint().diagnostics.contains { $0.rule == "text-truncated" })
        let findings = try scene.lint(variants: Variants(locales: ["en", "pseudo"])).diagnostics
        #expect(findings.count { $0.rule == "text-truncated" } == 1)
    }

    @Test func theManualsSwiftExample() throws {
        let list = SectionLayout(list: ListLayout())
        var scene = Scene(sections: [
            Section(cell: "row", items: [["name.en": "Fig", "name.de": "Feige"]], layout: list)
        ])
        scene.templates["row"] = .vstack([
            .text("{name}"), .text("See All"), .text(byLanguage: ["en": "New", "de": "Neu"]),
        ])
        scene.strings = ["See All": ["de": "Alle anzeigen"]]
        scene.directionFollowsLocale = true
        let sheet = try scene.render(
            .svg, options: RenderOptions(variants: Variants(locales: ["en", "de"]), isSheet: true))
        #expect(sheet.warnings.isEmpty)
        #expect(try ShownScene(scene, in: "de").texts == ["Feige", "Alle anzeigen", "Neu"])
    }
}
