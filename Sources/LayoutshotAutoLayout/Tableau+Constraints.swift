extension Tableau {
    /// A required constraint that misses by less than this holds.
    static let tolerance: Double = 1e-6

    /// Adds `row = 0` or `row >= 0` as a requirement.
    ///
    /// - Returns: Nil if it can hold. Otherwise the column that measures its error, and that error at its least, whose
    ///   columns are those that stand in the way.
    mutating func require(_ row: consuming Row, isEquation: Bool) -> (error: Int, least: Row)? {
        let holdsAlready: Bool = !isEquation && row.constant >= 0
        if isEquation, row.constant > 0 { row.scale(by: -1) }
        let slack: Int? = isEquation ? nil : addColumn(.nonNegative)
        if let slack { row.add(column: slack, times: -1) }
        if let free = freeColumn(in: row) {
            if isEquation, keepsFixedColumns { row.add(column: addColumn(.fixed), times: 1) }
            addEquation(row, solvedFor: free, isNew: false)
            return nil
        }
        if let slack, holdsAlready {
            addEquation(row, solvedFor: slack, isNew: true)
            return nil
        }
        var least: Row = copy row
        least.scale(by: -1)
        let error: Int = addColumn(.nonNegative)
        row.add(column: error, times: 1)
        addEquation(row, solvedFor: error, isNew: true)
        minimise(&least, floor: Self.smallestCoefficient)
        guard least.constant <= Self.tolerance else { return (error, least) }
        fix(error)
        return nil
    }

    /// Adds `row = 0` or `row >= 0` as a wish, and returns the columns that measure by how much it is missed.
    mutating func wish(_ row: consuming Row, isEquation: Bool) -> Range<Int> {
        // Stronger constraints have often decided it already.
        guard canMove(row) else { return 0..<0 }
        let below: Int = addColumn(.nonNegative)
        let above: Int = addColumn(.nonNegative)
        row.add(column: below, times: 1)
        row.add(column: above, times: -1)
        let free: Int? = freeColumn(in: row)
        let subject: Int = free ?? (row.constant < 0 ? below : above)
        addEquation(row, solvedFor: subject, isNew: free == nil)
        return below..<(isEquation ? above + 1 : above)
    }

    /// Makes the sum of some non-negative columns least, and keeps it so.
    mutating func settle(_ errors: some Sequence<Int>) {
        var objective = Row(constant: 0)
        for error in errors { add(column: error, times: 1, to: &objective) }
        minimise(&objective)
        keepLeast(objective)
    }

    /// Brings a variable as near to `value` as it can be, and keeps it there.
    mutating func pull(_ variable: Int, towards value: Double) {
        guard canMove(column: variable) else { return }
        settle(wish(row(for: [Term(variable)], constant: -value), isEquation: true))
    }
}
