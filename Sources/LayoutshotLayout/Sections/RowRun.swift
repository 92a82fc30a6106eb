import Foundation

/// A section's rows, one after another along an axis.
///
/// In order, they are: rows measured in full, which `solvedRows` remembers; perhaps one that the measuring limit cuts
/// through; copies of the unmeasured pattern; and an unmeasured last row. A regular section has only the last two.
struct RowRun {
    let source: any RowSource
    let axis: Axis
    let spacing: CGFloat
    let itemCount: Int
    /// A full row in which nothing is measured; nil if rows depend on their items.
    let pattern: Row?

    private(set) var solvedRows: SolvedRows
    /// How many of the solved rows count at the present limit.
    private(set) var measuredCount: Int = 0
    private(set) var frontier: Row?
    /// The cursor before the first copy of the pattern.
    private(set) var tail: RowCursor
    private(set) var patternCount: Int = 0
    private(set) var lastRow: Row?
    /// The cursor after all rows.
    private(set) var end: RowCursor
    /// The most that any row seen so far sticks out.
    private(set) var overhang: CGSize = .zero
    private var limit: CGFloat?

    /// Rounds of measuring one rank of cells at a time, before the rest of what is in view is measured at once.
    private static let carefulRounds: Int = 32

    init(source: any RowSource, axis: Axis, spacing: CGFloat, itemCount: Int) throws {
        self.source = source
        self.axis = axis
        self.spacing = spacing
        self.itemCount = itemCount
        pattern = source.variation == .byItem ? nil : try source.row(first: 0, available: .max / 2, measuredBelow: 0)
        solvedRows = SolvedRows(partCount: source.parts.count)
        tail = solvedRows.cursor(at: 0)
        end = tail
        if let pattern { noteOverhang(of: pattern) }
        try measure(through: -.infinity)
    }

    var rowCount: Int { end.index }
    var length: CGFloat { end.previousEnd }
    var thickness: CGFloat { end.thickness }

    /// Measures the cells that start before `requested` along the run, and returns the rest to their estimates.
    mutating func measure(through requested: CGFloat) throws {
        let limit: CGFloat =
            switch source.variation {
            case .uniform: -.infinity
            case .measured: requested > 0 ? requested : -.infinity
            case .byItem: .infinity
            }
        guard limit != self.limit else { return }
        self.limit = nil
        frontier = nil
        let passed: Int = firstIndex(in: 0..<solvedRows.rowCount) { solvedRows.start(ofRow: $0 + 1) >= limit }
        var cursor: RowCursor = solvedRows.cursor(at: passed)
        while cursor.firstItem < itemCount, cursor.start < limit {
            var (row, isComplete) = try reachedRow(at: cursor, limit: limit)
            guard row.cellCount > 0 else { break }
            if cursor.index < solvedRows.rowCount || cursor.start + row.length + spacing >= limit {
                frontier = row
                break
            }
            if !isComplete { row = try self.row(at: cursor, measuredBelow: .max) }
            cursor = cursor.advanced(past: row, spacing: spacing)
            solvedRows.append(row, next: cursor)
            noteOverhang(of: row)
        }
        measuredCount = cursor.index
        try estimateRest(from: frontier.map { cursor.advanced(past: $0, spacing: spacing) } ?? cursor)
        self.limit = limit
    }

    func row(at cursor: RowCursor, measuredBelow: Int) throws -> Row {
        try source.row(first: cursor.firstItem, available: itemCount - cursor.firstItem, measuredBelow: measuredBelow)
    }

    /// The row at `cursor` with the cells that start before `limit` measured, earliest first, since each may push
    /// the next out of view.
    private func reachedRow(at cursor: RowCursor, limit: CGFloat) throws -> (row: Row, isComplete: Bool) {
        guard var row = pattern, limit.isFinite else { return (try self.row(at: cursor, measuredBelow: .max), true) }
        var measured: Int32 = 0
        for round in 0... {
            let waiting: [Slot] = row.slots.filter { $0.part == 0 && $0.ordinal >= measured }
            let earliest: CGFloat = waiting.lazy.map { $0.frame.start(axis) }.min() ?? -.infinity
            if round > 0, cursor.start + earliest >= limit { break }
            let reach: CGFloat = round < Self.carefulRounds ? earliest : limit - cursor.start
            let due: [Slot] = waiting.filter { $0.frame.start(axis) <= max(reach, earliest) }
            guard due.count < waiting.count else { return (try self.row(at: cursor, measuredBelow: .max), true) }
            measured = 1 + due.reduce(measured) { max($0, $1.ordinal) }
            row = try self.row(at: cursor, measuredBelow: cursor.firstItem + Int(measured))
        }
        return (row, false)
    }

    private mutating func estimateRest(from cursor: RowCursor) throws {
        tail = cursor
        end = cursor
        patternCount = 0
        lastRow = nil
        if let frontier { noteOverhang(of: frontier) }
        guard let pattern, pattern.cellCount > 0, cursor.firstItem < itemCount else { return }
        patternCount = (itemCount - cursor.firstItem - 1) / pattern.cellCount
        let beforeLast: RowCursor = cursor.advanced(past: pattern, spacing: spacing, repeats: patternCount)
        let last: Row = try row(at: beforeLast, measuredBelow: 0)
        noteOverhang(of: last)
        lastRow = last
        end = beforeLast.advanced(past: last, spacing: spacing)
    }

    private mutating func noteOverhang(of row: Row) {
        let own: CGSize = row.overhang
        overhang = CGSize(width: max(overhang.width, own.width), height: max(overhang.height, own.height))
    }
}
