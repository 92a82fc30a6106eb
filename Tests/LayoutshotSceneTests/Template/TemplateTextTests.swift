import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene
import TestSupport
import Testing

struct TemplateTextTests {
    private func block(_ template: Template, _ record: Record = "a", locale: String = "en") throws -> TextBlock {
        let scene = Scene.rows(template, items: [record]).with { $0.locale = locale }
        return try #require(LaidOutScene(scene).cell().drawing.blocks.first)
    }

    @Test func runsTakeOverTheKeysBesideThem() throws {
        let runs: [Template] = [
            .text("{title}").weight(.bold).color(.red), .text(" was").strikethrough().italic(false),
            .text(" hidden").shown(unless: "title"), .symbol("star"),
        ]
        let text = try block(.text(runs: runs).italic().tracking(2).textShadow(radius: 4))
        #expect(text.runs.map(\.string) == ["a", " was", "\u{FFFC}"] && text.runs[2].style.attachment != nil)
        let (first, second) = (text.runs[0].style, text.runs[1].style)
        #expect(first.font.weight == 700 && first.font.isItalic && first.color == RGBA(255, 0, 0))
        #expect(
            second.strikethrough != nil && !second.font.isItalic && second.tracking == 2 && second.shadow?.blur == 4)
    }

    @Test func aRunIsTextOrASymbol() throws {
        #expect(failure { try block(.text(runs: [.box])) }.contains("a run must be text"))
        let scene = Scene.rows(.text(runs: [.text("a").padding(horizontal: 4)]))
        #expect(try LaidOutScene(scene).log.warnings.map(\.rule) == ["no-effect"])
    }

    @Test func caseFollowsTheLocale() throws {
        #expect(try block(.text("istanbul").textCase(.upper), locale: "tr").string == "İSTANBUL")
        #expect(try block(.text("Straße").textCase(.upper)).string == "STRASSE")
        #expect(try block(.text("ÉA").textCase(.lower)).string == "éa")
    }

    @Test func numbersFollowTheLocale() throws {
        let title = Template.text("{title}")
        let cases: [(Template, String, String, String)] = [
            (title.format(.number), "1234.5", "de", "1.234,5"),
            (title.format(.number, decimals: 2), "1234.5", "en", "1,234.50"),
            (title.currency("eur"), "1234.5", "en", "€1,234.50"), (title.format(.currency), "5", "de", "5,00\u{A0}€"),
            (title.format(.percent), "0.25", "en", "25%"), (title.format(.compact), "2500000", "en", "2.5M"),
            (title.currency("USD"), "Free", "en", "Free"), (title.currency("USD"), "12abc", "en", "12abc"),
        ]
        for (template, value, locale, expected) in cases {
            #expect(try block(template, ["title": value], locale: locale).string == expected)
        }
        #expect(failure { try block(title.currency("EURO")) }.contains("'EURO'"))
    }

    @Test func equivalentTextsAreSizedApart() throws {
        let items: Items = [["title": "\u{E9}"], ["title": "e\u{301}"]]
        let measurer = BlockMeasurer()
        let scene = Scene.rows(Template.text("{title}").lines(0), items: items, height: .estimated(20))
        _ = try LaidOutScene(scene, measurer: measurer).top()
        #expect(measurer.calls >= 2)
    }
}
