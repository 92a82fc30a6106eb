import LayoutshotAutoLayout
import Testing

struct LinearSystemTests {
    @Test func manyAtOneLevelNeverBeatOneAbove() throws {
        let many: [Rule] = Array(repeating: Rule([1], .equal, 10, at: 750), count: 2000)
        #expect(try solve(many + [Rule([1], .equal, 99, at: 751)]).values == [99])
    }

    @Test func theLoserGetsAsCloseAsItCan() throws {
        #expect(try solve([Rule([1], .equal, 100, at: 1), Rule([1], .atMost, 60, at: 2)]).values == [60])
    }

    @Test func aTieIsAmbiguousAndTheFirstGivesWay() throws {
        let tie = [Rule([1, 1, 0], .equal, 100), Rule([1], .atMost, 30, at: 250), Rule([0, 1], .atMost, 30, at: 250)]
        var solution: Solution = try solve(tie + [Rule([0, 0, 1], .equal, 5)])
        #expect(solution.values == [70, 30, 5])
        #expect(solution.ambiguousVariables() == [0, 1])
        #expect(solution.alternatives.spread(of: [Term(0)]) == 40)
        #expect(solution.alternatives.spread(of: [Term(0), Term(1)]) == 0)
        solution.alternatives.hold(0, at: 70)
        #expect(solution.ambiguousVariables() == [])
    }

    @Test func aLowerLevelSettlesATieAbove() throws {
        let tie = [Rule([1, 1], .equal, 100), Rule([1], .atMost, 30, at: 250), Rule([0, 1], .atMost, 30, at: 250)]
        let solution: Solution = try solve(tie + [Rule([1, -1], .equal, 0, at: 1)])
        #expect(solution.values == [50, 50])
        #expect(solution.ambiguousVariables() == [])
    }

    @Test func whatNothingDecidesIsNearestZero() throws {
        let solution: Solution = try solve([Rule([1, 0, 0], .atLeast, 7), Rule([0, 1], .atMost, 9)])
        #expect(solution.values == [7, 0, 0])
        #expect(solution.ambiguousVariables() == [0, 1, 2])
    }

    @Test func aConflictNamesOnlyItsOwnConstraintsAndBreaksTheLast() throws {
        let solution: Solution = try solve(
            [Rule([1], .equal, 10), Rule([0, 0, 1], .equal, 3), Rule([1, 1], .equal, 4)], nonNegative: [1])
        #expect(solution.conflicts.map(\.constraints) == [[0, 2]])
        #expect(solution.conflicts.map(\.nonNegativeVariables) == [[1]])
        #expect(solution.conflicts.map(\.shortfall) == [6])
        #expect(solution.values == [10, 0, 3])
    }

    @Test func limitsAreErrors() {
        for number in [Double.nan, .infinity, 2e9] {
            #expect(throws: LinearSystem.Failure.numberOutOfRange(constraint: 1)) {
                try solve([Rule([1], .equal, 1), Rule([1], .equal, number)])
            }
        }
        #expect(throws: LinearSystem.Failure.tooManyConstraints) {
            try solve(Array(repeating: Rule([1], .equal, 1), count: LinearSystem.mostConstraints + 1))
        }
    }
}
