import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene
import TestSupport
import Testing

@Suite struct TemplatePropertyTests {
    /// With `isHostile`, nodes also ask for lengths that cannot all be met.
    private func generate(_ random: inout SeededGenerator, depth: Int, isHostile: Bool) -> Template {
        func number(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &random) }
        var node: Template
        switch number(depth == 0 ? 0...3 : 0...9) {
        case 0, 1: node = .text(String(repeating: "a", count: number(0...30))).lines(0)
        case 2: node = isHostile ? .placeholderImage : Template.box.width(4).height(.points(CGFloat(number(1...30))))
        case 3: node = isHostile ? .symbol("star") : .spacer(CGFloat(number(0...3)))
        case let kind:
            let nodes: [Template] = (0..<number(0...3)).map { _ in
                generate(&random, depth: depth - 1, isHostile: isHostile)
            }
            let across: Template.Alignment = [.center, .top, .firstBaseline, .fill][number(0...3)]
            node =
                kind < 7
                ? .vstack(spacing: 2, nodes) : kind < 9 ? .hstack(spacing: 2, align: across, nodes) : .zstack(nodes)
        }
        if number(0...3) == 0 { node = node.padding(Insets(all: CGFloat(number(isHostile ? -40...90 : 0...2)))) }
        if number(0...4) == 0 { node = node.width(.fill) }
        guard isHostile else { return node }
        let length: Template.Length = [.fill, 0, 33.3, .percent(150), .percent(10), 1e9][number(0...5)]
        let changes: [Template] = [
            node.width(length), node.height(length), node.minWidth(length), node.maxHeight(length),
            node.minHeight(length),
            node.aspectRatio([1e-9, 0.5, 1e9][number(0...2)]), node.priority(1),
            node.border(.red, width: 50).cornerRadius(.capsule),
            node.shadow(radius: 4).clip(), node.background(gradient: [.red, .clear]),
        ]
        return changes[number(0...changes.count - 1)]
    }

    @Test func aCellThatSizesItselfHasRoomForAllItsText() throws {
        for seed in 0..<150 {
            var random = SeededGenerator(seed: seed)
            let template: Template = .vstack([generate(&random, depth: 3, isHostile: false), .text("end")])
            let texts: [TextReport] = try LaidOutScene(.rows(template, height: .estimated(30))).cell().texts
            #expect(!texts.contains { $0.isTruncated }, "seed \(seed)")
        }
    }

    @Test func anyTemplateDrawsFiniteShapes() throws {
        for seed in 0..<300 {
            var random = SeededGenerator(seed: seed)
            let template: Template = .vstack([generate(&random, depth: 3, isHostile: true), .text("end")]).marked
                .minHeight(1)
            let ink: CGRect = try LaidOutScene(.rows(template, height: seed.isMultiple(of: 2) ? 80 : .estimated(30)))
                .cell()
                .drawing.bounds
            #expect(ink.hasFiniteParts, "seed \(seed)")
        }
    }
}
