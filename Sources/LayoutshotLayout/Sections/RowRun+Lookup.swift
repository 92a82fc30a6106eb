import Foundation

extension RowRun {
    /// The cursor before row `index`. O(1).
    func cursor(at index: Int) -> RowCursor {
        if index <= measuredCount { return solvedRows.cursor(at: index) }
        return pattern.map { tail.advanced(past: $0, spacing: spacing, repeats: index - tail.index) } ?? tail
    }

    /// Where row `index` starts. O(1).
    func start(ofRow index: Int) -> CGFloat {
        if index <= measuredCount { return solvedRows.start(ofRow: index) }
        return tail.start + max(0, (pattern?.length ?? 0) + spacing) * CGFloat(index - tail.index)
    }

    /// Where the centre of row `index` is, as if it were full. O(1).
    func middle(ofRow index: Int) -> CGFloat {
        start(ofRow: index) + (index < measuredCount ? solvedRows.middle(ofRow: index) : keptRow(index)?.middle ?? 0)
    }

    /// The row that holds an item. O(log n).
    func rowIndex(ofItem item: Int) -> Int {
        guard item >= tail.firstItem, let pattern, pattern.cellCount > 0 else {
            return firstIndex(in: 0..<measuredCount) { solvedRows.firstItem(ofRow: $0 + 1) > item }
        }
        return tail.index + (item - tail.firstItem) / pattern.cellCount
    }

    /// The rows that may have something between `low` and `high` along the run. O(log n).
    func rowIndexes(from low: CGFloat, to high: CGFloat) -> Range<Int> {
        let slack: CGFloat = overhang[axis] + max(0, -spacing)
        let first: Int = firstIndex(in: 0..<max(0, rowCount - 1)) { start(ofRow: $0 + 1) >= low - slack }
        return first..<firstIndex(in: first..<max(first, rowCount)) { start(ofRow: $0) > high + slack }
    }

    /// The row at `cursor`. A small measured row is solved again, which is cheaper than keeping millions.
    func row(at cursor: RowCursor) throws -> Row {
        try keptRow(cursor.index) ?? row(at: cursor, measuredBelow: .max)
    }

    private func keptRow(_ index: Int) -> Row? {
        if index < measuredCount { return solvedRows.largeRows[index] }
        if index < tail.index { return frontier }
        return index < tail.index + patternCount ? pattern : lastRow
    }
}
