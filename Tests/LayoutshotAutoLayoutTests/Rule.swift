import LayoutshotAutoLayout

/// A constraint as plain numbers, which a test can check without the solver.
struct Rule {
    var coefficients: [Double]
    var relation: LinearSystem.Relation
    var value: Double
    var priority: Double

    init(_ coefficients: [Double], _ relation: LinearSystem.Relation, _ value: Double, at priority: Double = 1000) {
        self.coefficients = coefficients
        self.relation = relation
        self.value = value
        self.priority = priority
    }

    func error(at point: [Double]) -> Double {
        let excess: Double = zip(coefficients, point).reduce(0) { $0 + $1.0 * $1.1 } - value
        switch relation {
        case .equal: return abs(excess)
        case .atMost: return max(0, excess)
        case .atLeast: return max(0, -excess)
        }
    }
}

func solve(_ rules: [Rule], nonNegative: [Int] = []) throws -> Solution {
    var system = LinearSystem()
    for index in 0..<(rules.map(\.coefficients.count).max() ?? 0) {
        _ = system.addVariable(isNonNegative: nonNegative.contains(index))
    }
    for rule in rules {
        for (variable, coefficient) in rule.coefficients.enumerated() { system.addTerm(variable, times: coefficient) }
        system.addConstraint(constant: -rule.value, rule.relation, priority: rule.priority)
    }
    return try system.solve()
}
