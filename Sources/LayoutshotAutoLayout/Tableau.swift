/// A simplex tableau. Each row gives one basic column in terms of the others, which stand at zero.
///
/// It is always feasible: the row of a non-negative column has no negative constant, and holds no free column.
struct Tableau: Sendable {
    enum Kind: UInt8 {
        case free
        case nonNegative
        /// Held at zero for good.
        case fixed
    }

    /// Smaller coefficients are never pivoted on.
    static let smallestCoefficient: Double = 1e-9
    /// The most rows and cells that may be visited, which bounds the time that one system can take.
    static let mostWork: Int = 2_000_000_000

    private(set) var kinds: [Kind]
    private var rows: [Row] = []
    /// The basic column of each row.
    private var basics: [Int] = []
    /// The row of each column, or -1.
    private var rowIndices: [Int]
    private var work: Int = 0
    /// Fixed columns change no value. They are kept only to trace which constraints a row came from.
    let keepsFixedColumns: Bool

    init(isNonNegative: [Bool], keepsFixedColumns: Bool = false) {
        kinds = isNonNegative.map { $0 ? .nonNegative : .free }
        rowIndices = Array(repeating: -1, count: kinds.count)
        self.keepsFixedColumns = keepsFixedColumns
    }

    var isExhausted: Bool { work > Self.mostWork }
    var hasMovableColumns: Bool { kinds.indices.contains { rowIndices[$0] < 0 && kinds[$0] != .fixed } }

    func value(of column: Int) -> Double { rowIndices[column] < 0 ? 0 : rows[rowIndices[column]].constant }
    func canMove(_ row: Row) -> Bool { row.cells.contains { isMovable($0) } }

    func canMove(column: Int) -> Bool {
        rowIndices[column] < 0 ? kinds[column] != .fixed : canMove(rows[rowIndices[column]])
    }

    /// The free column that is best to solve for: the largest coefficient, then the latest.
    func freeColumn(in row: Row) -> Int? {
        var best: Int?
        var largest: Double = Self.smallestCoefficient
        for cell in row.cells where kinds[cell.column] == .free && abs(cell.coefficient) >= largest {
            best = cell.column
            largest = abs(cell.coefficient)
        }
        return best
    }

    /// A sum of any columns, in terms of those that are not basic.
    func row(for terms: ArraySlice<Term>, constant: Double) -> Row {
        var sum = Row(constant: constant)
        for term in terms { add(column: term.variable, times: term.coefficient, to: &sum) }
        dropFixedColumns(from: &sum)
        return sum
    }

    func add(column: Int, times coefficient: Double, to sum: inout Row) {
        if rowIndices[column] >= 0 {
            sum.add(rows[rowIndices[column]], times: coefficient)
        } else if kinds[column] != .fixed || keepsFixedColumns {
            sum.add(column: column, times: coefficient)
        }
    }

    mutating func addColumn(_ kind: Kind) -> Int {
        kinds.append(kind)
        rowIndices.append(-1)
        return kinds.count - 1
    }

    /// Adds the equation `row = 0`, solved for `column`. A new column is in no other row, which saves the search.
    mutating func addEquation(_ row: consuming Row, solvedFor column: Int, isNew: Bool) {
        row.solve(for: column)
        if !isNew { substitute(column, by: row) }
        rowIndices[column] = rows.count
        basics.append(column)
        rows.append(row)
    }

    /// Pivots until `objective` is least, or is down to `floor`. False if it has no least value.
    ///
    /// Bland's rule picks the pivots, so they never cycle.
    @discardableResult
    mutating func minimise(_ objective: inout Row, floor: Double = -.infinity) -> Bool {
        while objective.constant > floor, !isExhausted {
            guard let entering = objective.cells.first(where: { $0.coefficient < 0 && isMovable($0) }) else { break }
            guard let leaving = limitingRow(for: entering.column) else { return false }
            pivot(row: leaving, column: entering.column)
            objective.add(rows[leaving], times: entering.coefficient, dropping: entering.column)
        }
        return true
    }

    /// Keeps only the solutions in which a minimised objective stays least.
    mutating func keepLeast(_ objective: Row) {
        for cell in objective.cells where cell.coefficient > Self.smallestCoefficient { kinds[cell.column] = .fixed }
    }

    /// Holds at zero a column that is zero now.
    mutating func fix(_ column: Int) {
        let index: Int = rowIndices[column]
        kinds[column] = .fixed
        guard index >= 0 else { return }
        rows[index].constant = 0
        let steadiest: Row.Cell? = rows[index].cells.lazy.filter(isMovable).max {
            abs($0.coefficient) < abs($1.coefficient)
        }
        if let steadiest { pivot(row: index, column: steadiest.column) }
    }

    private func isMovable(_ cell: Row.Cell) -> Bool {
        kinds[cell.column] != .fixed && abs(cell.coefficient) > Self.smallestCoefficient
    }

    /// The row that first reaches zero as `column` grows.
    private func limitingRow(for column: Int) -> Int? {
        var best: Int?
        var least: Double = .infinity
        for index in rows.indices {
            let coefficient: Double = rows[index].coefficient(of: column)
            guard coefficient < -Self.smallestCoefficient, kinds[basics[index]] != .free else { continue }
            let ratio: Double = max(0, rows[index].constant) / -coefficient
            if ratio < least || (ratio == least && basics[index] < basics[best ?? index]) {
                best = index
                least = ratio
            }
        }
        return best
    }

    private mutating func pivot(row index: Int, column: Int) {
        var row = Row(constant: 0)
        swap(&row, &rows[index])
        row.add(column: basics[index], times: -1)
        dropFixedColumns(from: &row)
        row.solve(for: column)
        substitute(column, by: row)
        rowIndices[basics[index]] = -1
        rowIndices[column] = index
        basics[index] = column
        rows[index] = row
    }

    private mutating func substitute(_ column: Int, by row: Row) {
        work += rows.count
        for index in rows.indices {
            let coefficient: Double = rows[index].coefficient(of: column)
            guard coefficient != 0 else { continue }
            rows[index].add(row, times: coefficient, dropping: column)
            work += rows[index].cells.count
        }
    }

    private func dropFixedColumns(from row: inout Row) {
        if !keepsFixedColumns { row.removeCells { kinds[$0.column] == .fixed } }
    }
}
