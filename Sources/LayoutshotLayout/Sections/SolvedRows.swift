import Foundation

/// Where a row goes: what all the rows before it add up to.
struct RowCursor {
    var index: Int = 0
    /// Along the run.
    var start: CGFloat = 0
    /// Where the row before it ends.
    var previousEnd: CGFloat = 0
    /// The thickest row before it.
    var thickness: CGFloat = 0
    /// The slots of each part before it; the first is the index of its first item.
    var counts: [Int]

    var firstItem: Int { counts[0] }

    /// The cursor after `repeats` copies of `row`.
    func advanced(past row: Row, spacing: CGFloat, repeats: Int = 1) -> RowCursor {
        guard repeats > 0 else { return self }
        // Rows may overlap but never run backward, which keeps them searchable.
        let pitch: CGFloat = max(0, row.length + spacing)
        return RowCursor(
            index: index + repeats, start: start + pitch * CGFloat(repeats),
            previousEnd: start + pitch * CGFloat(repeats - 1) + row.length, thickness: max(thickness, row.thickness),
            counts: zip(counts, row.counts).map { $0 + $1 * repeats })
    }
}

/// The cursors of the rows that have been solved in full, from the first on. It holds a few numbers a row.
struct SolvedRows {
    private struct Entry {
        let start: CGFloat
        let previousEnd: CGFloat
        let thickness: CGFloat
        let previousMiddle: CGFloat
    }

    private let partCount: Int
    private var entries: [Entry] = [Entry(start: 0, previousEnd: 0, thickness: 0, previousMiddle: 0)]
    private var counts: [Int]
    private(set) var largeRows: [Int: Row] = [:]

    init(partCount: Int) {
        self.partCount = partCount
        counts = Array(repeating: 0, count: partCount)
    }

    var rowCount: Int { entries.count - 1 }

    func start(ofRow index: Int) -> CGFloat { entries[index].start }
    func middle(ofRow index: Int) -> CGFloat { entries[index + 1].previousMiddle }
    func firstItem(ofRow index: Int) -> Int { counts[index * partCount] }

    /// The cursor before a row; `rowCount` gives the one after the last.
    func cursor(at index: Int) -> RowCursor {
        let entry: Entry = entries[index]
        return RowCursor(
            index: index, start: entry.start, previousEnd: entry.previousEnd, thickness: entry.thickness,
            counts: Array(counts[index * partCount..<(index + 1) * partCount]))
    }

    /// Adds `row`, which `next` comes after.
    mutating func append(_ row: Row, next: RowCursor) {
        if row.slots.count > Row.manySlots { largeRows[rowCount] = row }
        entries.append(
            Entry(
                start: next.start, previousEnd: next.previousEnd, thickness: next.thickness, previousMiddle: row.middle)
        )
        counts += next.counts
    }
}
