/// The steps from a system to its solution. Each step narrows the solutions that the one before left.
struct Solver {
    private let system: LinearSystem
    private var tableau: Tableau
    /// The error columns of the constraints that may be missed, level by level from the highest.
    private var levels: [[Int]] = []

    init(_ system: LinearSystem, tracesConflicts: Bool = false) {
        self.system = system
        tableau = Tableau(isNonNegative: system.isNonNegative, keepsFixedColumns: tracesConflicts)
    }

    mutating func solve() throws(LinearSystem.Failure) -> Solution {
        var conflicts: [Conflict] = addRequiredConstraints()
        if !conflicts.isEmpty {
            // Tracing makes every row longer, so it is done only once there is something to trace.
            var tracer = Solver(system, tracesConflicts: true)
            conflicts = tracer.addRequiredConstraints()
            if tracer.tableau.isExhausted { throw .tooMuchWork }
        }
        addOptionalConstraints()
        let alternatives = Alternatives(tableau: tableau)
        if tableau.hasMovableColumns { breakTies() }
        if tableau.isExhausted { throw .tooMuchWork }
        return Solution(
            values: system.isNonNegative.indices.map(tableau.value), conflicts: conflicts, alternatives: alternatives)
    }

    private mutating func addRequiredConstraints() -> [Conflict] {
        var conflicts: [Conflict] = []
        var errors: [Int] = []
        // The constraint that each column was made for, or -1 for a variable.
        var owners: [Int] = Array(repeating: -1, count: tableau.kinds.count)
        for (index, constraint) in system.constraints.enumerated() where constraint.priority >= LinearSystem.required {
            let failure: (error: Int, least: Row)? = tableau.require(
                row(for: constraint), isEquation: constraint.relation == .equal)
            while owners.count < tableau.kinds.count { owners.append(index) }
            guard let failure else { continue }
            errors.append(failure.error)
            let columns: [Int] = failure.least.cells.filter { abs($0.coefficient) > Tableau.smallestCoefficient }
                .map(\.column)
            conflicts.append(
                Conflict(
                    constraints: Set(columns.map { owners[$0] } + [index]).filter { $0 >= 0 }.sorted(),
                    nonNegativeVariables: columns.filter { owners[$0] < 0 }, shortfall: failure.least.constant))
        }
        settle(level: errors)
        return conflicts
    }

    private mutating func addOptionalConstraints() {
        let constraints: [LinearSystem.Constraint] = system.constraints
        let order: [Int] = constraints.indices.filter { constraints[$0].priority < LinearSystem.required }
            .sorted { (constraints[$1].priority, $0) < (constraints[$0].priority, $1) }
        var errors: [Int] = []
        var priority: Double = LinearSystem.required
        for index in order {
            let constraint: LinearSystem.Constraint = constraints[index]
            if constraint.priority != priority {
                settle(level: errors)
                errors = []
                priority = constraint.priority
            }
            errors += tableau.wish(row(for: constraint), isEquation: constraint.relation == .equal)
        }
        settle(level: errors)
    }

    private mutating func settle(level errors: [Int]) {
        guard !errors.isEmpty else { return }
        tableau.settle(errors)
        levels.append(errors)
    }

    /// Later constraints are met first. Then lengths shrink, and what is still loose goes to zero.
    private mutating func breakTies() {
        for errors in levels {
            for error in errors.reversed() where tableau.canMove(column: error) {
                tableau.settle(CollectionOfOne(error))
            }
        }
        let variables: Range<Int> = system.isNonNegative.indices
        for variable in variables.reversed() where system.isNonNegative[variable] { tableau.pull(variable, towards: 0) }
        for variable in variables where !system.isNonNegative[variable] { tableau.pull(variable, towards: 0) }
    }

    /// The constraint's left side, turned so that an inequality reads `>= 0`.
    private func row(for constraint: LinearSystem.Constraint) -> Row {
        var row: Row = tableau.row(for: system.terms[constraint.terms], constant: constraint.constant)
        if constraint.relation == .atMost { row.scale(by: -1) }
        return row
    }
}
