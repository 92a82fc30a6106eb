import Foundation
import LayoutshotLayout
import LayoutshotScene

/// Scrolls through a layout a screen at a time, and leaves out the middle of a section once its pattern has repeated.
struct ScrollSampler {
    /// Screens that are spread over what is left when there are too many to see them all.
    private static let probeCount: Int = 32

    let lint: LintContext
    /// The offset from which only some screens were seen; nil if none that matter were left out.
    private(set) var thinnedFrom: CGFloat?
    private var walkedRows: Set<Int> = []
    private var screensLeft: Int

    private var axis: Axis { lint.axis }
    private var view: ScrollView { lint.view }

    init(_ lint: LintContext) {
        self.lint = lint
        let counts: [Int] = lint.view.context.itemCounts
        // Many layouts of users' own filter all their attributes for each query.
        let forCustom: Int = min(max(10_000_000 / max(1, counts.reduce(0, +)), 16), 2_000)
        screensLeft = lint.isBuiltIn ? 10_000 + 4 * counts.count : forCustom
    }

    mutating func run(_ visit: (Sample) throws -> Void) throws {
        let end: CGFloat = try lint.lastOffset()
        let page: CGFloat = lint.viewSize[axis]
        var offset: CGFloat = 0
        var stride: CGFloat = page
        while true {
            let sample: Sample = try lint.sample(at: ScrollPosition(offset: offset))
            try visit(sample)
            for element in sample.elements where element.sidewaysOffset != nil {
                guard walkedRows.insert(element.id.section).inserted else { continue }
                try walkSideways(element.id.section, at: offset, visit)
            }
            guard offset < end else { return }
            screensLeft -= 1
            if screensLeft <= 0, thinnedFrom == nil, end - offset > page * CGFloat(Self.probeCount) {
                thinnedFrom = offset + page
                stride = (end - offset) / CGFloat(Self.probeCount)
            }
            offset = min(end, max(offset + stride, try endOfRepeats(in: sample) ?? 0))
        }
    }

    /// The offset that shows the last rows of the section that is in view, if its first rows have all been seen.
    private func endOfRepeats(in sample: Sample) throws -> CGFloat? {
        guard lint.isBuiltIn,
            let cell = sample.elements.last(where: { $0.id.category == .cell && $0.sidewaysOffset == nil }),
            try cell.id.item >= lint.repeatLength(of: cell.id.section)
        else { return nil }
        let outline: LayoutGuide? = try lint.measuredOutline(of: cell.id.section)
        return outline.map { $0.innerFrame.end(axis) - $0.insets.end(axis) - 1.5 * lint.viewSize[axis] }
    }

    private mutating func walkSideways(_ section: Int, at offset: CGFloat, _ visit: (Sample) throws -> Void) throws {
        guard let end = try view.scroller(inSection: section)?.maximumOffset else { return }
        let page: CGFloat = lint.viewSize[axis.cross]
        let length: Int = try lint.repeatLength(of: section)
        // A row that has only just come into view is brought in whole.
        let outline: LayoutGuide? = try lint.measuredOutline(of: section)
        let start: CGFloat = min(max(0, outline?.frame.start(axis) ?? offset), try lint.lastOffset())
        var distance: CGFloat = 0
        while true {
            distance = min(end, distance + page)
            var sample: Sample = try lint.sample(
                at: ScrollPosition(offset: start, sectionOffsets: [section: distance]))
            sample.elements.removeAll { $0.id.section != section }
            sample.sectionAtEnd = distance == end ? section : nil
            try visit(sample)
            guard distance < end else { return }
            screensLeft -= 1
            let hasRepeated: Bool = sample.elements.contains { $0.id.category == .cell && $0.id.item >= length }
            if screensLeft <= 0, !hasRepeated, distance < end - page { thinnedFrom = thinnedFrom ?? offset }
            if hasRepeated || screensLeft <= 0 { distance = max(distance, end - page) }
        }
    }
}

extension LintContext {
    /// After how many items a section's records and its rows both start again.
    func period(of section: Int) throws -> Int {
        let records: Int = laidOut.scene.sections[section].items.period
        let cells: Int = max(1, try facts(of: section)?.cellsPerRow ?? 1)
        var divisor: Int = records
        var rest: Int = cells
        while rest > 0 { (divisor, rest) = (rest, divisor % rest) }
        return records / divisor * cells
    }

    /// How many of a section's first items show all that its middle can.
    func repeatLength(of section: Int) throws -> Int {
        let facts: SectionFacts? = try facts(of: section)
        guard let cells = facts?.cellsPerRow, facts?.isFlow == false || facts?.sizesCells == false else {
            // Lines and columns break wherever they fill, so records meet other neighbours each time round.
            return try max(2 * period(of: section), 200)
        }
        // Rounding to pixels may take some rows to show.
        return try period(of: section) + 12 * cells
    }
}
