import LayoutshotLayout

extension Items {
    /// Puts a new item at `index`, from 0 to `count`. O(edits).
    public mutating func insert(_ record: Record, at index: Int) throws {
        try check(index, upTo: count, "insert")
        place(.inserted(record, freshID(for: record)), at: index)
        insertions.append(record)
    }

    /// Deletes the item at `index`. O(edits).
    public mutating func remove(at index: Int) throws {
        try check(index, upTo: count &- 1, "delete")
        _ = take(at: index)
    }

    /// Moves an item, which keeps its id, so that it ends up at `destination`. O(edits).
    public mutating func move(from source: Int, to destination: Int) throws {
        try check(source, upTo: count &- 1, "move")
        try check(destination, upTo: count &- 1, "move to")
        place(take(at: source), at: destination)
    }

    private func check(_ index: Int, upTo last: Int, _ verb: String) throws {
        guard index < 0 || index > last || count < 0 || count > LayoutLimits.items else { return }
        throw LayoutshotError(.noSuchItem, "cannot \(verb) item \(index) in a section of \(count) items")
    }

    private mutating func place(_ run: Run, at index: Int) {
        let position: Int = split(at: index)
        runs?.insert(run, at: position)
        count += 1
    }

    private mutating func take(at index: Int) -> Run {
        _ = split(at: index + 1)
        let position: Int = split(at: index)
        count -= 1
        return runs?.remove(at: position) ?? .original(0..<0)
    }

    /// Makes a run start at `index`, and returns its place among the runs.
    private mutating func split(at index: Int) -> Int {
        var list: [Run] = runs ?? (count > 0 ? [.original(0..<count)] : [])
        defer { runs = list }
        var rest: Int = index
        for (position, run) in list.enumerated() {
            if rest == 0 { return position }
            if rest < run.count, case .original(let range) = run {
                list[position...position] = [.original(range.prefix(rest)), .original(range.dropFirst(rest))]
                return position + 1
            }
            rest -= run.count
        }
        return list.count
    }
}
