import Foundation
import LayoutshotLayout
import LayoutshotSnapshots
import Testing

struct ScreenDifferenceTests {
    private func expect(
        _ old: [ElementRecord], _ new: [ElementRecord], _ lines: String..., at place: SourceLocation = #_sourceLocation
    ) {
        let found = verdict(old, new)
        #expect(found.lines == lines && found.passes == lines.isEmpty, "\(found.lines)", sourceLocation: place)
    }

    private func verdict(_ old: [ElementRecord], _ new: [ElementRecord]) -> Verdict {
        var verdict = Verdict()
        verdict.judgeFrames(
            expected: FramesFile(screens: [ScreenRecord(old)]), actual: FramesFile(screens: [ScreenRecord(new)]))
        return verdict
    }

    private let rows: [ElementRecord] = ScreenRecord.grid(count: 5, section: 1)

    private func rows(changing change: (inout ElementRecord) -> Void) -> [ElementRecord] {
        var copy: [ElementRecord] = rows
        change(&copy[3])
        return copy
    }

    @Test func namesOneElement() {
        expect(rows, rows { $0.frame.origin.y += 8 }, "section 1, item 3 moved 8 pt down")
        expect(rows, rows { $0.frame.size.height -= 1.0 / 3 }, "section 1, item 3 became 0.33 pt shorter")
        expect(rows, rows { $0.shift.x = -12 }, "section 1, item 3 moved 12 pt left")
        expect(rows, rows { $0.alpha = 0.5 }, "section 1, item 3 changed alpha from 1 to 0.5")
        expect(rows, rows { $0.transform = [0.8, 0, 0, 0.8, 0, 0] }, "section 1, item 3 changed scale from 1 to 0.8")
        expect(rows, rows { $0.transform = [0, 1, -1, 0, 0, 0] }, "section 1, item 3 changed rotation from 0 to 90")
        expect(rows, rows { $0.transform = [-1, 0, 0, 1, 0, 0] }, "section 1, item 3 changed transform")
    }

    @Test func roundingInTheLastDecimalIsNoDifference() {
        expect(rows, rows { $0.frame.origin.y += 0.001 })
        expect(rows, rows { $0.frame.origin.y += 0.002 }, "section 1, item 3 moved 0.002 pt down")
    }

    @Test func aShiftOfAHundredCellsIsOneLine() {
        expect(
            ScreenRecord.grid(count: 100), ScreenRecord.grid(count: 100, top: 8),
            "section 0, items 0–99 moved 8 pt down")
        expect(
            ScreenRecord.grid(count: 100), ScreenRecord.grid(count: 100, gap: 1),
            "section 0, items 1–99 moved 1 to 99 pt down")
        let sections: [[ElementRecord]] = [0, -3].map { top in
            (0..<20).flatMap { ScreenRecord.grid(count: 5, section: $0, top: top) }
        }
        expect(sections[0], sections[1], "100 items in sections 0–19 moved 3 pt up")
    }

    @Test func whatGrewComesBeforeWhatItPushed() {
        var grown = ScreenRecord.grid(count: 5, section: 1, top: -8)
        grown[4].frame.size.height += 8
        expect(
            rows, grown, "section 1, item 4 moved 8 pt up, and became 8 pt taller", "section 1, items 0–3 moved 8 pt up"
        )
    }

    @Test func countsColumns() {
        expect(
            ScreenRecord.grid(count: 20, columns: 2), ScreenRecord.grid(count: 30, columns: 3),
            "section 0: 2 columns became 3")
    }

    @Test func namesWhatCameAndWent() {
        let badge = ElementRecord(
            .supplementary("badge", section: 0, item: 4), frame: CGRect(x: 9, y: 9, width: 9, height: 9))
        expect(rows + [badge], rows, "badge 0.4 is gone")
        expect(Array(rows.prefix(3)), rows, "section 1, items 3–4 are new")
        expect(
            rows, ScreenRecord.grid(count: 4, section: 1, top: 2), "section 1, items 0–3 moved 2 pt down",
            "section 1, item 4 is no longer on screen")
    }

    @Test func theExplanationOfChaosIsShort() {
        let old: [ElementRecord] = (0..<50).flatMap { ScreenRecord.grid(count: 2, section: $0) }
        let new: [ElementRecord] = (0..<50).flatMap { ScreenRecord.grid(count: 2, section: $0, top: CGFloat($0 + 1)) }
        let lines: [String] = verdict(old, new).lines
        #expect(lines.count == 12 && lines.last == "and 39 more changes")
    }
}
