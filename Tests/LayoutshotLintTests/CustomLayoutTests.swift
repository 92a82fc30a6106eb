import Foundation
import Layoutshot
import TestSupport
import Testing

/// Rows of 50 under a header of 40 that the layout pins by itself. A row's zIndex is its index.
private struct Rows: Layout, Placement {
    var headerZIndex: Int = .max
    /// Rows that are longer than 50 overlap.
    var rowSize = CGSize(width: 320, height: 50)
    var stacksRows: Bool = true
    /// How far the header moves for each point that is scrolled.
    var headerSpeed: CGFloat = 1
    /// A footer of 100 that starts here, and if it is pinned follows the view's bottom edge from there.
    var footer: (top: CGFloat, isPinned: Bool)?
    var missingHeight: CGFloat = 0
    var count: Int = 0

    var contentSize: CGSize { CGSize(width: 320, height: 40 + 50 * CGFloat(count) - missingHeight) }

    func placement(in context: LayoutContext) -> any Placement {
        var copy: Rows = self
        copy.count = context.itemCounts[0]
        return copy
    }

    func elements(in rect: CGRect, viewport: Viewport) -> [LayoutElement] {
        let frame = CGRect(x: 0, y: max(0, viewport.bounds.minY * headerSpeed), width: 320, height: 40)
        let rows: Range<Int> = (Int(rect.minY / 50) - 2..<Int(rect.maxY / 50) + 1).clamped(to: 0..<count)
        let footers: [LayoutElement] = [footer].compactMap(\.self).map { footer in
            let y: CGFloat = footer.isPinned ? max(footer.top, viewport.bounds.maxY - 100) : footer.top
            let frame = CGRect(x: 0, y: y, width: 320, height: 100)
            return LayoutElement(.supplementary("footer", section: 0), frame: frame, zIndex: .max - 1)
        }
        return [LayoutElement(.supplementary("header", section: 0), frame: frame, zIndex: headerZIndex)] + footers
            + rows.map { row in
                let frame = CGRect(origin: CGPoint(x: 0, y: 40 + 50 * CGFloat(row)), size: rowSize)
                return LayoutElement(.cell(section: 0, item: row), frame: frame, zIndex: stacksRows ? row : 0)
            }
    }

    func lint(items: Int, widths: ClosedRange<Int>? = nil) throws -> LintReport {
        let sections: [Section] = [Section(items: Items(count: items))]
        return try Scene(device: Device(width: 320, height: 480), layout: .custom { _ in self }, sections: sections)
            .lint(widths: widths)
    }
}

struct CustomLayoutTests {
    /// Row 1000 is the first in front. It starts at 50,040, which the header's end passes after offset 50,000.
    @Test(arguments: [1_100, 1_000_000]) func aPinnedHeaderIsCoveredPastItem1000(items: Int) throws {
        let report: LintReport = try Rows(headerZIndex: 999).lint(items: items)
        expect(
            report, finds: .pinnedOccluded, saying: ["cell 0.1000 covers it from offset 50000.5", "1000, against 999"])
        #expect(report.notes.map(\.rule) == (items > 10_000 ? ["partly-checked"] : []))
    }

    @Test func aHeaderThatStaysInFrontOrIsNeverReachedIsClean() throws {
        expectClean(try Rows().lint(items: 1_100))
        expectClean(try Rows(headerZIndex: 999).lint(items: 1_005))
    }

    @Test func aHeaderThatDriftsBehindTheCellsIsClean() throws {
        expectClean(try Rows(headerZIndex: -1, headerSpeed: 0.5).lint(items: 40))
    }

    /// The first screen ends at 480, so the footer rests on the row at 440 until the view has moved by 60.
    @Test func aPinnedFooterMayRestOnACell() throws {
        expectClean(try Rows(footer: (440, true)).lint(items: 40))
        #expect(try Rows(footer: (440, false)).lint(items: 40).findings.map(\.rule).contains(.overlap))
    }

    @Test func framesAreJudgedAsInABuiltInLayout() throws {
        let tall = CGSize(width: 320, height: 60)
        let wide = CGSize(width: 330, height: 50)
        expect(
            try Rows(rowSize: tall, stacksRows: false, missingHeight: -10).lint(items: 40), finds: .overlap,
            saying: ["by 10 pt"])
        expect(try Rows(rowSize: wide).lint(items: 40), finds: .itemExceedsContainer, saying: ["330 > 320"])
        expect(
            try Rows(missingHeight: 40).lint(items: 40), finds: .itemExceedsContainer,
            saying: ["cell 0.39", "2040 > 2000"])
        expect(
            try Rows(rowSize: CGSize(width: 320, height: 49.75)).lint(items: 40), finds: .hairlineGap,
            saying: ["0.25 pt"])
        expect(try Rows().lint(items: 0), finds: .emptySectionTakesSpace, saying: ["40 pt: header 40"])
        expect(
            try Rows(rowSize: wide).lint(items: 40, widths: 320...340), finds: .itemExceedsContainer,
            saying: ["at 320–329"])
    }

    @Test func aFrameThatIsNoNumberThrows() {
        #expect(
            failure { try Rows(rowSize: CGSize(width: CGFloat.nan, height: 50)).lint(items: 4) }.contains("not finite"))
    }
}
