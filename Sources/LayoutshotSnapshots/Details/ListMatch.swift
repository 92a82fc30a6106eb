/// Which entries of an old list are which of a new one. A list is a count, with labels for some of its entries.
///
/// Entries with one label are the same. Those in between are paired in order, and the rest were inserted or removed.
struct ListMatch {
    struct List {
        var count: Int
        var labels: [Int: String]

        var isComplete: Bool { labels.count == count }
    }

    /// Entries that kept their order, counted without those that moved.
    private struct Run {
        let old: Range<Int>
        let start: Int
    }

    /// Longer lists of labels are taken by index, since comparing them takes their product.
    private static let labelLimit: Int = 2_000

    /// Indexes in the new list.
    private(set) var inserted: [Range<Int>] = []
    /// Indexes in the old list.
    private(set) var removed: [Range<Int>] = []
    /// From old indexes to new ones, for the entries that changed their order.
    private(set) var moved: [Int: Int] = [:]
    private var runs: [Run] = []
    private var movedSources: [Int] = []
    private var movedTargets: [Int] = []

    init(from old: List, to new: List) {
        let anchors: [(old: Int, new: Int)] = findAnchors(from: old, to: new)
        movedSources = moved.keys.sorted()
        movedTargets = moved.values.sorted()
        let stops: [(old: Int, new: Int)] = (anchors + [(old.count, new.count)]).map {
            (Self.place(of: $0, without: movedSources), Self.place(of: $1, without: movedTargets))
        }
        var next: (old: Int, new: Int) = (0, 0)
        for (number, stop) in stops.enumerated() {
            let shared: Int = min(stop.old - next.old, stop.new - next.new)
            // Before the first anchor, it is the entries next to it that are known to have stayed.
            let start: (old: Int, new: Int) =
                number == 0 && !anchors.isEmpty ? (stop.old - shared, stop.new - shared) : next
            runs.append(Run(old: start.old..<start.old + shared, start: start.new))
            if number < anchors.count { runs.append(Run(old: stop.old..<stop.old + 1, start: stop.new)) }
            removed += Self.indexes(of: [next.old..<start.old, start.old + shared..<stop.old], among: movedSources)
            inserted += Self.indexes(of: [next.new..<start.new, start.new + shared..<stop.new], among: movedTargets)
            next = (stop.old + 1, stop.new + 1)
        }
    }

    var isUnchanged: Bool { inserted.isEmpty && removed.isEmpty && moved.isEmpty }

    /// Where an entry of the old list is now; nil if it was removed.
    func target(of index: Int) -> Int? {
        if let target = moved[index] { return target }
        let place: Int = Self.place(of: index, without: movedSources)
        return runs.first { $0.old.contains(place) }.map {
            Self.index(at: $0.start + place - $0.old.lowerBound, among: movedTargets)
        }
    }

    /// The labelled entries that kept their order. Those that did not go to `moved`.
    private mutating func findAnchors(from old: List, to new: List) -> [(old: Int, new: Int)] {
        var before: [(key: Int, value: String)] = old.labels.sorted { $0.key < $1.key }
        var after: [(key: Int, value: String)] = new.labels.sorted { $0.key < $1.key }
        guard max(before.count, after.count) <= Self.labelLimit else { return [] }
        if !old.isComplete || !new.isComplete {
            // Two views of a long list may meet the same labels in different places, as when records repeat.
            let shared: [Int] = old.labels.keys.filter { new.labels[$0] != nil }
            guard !shared.allSatisfy({ old.labels[$0] == new.labels[$0] }) || (shared.isEmpty && old.count != new.count)
            else { return [] }
            let unique: Set<String> = Self.unique(in: old).intersection(Self.unique(in: new))
            before.removeAll { !unique.contains($0.value) }
            after.removeAll { !unique.contains($0.value) }
        }
        var gone: Set<Int> = []
        var came: Set<Int> = []
        for change in after.map(\.value).difference(from: before.map(\.value)).inferringMoves() {
            switch change {
            case .remove(let offset, _, let target):
                gone.insert(before[offset].key)
                if let target { moved[before[offset].key] = after[target].key }
            case .insert(let offset, _, _): came.insert(after[offset].key)
            }
        }
        return zip(before.map(\.key).filter { !gone.contains($0) }, after.map(\.key).filter { !came.contains($0) })
            .map { ($0, $1) }
    }

    private static func unique(in list: List) -> Set<String> {
        Set(Dictionary(grouping: list.labels.values, by: \.self).filter { $0.value.count == 1 }.keys)
    }

    private static func place(of index: Int, without taken: [Int]) -> Int { index - taken.count { $0 < index } }

    /// The reverse of `place(of:without:)`. `taken` is sorted.
    private static func index(at place: Int, among taken: [Int]) -> Int {
        taken.reduce(place) { $1 <= $0 ? $0 + 1 : $0 }
    }

    private static func indexes(of places: [Range<Int>], among taken: [Int]) -> [Range<Int>] {
        places.filter { !$0.isEmpty }.flatMap { range -> [Range<Int>] in
            let first: Int = index(at: range.lowerBound, among: taken)
            let end: Int = index(at: range.upperBound - 1, among: taken) + 1
            let cuts: [Int] = [first - 1] + taken.filter((first..<end).contains) + [end]
            return zip(cuts, cuts.dropFirst()).map { $0 + 1..<$1 }.filter { !$0.isEmpty }
        }
    }
}
