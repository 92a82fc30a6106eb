import LayoutshotLayout

extension Items {
    /// The id of the item at `index`, which no edit changes.
    package func id(at index: Int) -> ItemID {
        switch run(at: index) {
        case .original(let range): originalID(at: range.lowerBound)
        case .inserted(_, let id): id
        case nil: ItemID(ordinal: index)
        }
    }

    /// Where the item is now; nil when it is not here. O(edits log edits).
    package func index(of id: ItemID) -> Int? { finder()(id) }

    /// Answers `index(of:)` again and again, each time in O(log edits).
    package func finder() -> (ItemID) -> Int? {
        guard let runs else { return originalIndex(of:) }
        var inserted: [ItemID: Int] = [:]
        var originals: [(range: Range<Int>, end: Int)] = []
        for (run, end) in zip(runs, runEnds) {
            switch run {
            case .original(let range): originals.append((range, end))
            case .inserted(_, let id): inserted[id] = end - 1
            }
        }
        originals.sort { $0.range.lowerBound < $1.range.lowerBound }
        return { id in
            guard let original = originalIndex(of: id) else { return inserted[id] }
            let place: Int = firstIndex(in: originals.indices) { originals[$0].range.upperBound > original }
            guard place < originals.count, originals[place].range.contains(original) else { return nil }
            return originals[place].end - (originals[place].range.upperBound - original)
        }
    }

    /// The item that a user means by `name`: an id is tried before an index.
    package func index(named name: String) -> Int? {
        if let found = index(of: ItemID(name: name, ordinal: 0)) { return found }
        if let mark = name.lastIndex(of: "~"), let number = Int(name[mark...].dropFirst()), number > 1 {
            return index(of: ItemID(name: String(name[..<mark]), ordinal: number - 1))
        }
        return Int(name).flatMap { $0 >= 0 && $0 < count ? $0 : nil }
    }

    /// An id for a record that is about to be inserted.
    func freshID(for record: Record) -> ItemID {
        guard let name = record.id else { return ItemID(ordinal: originalCount + insertions.count) }
        let places: [Int] = placesByName[name] ?? []
        let originals: Int =
            places.isEmpty
            ? 0 : originalCount / pattern.count * places.count + places.count { $0 < originalCount % pattern.count }
        return ItemID(name: name, ordinal: originals + insertionsByName[name, default: 0])
    }

    private func originalID(at index: Int) -> ItemID {
        guard !placesByName.isEmpty, let name = pattern[index % pattern.count].id, let places = placesByName[name]
        else { return ItemID(ordinal: index) }
        let earlier: Int = firstIndex(in: places.indices) { places[$0] >= index % pattern.count }
        return ItemID(name: name, ordinal: index / pattern.count * places.count + earlier)
    }

    private func originalIndex(of id: ItemID) -> Int? {
        guard id.ordinal >= 0, id.ordinal < originalCount else { return nil }
        guard let name = id.name else { return originalID(at: id.ordinal) == id ? id.ordinal : nil }
        guard let places = placesByName[name] else { return nil }
        let index: Int = id.ordinal / places.count * pattern.count + places[id.ordinal % places.count]
        return index < originalCount ? index : nil
    }
}
