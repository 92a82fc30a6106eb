import Layoutshot
import TestSupport
import Testing

struct SweepTests {
    private func widths(of report: LintReport, at scale: Int) -> [Int] {
        report.findings.flatMap(\.widths).filter { $0.scale == scale }.flatMap(\.widths)
    }

    /// n items of 100, 10 apart, need 110 n - 10.
    @Test func columnsAreANote() throws {
        let report: LintReport = try lint(
            "layout: {type: flow, itemSize: [100, 100]}\nsections: [{items: 1000000}]", widths: 300...450)
        expectClean(report)
        #expect(report.notes.map(\.message) == ["section 0: 2 columns at 300–319, 3 at 320–429 and 4 at 430–450"])
    }

    /// A third is a whole number of pixels at 3x always, and at 2x when the width divides by 3.
    @Test func gapsShowWhereAShareIsNoWholePixel() throws {
        let report: LintReport = try lint(
            "sections: [{items: 50, layout: {group: {type: horizontal, height: 80, subitem: {}, count: 3}}}]",
            widths: 810...830)
        expect(report, finds: .hairlineGap, saying: ["14 of 21 widths", "at 2x, so on ipad-10 and ipad-air"])
        #expect(widths(of: report, at: 2) == (810...830).filter { $0 % 3 != 0 })
        #expect(widths(of: report, at: 3).isEmpty)
    }

    @Test func noRoomIsAFindingWithItsRange() throws {
        let report: LintReport = try lint(
            "sections: [{items: 3, layout: {contentInsets: {horizontal: 170}, group: {type: vertical, height: 44, subitems: [{}]}}}]",
            widths: 320...360)
        expect(report, finds: .noRoom, saying: ["it shows at 320–340"])
        #expect(widths(of: report, at: 3) == Array(320...340))
        #expect(
            report.json.contains(
                #""widths": [{"scale": 2, "from": 320, "to": 340}, {"scale": 3, "from": 320, "to": 340}]"#))
    }

    @Test(arguments: [
        "layout: {type: flow, itemSize: [340, 50], sectionInset: 10}\nsections: [{items: 9}]",
        "sections: [{items: 9, layout: {group: {type: horizontal, width: 360.75, height: 44, subitems: [{}]}}}]",
    ])
    func aMessageThatChangesWithTheWidthIsOneFinding(scene: String) throws {
        let report: LintReport = try lint(scene, widths: 340...380)
        expect(report, finds: .itemExceedsContainer)
        #expect(widths(of: report, at: 2) == Array(340...359))
    }

    /// Cells are 160 wide at 320, and narrowest, 150, where the third column comes in.
    @Test func textIsCheckedWhereCellsAreNarrowest() throws {
        let scene: String = """
            sections: [{items: [iiii], layout: {group: {type: horizontal, height: 44, subitem: {}, count: {minWidth: 150}}}}, {items: 9, layout: {group: {type: horizontal, height: 44, subitem: {}, count: {minWidth: 150}}}}]
            templates: {cell: {text: Wi, padding: {horizontal: 68}, size: 17}}
            """
        expectClean(try lint(scene, widths: 320...449))
        expect(try lint(scene, widths: 320...500), finds: .textTruncated, saying: ["(at width 450)"])
    }

    @Test func widthsBeyondTheLimitAreRefused() {
        for widths in [0...10, 320...10_001, Int.min...Int.max] {
            #expect(failure { try lint("sections: []", widths: widths) }.contains("beyond the limit"))
        }
    }
}
