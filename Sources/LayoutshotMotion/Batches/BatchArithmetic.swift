import LayoutshotLayout

/// Checks a batch update against the item counts, whether a timeline or an app makes it.
package struct BatchArithmetic {
    private typealias Place = UpdateItem.Place

    /// How many items, or sections, leave one list and come to it.
    private struct Traffic {
        var deleted: Int = 0
        var inserted: Int = 0
        var movedOut: Int = 0
        var movedIn: Int = 0

        func result(from count: Int) -> Int { count - deleted + inserted - movedOut + movedIn }

        /// Such as `10 - 2 deleted + 1 inserted = 9`.
        func sum(from count: Int) -> String {
            let moves: String = movedOut + movedIn == 0 ? "" : " - \(movedOut) moved out + \(movedIn) moved in"
            return "\(count) - \(deleted) deleted + \(inserted) inserted\(moves) = \(result(from: count))"
        }
    }

    private static let mostProblems: Int = 20

    /// For each change, where a file names its two places.
    var spans: [(source: SourceSpan?, destination: SourceSpan?)] = []
    var sectionName: (Int) -> String = { "section \($0)" }
    private let items: [UpdateItem]
    private let counts: [Int]
    private let map: UpdateMap
    /// For the items of each section by its old index, and under nil for the sections.
    private var traffic: [Int?: Traffic] = [:]

    /// - Parameter counts: The items in each section before the update.
    package init(_ items: [UpdateItem], counts: [Int]) {
        self.items = items
        self.counts = counts
        map = UpdateMap(items)
        for item in items where !item.isReload { count(item) }
    }

    /// - Parameter newCounts: What a data source says after the update; nil when the changes alone decide.
    /// - Throws: Every reason why UIKit would raise an exception, with the sums.
    package func check(against newCounts: [Int]? = nil) throws {
        // The counts after the update mean nothing until its sources are right.
        try require(no: sourceProblems)
        if let newCounts { try require(no: countProblems(newCounts)) }
        try require(no: destinationProblems(newCounts))
    }

    private mutating func count(_ change: UpdateItem) {
        guard (change.before ?? change.after)?.item != nil else {
            if change.after == nil { traffic[nil, default: Traffic()].deleted += 1 }
            if change.before == nil { traffic[nil, default: Traffic()].inserted += 1 }
            return
        }
        let source: Int? = change.before?.section
        let target: Int? = change.after.flatMap { map.oldPlace(of: Place(section: $0.section))?.section }
        guard source != target else { return }
        let isMove: Bool = change.before != nil && change.after != nil
        if source != nil {
            traffic[source, default: Traffic()].movedOut += isMove ? 1 : 0
            traffic[source, default: Traffic()].deleted += isMove ? 0 : 1
        }
        if target != nil {
            traffic[target, default: Traffic()].movedIn += isMove ? 1 : 0
            traffic[target, default: Traffic()].inserted += isMove ? 0 : 1
        }
    }

    private var sourceProblems: [Diagnostic] {
        var taken: Set<Place> = []
        return items.enumerated().compactMap { index, change in
            guard let place = change.before else { return nil }
            let span: SourceSpan? = spans.isEmpty ? nil : spans[index].source
            let deed: String = change.isReload ? "reload" : change.after == nil ? "delete" : "move"
            if let count = Self.count(lacking: place, in: counts) {
                return problem(
                    "cannot \(deed) \(name(place)), \(Self.having(String(count), for: place, in: counts)) before the update",
                    span: span, hint: "deletions and the sources of moves use the old indexes\(Self.range(count))")
            }
            guard !change.isReload, !taken.insert(place).inserted else { return nil }
            return problem(
                "cannot \(deed) \(name(place)), which the same update already deletes or moves", span: span,
                hint: "old indexes do not shift within an update, so name each item once")
        }
    }

    private func countProblems(_ newCounts: [Int]) -> [Diagnostic] {
        func mismatch(_ what: String, _ list: Int?, from old: Int, to new: Int) -> Diagnostic? {
            let changes: Traffic = traffic[list] ?? Traffic()
            guard changes.result(from: old) != new else { return nil }
            return problem(
                "the update leaves \(changes.sum(from: old)) \(what), but the data source has \(new)", span: nil,
                hint: "change the data source to match; UIKit raises an exception here too")
        }
        if let problem = mismatch("sections", nil, from: counts.count, to: newCounts.count) { return [problem] }
        return counts.indices.compactMap { section in
            guard !map.reloadedSections.contains(section),
                let next = map.newPlace(of: Place(section: section))?.section,
                newCounts.indices.contains(next)
            else { return nil }
            return mismatch("items in \(sectionName(section))", section, from: counts[section], to: newCounts[next])
        }
    }

    private func destinationProblems(_ given: [Int]?) -> [Diagnostic] {
        let newCounts: [Int] = given ?? counts.indices.map { (traffic[$0] ?? Traffic()).result(from: counts[$0]) }
        var taken: Set<Place> = []
        return items.enumerated().compactMap { index, change in
            guard let place = change.after else { return nil }
            let span: SourceSpan? = spans.isEmpty ? nil : spans[index].destination
            let deed: String = change.before == nil ? "insert at" : "move to"
            if let count = Self.count(lacking: place, in: newCounts) {
                let amount: String =
                    given == nil
                    ? (traffic[place.section] ?? Traffic()).sum(from: counts[place.section]) : String(count)
                return problem(
                    "cannot \(deed) \(name(place)), \(Self.having(amount, for: place, in: newCounts)) after the update",
                    span: span, hint: "insertions and the destinations of moves use the new indexes\(Self.range(count))"
                )
            }
            guard !taken.insert(place).inserted else { return nil }
            return problem(
                "cannot \(deed) \(name(place)), where the same update already puts another item", span: span,
                hint: "give each the index that it has after the update")
        }
    }

    /// The length of the list, of sections or of items, that `place` lies outside; nil if there is such a place.
    private static func count(lacking place: Place, in counts: [Int]) -> Int? {
        guard counts.indices.contains(place.section) else { return counts.count }
        return place.item.flatMap { (0..<counts[place.section]).contains($0) ? nil : counts[place.section] }
    }

    private static func having(_ amount: String, for place: Place, in counts: [Int]) -> String {
        counts.indices.contains(place.section) ? "which has \(amount) items" : "as there are \(amount) sections"
    }

    private static func range(_ count: Int) -> String { count > 0 ? ", here 0 to \(count - 1)" : "" }

    private func name(_ place: Place) -> String {
        (place.item.map { "item \($0) of " } ?? "") + sectionName(place.section)
    }

    private func problem(_ message: String, span: SourceSpan?, hint: String) -> Diagnostic {
        Diagnostic(.error, .invalidUpdate, message, hint: hint, span: span)
    }

    private func require(no problems: [Diagnostic]) throws {
        if !problems.isEmpty { throw LayoutshotError(Array(problems.prefix(Self.mostProblems))) }
    }
}
