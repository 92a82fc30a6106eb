import Layoutshot
import TestSupport
import Testing

struct SilenceTests {
    /// Both sections are too wide.
    private static let scene: String = """
        layout: {section: {group: {type: horizontal, width: 400, height: 44, subitems: [{}]}}}
        sections: [{id: hero, items: 3}, {items: 3}]
        lint:
        """ + " "

    @Test(
        arguments: [
            ("{silence: item-exceeds-container, reason: It bleeds}", []),
            ("[{silence: item-exceeds-container, section: hero, reason: It bleeds}]", [1]),
            ("[{silence: item-exceeds-container, section: 1, reason: It bleeds}]", [0]),
            ("[{silence: [overlap, item-exceeds-container], section: [hero, 1], reason: It bleeds}]", []),
            ("[{silence: overlap, reason: It bleeds}]", [0, 1]),
        ] as [(String, [Int])])
    func aSilenceCoversItsRuleInItsSections(silence: String, remaining: [Int]) throws {
        let report: LintReport = try lint(Self.scene + silence)
        #expect(report.findings.flatMap(\.sections) == remaining)
        #expect(report.silencedCount == (remaining.count == 2 ? 0 : 1))
        #expect(
            report.notes.map(\.rule)
                == (silence.contains("overlap")
                    ? Array(repeating: "unused-silence", count: remaining.isEmpty ? 2 : 1) : []))
    }

    @Test(arguments: [
        ("{silence: overlapp, reason: x}", "did you mean 'overlap'?"),
        ("{silence: overlap, section: her, reason: x}", "there is no section 'her'"),
        ("{silence: overlap, section: 2, reason: x}", "there is no section '2'"),
        ("{silence: overlap}", "needs 'reason'"),
        ("{silence: overlap, reason: ' '}", "gives no reason"),
        ("{silence: [], reason: x}", "empty list"),
        ("{silence: duplicate-element-kind, reason: x}", "cannot be silenced"),
        ("{overlap: It bleeds}", "write {silence: overlap, reason: …}"),
    ])
    func aWrongSilenceIsAnErrorWhenTheFileIsRead(silence: String, words: String) {
        let text: String = failure { try Scene(parsing: Self.scene + silence) }
        #expect(text.contains(words) && text.contains("scene:3:"), "\(text)")
    }

    @Test func aWrongSilenceInSwiftThrows() {
        var scene = Scene(layout: .flow(FlowLayout()), sections: [Section(items: 1)])
        scene.lint.silences = [LintSettings.Silence(.overlap, section: "hero", reason: "It bleeds")]
        #expect(failure { try scene.lint() }.contains("there is no section 'hero'"))
    }
}
