import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene
import TestSupport
import Testing

@Suite struct TemplateFieldTests {
    private func strings(_ template: Template, _ items: Items, item: Int = 0) throws -> [String] {
        try LaidOutScene(.rows(template, items: items)).cell(item).texts.map(\.string)
    }

    @Test func fillsFieldsOnceAndAsText() throws {
        let template: Template = .text("{{{a}}} {section}.{item} #{number} {b}{")
        #expect(try strings(template, [["a": "x", "b": "y"], ["a": "<b>{b}"]], item: 1) == ["{<b>{b}} 0.1 #2 {"])
    }

    @Test(arguments: [Template.text("{title}"), .named("listRow")])
    func warnsOfAFieldThatHoldsAMap(template: Template) throws {
        let laidOut = try LaidOutScene(
            .rows(template, items: [["title": "a"], ["titles": "b"], ["title.short": "c"]]))
        _ = try (laidOut.cell(0), laidOut.cell(1))
        #expect(laidOut.log.warnings.isEmpty)
        _ = try laidOut.cell(2)
        #expect(laidOut.log.warnings.map(\.hint) == ["name a part of it, such as 'title.short'"])
    }

    @Test func takesAnyValueFromAField() throws {
        var bar: Template = Template.box.background("{tint}")
        bar.properties.append(try Template.Property(.width, text: "{done}%", span: nil))
        let laidOut = try LaidOutScene(
            .rows(.vstack([bar]), items: [["tint": "#0f0", "done": "25"], [:]]))
        #expect(try laidOut.cell(0).drawing.boxes == [[0, 0, 50, 100]])
        #expect(try laidOut.cell(0).drawing.colors == [RGBA(0, 255, 0)])
        #expect(try laidOut.cell(1).drawing.commands.isEmpty)
    }

    @Test(arguments: [("1", true), ("no", true), ("", false), ("0", false), ("0.0", false), ("False", false)])
    func showsANodeWhereItsFieldIsSet(value: String, isShown: Bool) throws {
        #expect(try strings(.text("x").shown(if: "flag"), [["flag": value]]).count == (isShown ? 1 : 0))
    }

    @Test func callsAClosureForEachIndexPath() throws {
        let template = Template { .text(verbatim: "{\($0.section)-\($0.item * 2)}") }
        #expect(try strings(template, 3, item: 2) == ["{0-4}"])
    }

    @Test func appliesStatesOverTheNode() throws {
        let template: Template = Template.box.background(.red).selected { $0.background(.green) }.highlighted {
            $0.background(.blue)
        }
        let laidOut = try LaidOutScene(
            .rows(template, items: [[:], ["selected": "true"], ["selected": "true", "highlighted": "1"]]))
        #expect(
            try (0..<3).flatMap { try laidOut.cell($0).drawing.colors } == [
                RGBA(255, 0, 0), RGBA(0, 255, 0), RGBA(0, 0, 255),
            ])
    }

    @Test func scalesTextWithTheTextSize() throws {
        let template: Template = .vstack([
            .text("a"), .text("a").size(10), .text("a").style(.body).size(34), .text("a").maxTextSize(.xLarge),
            Template.text("a").accessibilitySizes { $0.style(.caption1) },
        ])
        let scene: Scene = Scene.rows(template, height: 400).with { $0.textSize = .ax5 }
        #expect(try LaidOutScene(scene).cell().drawing.blocks.map(\.font.size) == [53, 10, 96, 19, 43])
    }

    @Test func namesEveryProblemInOneRun() {
        let template: Template = .vstack([
            .text("{titel}"), .symbol("stra"), .box.background("systemBleu"), "crad", .box.opacity(2),
        ])
        let message: String = failure { try LaidOutScene(.rows(template, items: ["One"])) }
        for part in ["'title'?", "'star'?", "'systemBlue'?", "'card'?", "opacity must be"] {
            #expect(message.contains(part))
        }
    }

    @Test func refusesWhatCannotBeDrawn() {
        let wide: Template = .hstack(Array(repeating: .box, count: 1000))
        let samples: [(template: Template, field: String, message: String)] = [
            (wide, "", "more than 1000 nodes"), (.text("{v}"), String(repeating: "é", count: 10_001), "limit of 10000"),
            (.text("{v}"), "a\0b", "NUL"), (.text("a").size(2049), "", "limit of 4096"),
            (.box.shadow(radius: 513), "", "limit of 1024"), (.box.width(.points(.nan)), "", "from 0 to 1e9"),
            (.box.background("{v}"), "mauve", "'mauve' is not a colour, in item 0.0"),
            (.image("{v}"), "gone.png", "cannot read gone.png"),
            (.vstack(align: .top, []), "", "align cannot be 'top'"),
            (Template { _ in .text("{w}") }, "", "no item has the field 'w'"),
        ]
        for (template, field, message) in samples {
            let thrown: String = failure { try LaidOutScene(.rows(template, items: [["v": field]])).cell() }
            #expect(thrown.contains(message))
        }
    }

    @Test func refusesATemplateThatContainsItself() {
        let scene: Scene = Scene.rows("a").with { $0.templates = ["a": .vstack(["b"]), "b": .vstack(["a"])] }
        #expect(failure { try LaidOutScene(scene).cell() }.contains("a uses b uses a"))
    }

    @Test func warnsOnceOfAMissingFont() throws {
        let laidOut = try LaidOutScene(.rows(.text("{title}"), items: ["漢", "漢字"]))
        _ = try laidOut.displayList(of: laidOut.top())
        #expect(laidOut.log.diagnostics.map { $0.hint?.contains("fonts-noto-cjk") } == [true])
    }

    @Test(arguments: Template.readyMadeNames)
    func drawsAReadyMadeTemplateWithWhateverFieldsThereAre(name: String) throws {
        let shown: [String] = try strings(.named(name), [["title": "0", "count": "7", "footer": "0"]])
        #expect(shown == [name == "countBadge" ? "7" : "0"])
    }

    @Test func keepsEverySymbolInsideItsBox() throws {
        for name in Template.symbolNames {
            let ink: CGRect = try LaidOutScene(.rows(.zstack([.symbol(name).width(96).height(96)]))).cell().drawing
                .bounds
            #expect(
                CGRect(x: 50, y: 0, width: 100, height: 100).contains(ink) && max(ink.width, ink.height) > 48, "\(name)"
            )
        }
    }

    @Test func listsImagesThatAreOffScreen() {
        let template: Template = .vstack([.image("{photo}.jpg"), .image("logo.png"), .placeholderImage])
        #expect(
            Scene.rows(template, items: [["photo": "a"], [:], ["image": "b.png"]]).imageNames() == [
                "a.jpg", "b.png", "logo.png",
            ])
    }
}
