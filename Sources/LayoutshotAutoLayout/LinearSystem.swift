/// Linear equations and inequalities with priorities.
///
/// Priorities are solved level by level, so any number of constraints at 750 never outweigh one at 751. Within a level
/// the sum of the errors is made as small as it can be. The same system always gives the same solution.
package struct LinearSystem: Sendable {
    /// How a constraint's left side compares with zero.
    package enum Relation: Sendable {
        case atMost
        case equal
        case atLeast
    }

    /// Why a system has no solution.
    package enum Failure: Error, Equatable {
        case tooManyConstraints
        /// A number in the constraint at this index is not finite, or is beyond `largestNumber`.
        case numberOutOfRange(constraint: Int)
        case tooMuchWork
    }

    struct Constraint {
        let terms: Range<Int>
        let constant: Double
        let relation: Relation
        let priority: Double
    }

    /// The priority of a constraint that must hold.
    package static let required: Double = 1000
    package static let mostConstraints: Int = 20_000
    package static let largestNumber: Double = 1e9

    private(set) var isNonNegative: [Bool] = []
    private(set) var terms: [Term] = []
    private(set) var constraints: [Constraint] = []
    private var firstOpenTerm: Int = 0

    package init() {}

    /// Returns the new variable's index. They count from 0.
    package mutating func addVariable(isNonNegative: Bool = false) -> Int {
        self.isNonNegative.append(isNonNegative)
        return self.isNonNegative.count - 1
    }

    /// Adds a term to the left side of the constraint that `addConstraint` will complete.
    package mutating func addTerm(_ variable: Int, times coefficient: Double) {
        terms.append(Term(variable, times: coefficient))
    }

    /// Completes a constraint: the terms added since the last one, plus `constant`, compared with zero.
    ///
    /// Constraints are numbered from 0 in this order. Order settles what priorities leave open: of required constraints
    /// that conflict the last is broken, and of optional ones that tie the first gives way.
    package mutating func addConstraint(constant: Double, _ relation: Relation, priority: Double = required) {
        constraints.append(
            Constraint(terms: firstOpenTerm..<terms.count, constant: constant, relation: relation, priority: priority))
        firstOpenTerm = terms.count
    }

    /// The best values. A variable that nothing decides is as near zero as it can be.
    package func solve() throws(Failure) -> Solution {
        guard constraints.count <= Self.mostConstraints else { throw .tooManyConstraints }
        for (index, constraint) in constraints.enumerated() {
            let isInRange: Bool =
                abs(constraint.constant) <= Self.largestNumber && !constraint.priority.isNaN
                && terms[constraint.terms].allSatisfy { abs($0.coefficient) <= Self.largestNumber }
            guard isInRange else { throw .numberOutOfRange(constraint: index) }
        }
        var solver = Solver(self)
        return try solver.solve()
    }
}

/// A variable times a number.
package struct Term: Sendable {
    package let variable: Int
    package let coefficient: Double

    package init(_ variable: Int, times coefficient: Double = 1) {
        self.variable = variable
        self.coefficient = coefficient
    }
}
