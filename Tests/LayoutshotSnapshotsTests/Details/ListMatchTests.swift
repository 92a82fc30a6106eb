import TestSupport
import Testing

@testable import LayoutshotSnapshots

struct ListMatchTests {
    private func list(_ labels: [Int], known: Range<Int> = 0..<1_000) -> ListMatch.List {
        let pairs = labels.enumerated().filter { known.contains($0.offset) }.map { ($0.offset, String($0.element)) }
        return ListMatch.List(count: labels.count, labels: Dictionary(uniqueKeysWithValues: pairs))
    }

    @Test func everyEntryIsAccountedForOnce() {
        var generator = SeededGenerator(seed: 17)
        for round in 0..<300 {
            let old = Array(0..<Int.random(in: 0...12, using: &generator))
            var new = old.filter { _ in Int.random(in: 0..<5, using: &generator) > 0 }
            for fresh in 0..<round % 3 { new.insert(100 + fresh, at: .random(in: 0...new.count, using: &generator)) }
            if round % 4 == 0 { new.shuffle(using: &generator) }
            let known = round % 2 == 0 ? 0..<1_000 : 3..<8
            let match = ListMatch(from: list(old, known: known), to: list(new, known: known))
            let targets = old.compactMap(match.target)
            #expect((targets + match.inserted.joined()).sorted() == Array(new.indices))
            #expect(old.filter { match.target(of: $0) == nil } == match.removed.joined().sorted())
            guard round % 2 == 0 else { continue }
            #expect(old.allSatisfy { entry in new.firstIndex(of: entry).map { $0 == match.target(of: entry) } ?? true })
        }
    }

    @Test func anInsertionAboveTheViewOfAMillionItemsIsCounted() {
        let match = ListMatch(
            from: ListMatch.List(count: 1_000_000, labels: [500: "a", 501: "b"]),
            to: ListMatch.List(count: 1_000_002, labels: [501: "z", 502: "a", 503: "b"]))
        #expect(match.inserted.map(\.count) == [2] && match.removed.isEmpty && match.target(of: 999_999) == 1_000_001)
    }

    @Test func recordsThatRepeatAreNotTakenForMoved() {
        let labels = (0..<40).map { $0 % 5 }
        #expect(ListMatch(from: list(labels, known: 10..<14), to: list(labels, known: 16..<20)).isUnchanged)
    }
}
