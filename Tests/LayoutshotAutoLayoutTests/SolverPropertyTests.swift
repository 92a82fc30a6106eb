import LayoutshotAutoLayout
import TestSupport
import Testing

struct SolverPropertyTests {
    private static let relations: [LinearSystem.Relation] = [.atMost, .equal, .atLeast]

    /// Bounds and differences of whole numbers have their best solutions at whole numbers, so trying every point of
    /// a small box finds them all.
    @Test func agreesWithTryingEveryPoint() throws {
        let points: [[Double]] = (0..<125).map { (index: Int) in
            [index % 5, index / 5 % 5, index / 25].map(Double.init)
        }
        let levels: [Double] = [751, 750, 250]
        for seed in 0..<150 {
            var random = SeededGenerator(seed: seed)
            var rules: [Rule] = [Rule([1], .atMost, 4), Rule([0, 1], .atMost, 4), Rule([0, 0, 1], .atMost, 4)]
            for _ in 0..<Int.random(in: 1...7, using: &random) {
                rules.append(
                    Rule(
                        [1, Bool.random(using: &random) ? -1 : 0, 0].shuffled(using: &random),
                        Self.relations.randomElement(using: &random)!, Double(Int.random(in: -2...5, using: &random)),
                        at: levels.randomElement(using: &random)!))
            }
            func error(_ point: [Double], _ level: Double) -> Double {
                rules.reduce(0) { $0 + ($1.priority == level ? $1.error(at: point) : 0) }
            }
            let solution: Solution = try solve(rules, nonNegative: [0, 1, 2])
            var best: [[Double]] = points
            for level in levels {
                let least: Double = best.map { error($0, level) }.min()!
                best = best.filter { error($0, level) == least }
            }
            #expect(best.contains(solution.values), "seed \(seed)")
            let differing: [Int] = (0..<3).filter { variable in Set(best.map { $0[variable] }).count > 1 }
            #expect(solution.ambiguousVariables() == differing, "seed \(seed)")
        }
    }

    @Test func meetsEveryConstraintThatAKnownPointMeets() throws {
        for seed in 0..<100 {
            var random = SeededGenerator(seed: seed)
            let point: [Double] = (0..<20).map { _ in Double.random(in: 0...500, using: &random) }
            let rules: [Rule] = (0..<45).map { _ in
                var rule: Rule = Self.rule(variables: 20, using: &random)
                let room: Double = rule.relation == .equal ? 0 : Double(Int.random(in: 0...2, using: &random)) * 10
                rule.value = zip(rule.coefficients, point).reduce(0) { $0 + $1.0 * $1.1 }
                rule.value += rule.relation == .atMost ? room : -room
                rule.priority = [1000, 1000, 750, 250].randomElement(using: &random)!
                return rule
            }
            let solution: Solution = try solve(rules, nonNegative: Array(0..<10))
            #expect(solution.conflicts.isEmpty, "seed \(seed)")
            #expect(rules.allSatisfy { $0.error(at: solution.values) < 1e-5 }, "seed \(seed)")
            #expect(solution.values.prefix(10).allSatisfy { $0 > -1e-5 }, "seed \(seed)")
            #expect(try solve(rules, nonNegative: Array(0..<10)).values == solution.values)
        }
    }

    @Test func everyConflictIsRealAndAsSmallAsItCanBe() throws {
        var count: Int = 0
        for seed in 0..<100 {
            var random = SeededGenerator(seed: seed)
            let rules: [Rule] = (0..<12).map { _ in Self.rule(variables: 6, using: &random) }
            let solution: Solution = try solve(rules, nonNegative: [0, 1])
            let broken: [Int?] = solution.conflicts.map(\.constraints.last)
            for index in rules.indices where !broken.contains(index) {
                #expect(rules[index].error(at: solution.values) < 1e-5, "seed \(seed)")
            }
            for conflict in solution.conflicts {
                func conflicts(without left: Int?) throws -> Bool {
                    let kept: [Rule] = conflict.constraints.filter { $0 != left }.map { rules[$0] }
                    return try !solve(kept, nonNegative: conflict.nonNegativeVariables).conflicts.isEmpty
                }
                count += 1
                #expect(try conflicts(without: nil), "seed \(seed)")
                #expect(try !conflict.constraints.contains(where: conflicts), "seed \(seed)")
            }
        }
        #expect(count > 100)
    }

    private static func rule(variables: Int, using random: inout SeededGenerator) -> Rule {
        var coefficients: [Double] = Array(repeating: 0, count: variables)
        for variable in coefficients.indices.shuffled(using: &random).prefix(Int.random(in: 1...3, using: &random)) {
            coefficients[variable] = [1, -1, 1, -1, 0.5, -1.0 / 3, 1.75].randomElement(using: &random)!
        }
        return Rule(
            coefficients, relations.randomElement(using: &random)!, Double.random(in: -50...200, using: &random))
    }
}
