import Layoutshot
import TestSupport
import Testing

struct RuleTests {
    private static let twins: [Twins] = Twins.ofRoom + Twins.ofFrames

    @Test(arguments: twins) func aMistakeIsOneFindingAndItsTwinIsClean(twins: Twins) throws {
        let report: LintReport = try lint(twins.wrong)
        expect(report, finds: twins.rule, saying: twins.words)
        #expect(report.findings.allSatisfy { $0.diagnostic.span != nil && $0.diagnostic.hint != nil })
        expectClean(try lint(twins.right))
    }

    @Test func everyRuleThatIsAFindingHasTwins() {
        let others: Set<LintRule> = Set(LintRule.allCases).subtracting(Self.twins.map(\.rule))
        #expect(others == [.duplicateElementKind, .unverifiedBehaviour])
    }

    @Test func aKindThatIsUsedTwiceIsAnError() throws {
        let twins = Twins(
            .duplicateElementKind, "", says: [],
            """
            x-item: &item {width: 50%, supplementaryItems: [{elementKind: badge, width: 9, height: 9, containerAnchor: {edges: [top]}}]}
            sections: [{items: 2, layout: {group: {type: horizontal, height: 44, subitems: [*item«, *item¦»]}}}]
            """)
        #expect(failure { try lint(twins.wrong) }.contains("'badge' is used twice"))
        #expect(failure { try lint(twins.wrong, widths: 320...330) }.contains("'badge' is used twice"))
        expectClean(try lint(twins.right))
    }

    @Test func aGuessedRuleIsANoteAndNoFinding() throws {
        let twins = Twins(
            .unverifiedBehaviour, "", says: [],
            "sections: [{items: 2, layout: {group: {type: horizontal, height: 44, subitem: {edgeSpacing: {leading: «8¦0»}}, count: 2}}}]"
        )
        let report: LintReport = try lint(twins.wrong)
        expectClean(report)
        #expect(report.notes.map(\.rule) == ["unverified-behaviour"] && report.notes[0].severity == .note)
        #expect(try lint(twins.right).notes.isEmpty)
    }

    @Test func sectionsThatShareALayoutShareAFinding() throws {
        let report: LintReport = try lint(
            """
            layout:
              section:
                group: {type: horizontal, width: 400, height: 44, subitems: [{}]}
            sections:
              - {id: first, items: 3}
              - {items: 3, layout: {group: {type: horizontal, width: 330, height: 44, subitems: [{}]}}}
              - {items: 3}
            """)
        #expect(report.findings.map(\.sections) == [[0, 2], [1]])
        #expect(report.findings.map(\.diagnostic.span?.line) == [3, 6])
        #expect(report.text.contains("sections 'first' and 2: "))
    }

    @Test func variantsShareAFindingAndAreNamed() throws {
        let report: LintReport = try lint(
            """
            sections: [{items: [Datenschutzeinstellungen], layout: {group: {type: vertical, height: 80, subitems: [{}]}}}]
            templates: {cell: {text: "{title}"}}
            """, variants: Variants(textSizes: [.large, .ax4, .ax5]))
        expect(report, finds: .textTruncated, saying: ["(ax4 and ax5)"])
    }

    /// Of 7 records in rows of a wide and 2 narrow cells, the long one is first in a narrow cell as item 13.
    @Test func everyRecordMeetsEverySlotOfAMillionItems() throws {
        let report: LintReport = try lint(
            """
            sections:
              - items: {cycle: [A, B, C, D, E, F, A longer title], count: 1000000}
                layout: {group: {type: horizontal, height: 480, subitems: [{width: 200}, {width: 60}, {width: 60}]}}
            templates: {cell: {text: "{title}"}}
            """)
        expect(report, finds: .textTruncated, saying: ["cell 0.13 "])
        #expect(report.notes.isEmpty)
    }

    @Test func aSectionAfterAMillionItemsIsReached() throws {
        let report: LintReport = try lint(
            """
            layout: {type: flow, itemSize: [90, 40]}
            sections: [{items: 1000000}, {items: [{itemSize: [100, 40]}, B, C, D, E]}, {items: 1000000}]
            """)
        expect(report, finds: .lastRowSpacing, saying: ["section 1: "])
    }

    @Test(arguments: [
        "{interGroupSpacing: -20, group: {type: vertical, height: 60, subitems: [{}]}}",
        "{group: {type: horizontal, height: 60, interItemSpacing: -20, subitems: [{width: 60}]}}",
        "{group: {type: stack, height: 200, itemSize: [80, 80]}}",
        "{group: {type: vertical, height: 200, subitems: [{}]}, effects: [{at: 0, scale: 1.5}, {at: 1, scale: 1}]}",
        "{group: {type: vertical, height: 60, subitems: [{}]}, decorationItems: [{elementKind: background}], "
            + "boundarySupplementaryItems: [{elementKind: header, alignment: top, height: 30, pinToVisibleBounds: true}, "
            + "{elementKind: footer, alignment: bottom, height: 30, pinToVisibleBounds: true}]}",
    ])
    func whatIsMeantToOverlapIsClean(layout: String) throws {
        expectClean(try lint("layout: {section: \(layout)}\nsections: [{items: 12}, {items: 12}]"))
    }
}
