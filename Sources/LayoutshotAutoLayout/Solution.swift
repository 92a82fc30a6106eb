/// The values of a system's variables, with what was contradictory and what was left open.
package struct Solution: Sendable {
    /// By variable.
    package let values: [Double]
    package let conflicts: [Conflict]
    /// The other solutions that are just as good.
    package var alternatives: Alternatives

    /// The variables that could differ by more than `tolerance` in a solution that is just as good.
    package func ambiguousVariables(tolerance: Double = 1e-6) -> [Int] {
        var alternatives: Alternatives = alternatives
        return values.indices.filter { alternatives.spread(of: [Term($0)]) > tolerance }
    }
}

/// Required constraints that cannot all hold. Without any one of them, the rest could.
package struct Conflict: Sendable {
    /// In ascending order, so the last is the one that was broken. It still outranks every optional constraint.
    package let constraints: [Int]
    /// The variables that would have had to be negative.
    package let nonNegativeVariables: [Int]
    /// How far the broken constraint was from holding, at best.
    package let shortfall: Double
}

/// All the solutions that the priorities cannot tell apart.
package struct Alternatives: Sendable {
    var tableau: Tableau

    /// False if there is certainly only one solution.
    package var mayDiffer: Bool { tableau.hasMovableColumns }

    /// The difference between the largest and the smallest value of a sum. It may be infinite.
    package mutating func spread(of terms: [Term]) -> Double {
        var sum: Row = tableau.row(for: terms[...], constant: 0)
        guard tableau.canMove(sum) else { return 0 }
        guard tableau.freeColumn(in: sum) == nil, tableau.minimise(&sum) else { return .infinity }
        let least: Double = sum.constant
        sum.scale(by: -1)
        return tableau.minimise(&sum) ? -sum.constant - least : .infinity
    }

    /// Keeps only the solutions in which `variable` is nearest to `value`.
    package mutating func hold(_ variable: Int, at value: Double) {
        tableau.pull(variable, towards: value)
    }
}
