import Foundation
import LayoutshotScene
import Testing

/// The examples in docs/templates.md.
@Suite struct TemplateManualTests {
    @Test func drawsTheMailRow() throws {
        let words: Template = .vstack([
            .text("{from}").style(.headline),
            .text("{subject}").color(.secondaryLabel).lines(2),
        ])
        let count: Template = .text("{unread}").color(.systemBlue).shown(if: "unread")
        let mail: Template = .hstack(spacing: 8, [words.width(.fill), count])
            .padding(horizontal: 12, vertical: 12)
            .selected { $0.background(.systemGray5) }
        let look: ElementLook = try LaidOutScene(
            .rows(mail, items: [["from": "Bot", "subject": "Green", "unread": "3"]])
        )
        .cell()
        #expect(
            look.texts.map(\.frame.origin) == [CGPoint(x: 12, y: 28), CGPoint(x: 12, y: 50), CGPoint(x: 178, y: 39)])
    }

    @Test func drawsStripedRows() throws {
        let striped = Template { cell in
            .text("Row \(cell.item)").background(cell.item.isMultiple(of: 2) ? .systemGray6 : .clear)
        }
        let laidOut = try LaidOutScene(.rows(striped, items: 3))
        #expect(try (0..<3).map { try laidOut.cell($0).drawing.colors.count } == [1, 0, 1])
    }

    @Test func buildsStacksWithIfAndFor() throws {
        let stars = Template { cell in
            .hstack {
                for _ in 0..<2 { Template.text("*") }
                if cell.isSelected { Template.text("on") } else { Template.text("off") }
            }
        }
        #expect(try LaidOutScene(.rows(stars)).cell().texts.map(\.string) == ["*", "*", "off"])
    }
}
