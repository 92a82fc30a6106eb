import LayoutshotLayout

extension Items {
    /// Edits that are made at once.
    package struct Batch {
        package enum Arrival {
            case new(Record)
            /// The item that was at an old index, which is also among the removals. It keeps its id.
            case moved(from: Int)
        }

        /// Old indexes, each once.
        package var removals: [Int]
        /// By their new indexes.
        package var arrivals: [Int: Arrival]

        package init(removals: [Int] = [], arrivals: [Int: Arrival] = [:]) {
            self.removals = removals
            self.arrivals = arrivals
        }
    }

    /// Puts a new item at `index`, from 0 to `count`. O(edits).
    public mutating func insert(_ record: Record, at index: Int) throws {
        try apply(Batch(arrivals: [index: .new(record)]))
    }

    /// Deletes the item at `index`. O(edits).
    public mutating func remove(at index: Int) throws { try apply(Batch(removals: [index])) }

    /// Moves an item, which keeps its id, so that it ends up at `destination`. O(edits).
    public mutating func move(from source: Int, to destination: Int) throws {
        try check(source, below: count, "move")
        try apply(Batch(removals: [source], arrivals: [destination: .moved(from: source)]))
    }

    /// Makes all the edits in one pass over the runs.
    package mutating func apply(_ batch: Batch) throws {
        let newCount: Int = count &- batch.removals.count &+ batch.arrivals.count
        let arrivals: [(key: Int, value: Batch.Arrival)] = batch.arrivals.sorted { $0.key < $1.key }
        for index in batch.removals { try check(index, below: count, "delete") }
        for (index, arrival) in arrivals {
            if case .new = arrival { try check(index, below: newCount, "insert") }
            try check(index, below: newCount, "move to")
        }
        let old: Items = self
        var removals: ArraySlice<Int> = batch.removals.sorted()[...]
        var cursor: Int = 0
        runs = []
        runEnds = []
        count = 0
        func copySurvivors(until end: Int) {
            while count < end {
                while removals.first == cursor { cursor = removals.removeFirst() + 1 }
                let length: Int = min(end - count, (removals.first ?? old.count) - cursor)
                for run in old.runs(in: cursor..<cursor + length) { append(run) }
                cursor += length
            }
        }
        for (index, arrival) in arrivals {
            copySurvivors(until: index)
            switch arrival {
            case .moved(let source): for run in old.runs(in: source..<source + 1) { append(run) }
            case .new(let record):
                append(.inserted(record, freshID(for: record)))
                insertions.append(record)
                if let name = record.id { insertionsByName[name, default: 0] += 1 }
            }
        }
        copySurvivors(until: newCount)
    }

    private mutating func append(_ run: Run) {
        count += run.count
        runs?.append(run)
        runEnds.append(count)
    }

    private func check(_ index: Int, below end: Int, _ verb: String) throws {
        guard index < 0 || index >= end || count < 0 || count > LayoutLimits.items else { return }
        throw LayoutshotError(.noSuchItem, "cannot \(verb) item \(index) in a section of \(count) items")
    }
}
