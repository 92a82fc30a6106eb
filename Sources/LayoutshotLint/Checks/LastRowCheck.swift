import Foundation
import LayoutshotLayout
import LayoutshotScene

/// `last-row-spacing`: a flow layout spreads its full lines, and leaves the last at the minimum spacing.
struct LastRowCheck: Check {
    /// By section, the gap of the latest line that was spread, in points.
    private var fullGaps: [Int: CGFloat] = [:]

    mutating func inspect(_ sample: Sample, in lint: LintContext) throws {
        let axis: Axis = lint.axis
        for cells in sample.plainCells {
            let section: Int = cells[cells.startIndex].id.section
            guard try lint.facts(of: section)?.isFlow != false else { continue }
            let lines: [ArraySlice<LayoutElement>] = Array(cells).runs {
                $1.id.item == $0.id.item + 1 && abs($0.frame.middle(axis) - $1.frame.middle(axis)) <= lint.tolerance
            }
            for line in lines where line.count > 1 {
                let frames: [CGRect] = line.map(\.frame)
                let gaps: [CGFloat] = frames.gaps(along: axis.cross)
                let gap: CGFloat = gaps.reduce(0, +) / CGFloat(gaps.count)
                guard gap >= 0, gaps.allSatisfy({ abs($0 - gap) <= lint.tolerance }) else { continue }
                guard line.last?.id.item == lint.view.context.itemCounts[section] - 1 else {
                    fullGaps[section] = gap
                    continue
                }
                guard let full = fullGaps[section], full - gap > max(1, 2 * lint.tolerance) else { continue }
                try lint.add(
                    Observation(
                        rule: .lastRowSpacing, cause: "", section: section,
                        message:
                            "cells are \(full.text(decimals: 1)) pt apart on a full line, which shares its spare room, but \(gap.text(decimals: 1)) pt on the last",
                        hint:
                            "a flow layout does this when sizes differ: give all items one size, or use a compositional "
                            + "group of estimated widths, which keeps one spacing",
                        position: sample.position, marks: [frames.dropFirst().reduce(frames[0]) { $0.union($1) }]))
            }
        }
    }
}
