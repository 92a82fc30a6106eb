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

    /// Where the item is now; nil when it is not here. O(edits).
    package func index(of id: ItemID) -> Int? {
        let original: Int? = originalIndex(of: id)
        guard let runs else { return original }
        var start: Int = 0
        for run in runs {
            switch run {
            case .original(let range):
                if let original, range.contains(original) { return start + original - range.lowerBound }
            case .inserted(_, let inserted):
                if inserted == id { return start }
            }
            start += run.count
        }
        return nil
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
        return ItemID(name: name, ordinal: originals + insertions.count { $0.id == name })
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
