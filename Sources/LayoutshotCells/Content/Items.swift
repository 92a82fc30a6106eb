import LayoutshotLayout

/// The items of a section: a count, a list of records, or records that repeat.
///
/// Memory grows with the records given and the edits made, never with the count.
public struct Items: Sendable, ExpressibleByIntegerLiteral, ExpressibleByArrayLiteral {
    /// Neighbouring items.
    enum Run: Sendable {
        /// Items by the index that they started at.
        case original(Range<Int>)
        case inserted(Record, ItemID)

        var count: Int { if case .original(let range) = self { range.count } else { 1 } }
    }

    /// How many items there are.
    public internal(set) var count: Int
    /// The records that repeat; empty for a plain count.
    package let pattern: [Record]
    /// For each `id`, where it stands in the pattern.
    package let placesByName: [String: [Int]]
    let originalCount: Int
    /// Nil until the first edit.
    var runs: [Run]?
    /// For each run, the index after its last item.
    var runEnds: [Int] = []
    /// Every item that was ever inserted, so that no id is given out twice.
    var insertions: [Record] = []
    /// How many of those have each `id`.
    var insertionsByName: [String: Int] = [:]

    /// Creates items that have no fields.
    public init(count: Int) {
        self.init(cycle: [], count: count)
    }

    /// Creates an item for each record.
    public init(_ records: [Record]) {
        self.init(cycle: records, count: records.count)
    }

    /// Creates `count` items by repeating `records`. Ids that repeat get a suffix, as in `apple~2`.
    public init(cycle records: [Record], count: Int) {
        var places: [String: [Int]] = [:]
        for (place, record) in records.enumerated() {
            if let name = record.id { places[name, default: []].append(place) }
        }
        self.count = count
        originalCount = count
        pattern = records
        placesByName = places
    }

    /// Creates items that have no fields.
    public init(integerLiteral count: Int) {
        self.init(count: count)
    }

    /// Creates an item for each record.
    public init(arrayLiteral records: Record...) {
        self.init(records)
    }

    /// The record of the item at `index`; an empty one when there is none. O(log edits).
    public subscript(index: Int) -> Record {
        switch run(at: index) {
        case .original(let range): pattern.isEmpty ? Record() : pattern[range.lowerBound % pattern.count]
        case .inserted(let record, _): record
        case nil: Record()
        }
    }

    /// Every record that an item has or had, once each.
    package var distinctRecords: [Record] { pattern + insertions }

    /// The item at `index` as a run of its own.
    func run(at index: Int) -> Run? {
        guard index >= 0, index < count else { return nil }
        guard let runs else { return .original(index..<index + 1) }
        return part(ofRun: firstIndex(in: runs.indices) { runEnds[$0] > index }, of: runs, in: index..<index + 1)
    }

    /// The items at `indexes`, which is not empty.
    func runs(in indexes: Range<Int>) -> [Run] {
        guard let runs else { return [.original(indexes)] }
        let first: Int = firstIndex(in: runs.indices) { runEnds[$0] > indexes.lowerBound }
        let last: Int = firstIndex(in: runs.indices) { runEnds[$0] >= indexes.upperBound }
        return (first...last).map { part(ofRun: $0, of: runs, in: indexes) }
    }

    private func part(ofRun place: Int, of runs: [Run], in indexes: Range<Int>) -> Run {
        guard case .original(let range) = runs[place] else { return runs[place] }
        let shift: Int = range.upperBound - runEnds[place]
        return .original(range.clamped(to: indexes.lowerBound + shift..<indexes.upperBound + shift))
    }
}

extension Items {
    /// After how many items the records repeat; the count when they never do.
    package var period: Int { max(1, runs == nil ? pattern.count : count) }

    /// The first `length` items; all of them once they have been edited.
    package func shortened(to length: Int) -> Items {
        runs == nil && length < count ? Items(cycle: Array(pattern.prefix(length)), count: length) : self
    }
}
