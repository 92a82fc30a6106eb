import LayoutshotLayout
import LayoutshotScene

/// A batch update in indexes, checked against the item counts.
struct BatchArithmetic {
    struct Place: Hashable {
        let section: Int
        let item: Int
    }

    /// A deletion has only a source, an insertion only a destination and a record, and a move both places.
    struct Edit {
        var source: Place?
        var destination: Place?
        var record: Record?
    }

    private(set) var edits: [Edit] = []
    private let scene: Scene
    private var spans: [(source: SourceSpan?, destination: SourceSpan?)] = []

    /// - Throws: Every reason why UIKit would raise an exception, with the sums.
    init(_ update: BatchUpdate, in scene: Scene) throws {
        self.scene = scene
        for path in update.deletions { try add(from: path, to: nil) }
        for insertion in update.insertions { try add(from: nil, to: insertion.path, record: insertion.record) }
        for move in update.moves { try add(from: move.source, to: move.destination) }
        // The counts after the update mean nothing until its sources are right.
        for problems in [sourceProblems, destinationProblems] where !problems.isEmpty {
            throw LayoutshotError(Array(problems.prefix(20)))
        }
    }

    private mutating func add(from source: ItemPath?, to destination: ItemPath?, record: Record? = nil) throws {
        if let destination, Int(destination.item) == nil {
            throw LayoutshotError(
                .invalidUpdate, "'\(destination.item)' is not an index",
                hint: "a destination is the index that the item has after the update", span: destination.span)
        }
        let places: [Place?] = try [source, destination].map { path in
            try path.map { try $0.indexes(in: scene) }.map { Place(section: $0.section, item: $0.item) }
        }
        edits.append(Edit(source: places[0], destination: places[1], record: record))
        spans.append((source?.span, destination?.span))
    }

    private var sourceProblems: [Diagnostic] {
        var taken: Set<Place> = []
        return zip(edits, spans).compactMap { edit, span in
            guard let place = edit.source else { return nil }
            let count: Int = scene.sections[place.section].items.count
            let deed: String = "cannot \(edit.destination == nil ? "delete" : "move") \(name(place))"
            if !(0..<count).contains(place.item) {
                return problem(
                    "\(deed), which has \(count) items before the update", span: span.source,
                    hint: "deletions and the sources of moves use the old indexes\(Self.range(count))")
            }
            guard !taken.insert(place).inserted else { return nil }
            return problem(
                "\(deed), which the same update already deletes or moves", span: span.source,
                hint: "old indexes do not shift within an update, so name each item once")
        }
    }

    private var destinationProblems: [Diagnostic] {
        var counts: [Int] = scene.sections.map(\.items.count)
        for edit in edits {
            if let place = edit.source { counts[place.section] -= 1 }
            if let place = edit.destination { counts[place.section] += 1 }
        }
        var taken: Set<Place> = []
        return zip(edits, spans).compactMap { edit, span in
            guard let place = edit.destination else { return nil }
            let deed: String = "cannot \(edit.source == nil ? "insert at" : "move to") \(name(place))"
            if !(0..<counts[place.section]).contains(place.item) {
                return problem(
                    "\(deed), which has \(sum(ofSection: place.section)) = \(counts[place.section]) items after the update",
                    span: span.destination,
                    hint:
                        "insertions and the destinations of moves use the new indexes\(Self.range(counts[place.section]))"
                )
            }
            guard !taken.insert(place).inserted else { return nil }
            return problem(
                "\(deed), where the same update already puts another item", span: span.destination,
                hint: "give each the index that it has after the update")
        }
    }

    /// Such as `10 - 2 deleted + 1 inserted`.
    private func sum(ofSection section: Int) -> String {
        let leaving: [Edit] = edits.filter { $0.source?.section == section && $0.destination?.section != section }
        let coming: [Edit] = edits.filter { $0.destination?.section == section && $0.source?.section != section }
        let movedOut: Int = leaving.count { $0.destination != nil }
        let movedIn: Int = coming.count { $0.source != nil }
        let moves: String = movedOut + movedIn == 0 ? "" : " - \(movedOut) moved out + \(movedIn) moved in"
        return "\(scene.sections[section].items.count) - \(leaving.count - movedOut) deleted "
            + "+ \(coming.count - movedIn) inserted\(moves)"
    }

    private func name(_ place: Place) -> String {
        "item \(place.item) of section '\(scene.id(ofSection: place.section))'"
    }

    private static func range(_ count: Int) -> String { count > 0 ? ", here 0 to \(count - 1)" : "" }

    private func problem(_ message: String, span: SourceSpan?, hint: String) -> Diagnostic {
        Diagnostic(.error, .invalidUpdate, message, hint: hint, span: span)
    }
}
