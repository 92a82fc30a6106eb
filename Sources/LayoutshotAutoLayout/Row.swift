/// A constant plus a sparse sum of columns.
struct Row: Sendable {
    struct Cell {
        let column: Int
        var coefficient: Double
    }

    /// A sum that cancels to this fraction of its parts is rounding error, and counts as zero.
    private static let cancellation: Double = 1e-10

    var constant: Double
    /// In ascending order of column.
    private(set) var cells: [Cell] = []
    /// A bit for each column modulo 64. It rules most rows out of a search without reading their cells.
    private var signature: UInt64 = 0

    init(constant: Double) {
        self.constant = constant
    }

    @inline(__always)
    func coefficient(of column: Int) -> Double {
        guard signature & Self.bit(column) != 0 else { return 0 }
        let index: Int = position(of: column)
        return index < cells.count && cells[index].column == column ? cells[index].coefficient : 0
    }

    mutating func add(column: Int, times coefficient: Double) {
        let index: Int = position(of: column)
        if index < cells.count, cells[index].column == column {
            cells[index].coefficient = Self.sum(cells[index].coefficient, coefficient)
            if cells[index].coefficient == 0 { cells.remove(at: index) }
        } else if coefficient != 0 {
            cells.insert(Cell(column: column, coefficient: coefficient), at: index)
            signature |= Self.bit(column)
        }
    }

    /// Adds a multiple of another row, and leaves `dropped` out of the result.
    mutating func add(_ other: Row, times factor: Double, dropping dropped: Int = -1) {
        constant += other.constant * factor
        if other.cells.isEmpty {
            let index: Int = position(of: dropped)
            if index < cells.count, cells[index].column == dropped { cells.remove(at: index) }
            return
        }
        let own: [Cell] = cells
        var bits: UInt64 = 0
        cells = Array(unsafeUninitializedCapacity: own.count + other.cells.count) { merged, count in
            var left: Int = 0
            var right: Int = 0
            while left < own.count || right < other.cells.count {
                let leftColumn: Int = left < own.count ? own[left].column : .max
                let rightColumn: Int = right < other.cells.count ? other.cells[right].column : .max
                let column: Int = min(leftColumn, rightColumn)
                var coefficient: Double = 0
                if leftColumn == column {
                    coefficient = own[left].coefficient
                    left += 1
                }
                if rightColumn == column {
                    coefficient = Self.sum(coefficient, other.cells[right].coefficient * factor)
                    right += 1
                }
                guard coefficient != 0, column != dropped else { continue }
                merged.initializeElement(at: count, to: Cell(column: column, coefficient: coefficient))
                count += 1
                bits |= Self.bit(column)
            }
        }
        signature = bits
    }

    mutating func scale(by factor: Double) {
        constant *= factor
        for index in cells.indices { cells[index].coefficient *= factor }
    }

    /// Turns the equation `self = 0` into `column = self`.
    mutating func solve(for column: Int) {
        let cell: Cell = cells.remove(at: position(of: column))
        scale(by: -1 / cell.coefficient)
    }

    mutating func removeCells(where isRemoved: (Cell) -> Bool) {
        cells.removeAll(where: isRemoved)
    }

    private func position(of column: Int) -> Int {
        var low: Int = 0
        var high: Int = cells.count
        while low < high {
            let middle: Int = (low + high) / 2
            if cells[middle].column < column { low = middle + 1 } else { high = middle }
        }
        return low
    }

    private static func bit(_ column: Int) -> UInt64 { 1 &<< UInt64(truncatingIfNeeded: column) }

    private static func sum(_ first: Double, _ second: Double) -> Double {
        let sum: Double = first + second
        return abs(sum) <= cancellation * abs(first) ? 0 : sum
    }
}
