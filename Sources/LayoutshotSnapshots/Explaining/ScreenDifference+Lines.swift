import Foundation
import LayoutshotLayout

extension ScreenDifference {
    private static let lineLimit: Int = 12
    /// With more distinct changes than this, those of one section and kind share a line.
    private static let detailLimit: Int = 4

    /// The differences in words, likely causes first. Elements that changed alike share a line.
    package var lines: [String] {
        let columns: [(section: Int, line: String)] = columnChanges
        let reflowed = Set<Int>(columns.map(\.section))
        func isNews(_ element: ElementRecord) -> Bool {
            element.id.category != .cell || !reflowed.contains(element.id.section)
        }
        let all: [String] =
            viewportLines + columns.map(\.line) + orderLines + lines(for: changes.filter { isNews($0.new) })
            + lines(for: gone.filter(isNews), on: old, outright: "gone", atEdge: "no longer on screen")
            + lines(for: added.filter(isNews), on: new, outright: "new", atEdge: "now on screen") + scrollLines
        guard all.count > Self.lineLimit else { return all }
        return all.prefix(Self.lineLimit - 1) + ["and \(all.count - Self.lineLimit + 1) more changes"]
    }

    private func lines(for changes: [ElementChange]) -> [String] {
        var groups: [[ElementChange]] = changes.grouped { ElementChange.phrase(for: [$0]) }
        if groups.count > Self.detailLimit {
            let byKind: [[ElementChange]] = changes.grouped { "\($0.new.id.section) \($0.new.id.kind)" }
            groups = byKind.grouped(by: ElementChange.phrase).map { Array($0.joined()) }
        }
        return groups.map { "\(Naming.name(of: $0.map(\.new.id).sorted())) \(ElementChange.phrase(for: $0))" }
    }

    /// A cell that crosses the screen's edge while others move has not been removed or added.
    private func lines(for elements: [ElementRecord], on screen: ScreenRecord, outright: String, atEdge: String)
        -> [String]
    {
        let hasShifted: Bool =
            changes.contains { $0.new.id.category == .cell } || old.contentOffset != new.contentOffset
        func state(_ element: ElementRecord) -> String {
            if element.isPinned { return "\(outright) (\(screen == old ? "it was" : "and") pinned)" }
            let isInside: Bool = CGRect(origin: .zero, size: screen.size).contains(screen.screenFrame(of: element))
            return hasShifted && (element.id.category == .cell || !isInside) ? atEdge : outright
        }
        return elements.grouped(by: state).map { group in
            "\(Naming.name(of: group.map(\.id))) \(group.count == 1 ? "is" : "are") \(state(group[0]))"
        }
    }

    /// Names the first overlapping pair that swapped places in depth.
    private var orderLines: [String] {
        let restacked: [ElementChange] = Array(changes.lazy.filter { $0.old.zIndex != $0.new.zIndex }.prefix(100))
        guard !restacked.isEmpty else { return [] }
        func ranks(_ screen: ScreenRecord) -> [ElementRecord.Key: Int] {
            Dictionary(screen.frontToBack.enumerated().map { ($1.key, $0) }) { first, _ in first }
        }
        let before: [ElementRecord.Key: Int] = ranks(old)
        let after: [ElementRecord.Key: Int] = ranks(new)
        for element in restacked.map(\.new) {
            for other in new.elements where new.screenFrame(of: element).overlaps(new.screenFrame(of: other)) {
                guard let otherRank = before[other.key] else { continue }
                let isInFront: Bool = after[element.key, default: 0] < after[other.key, default: 0]
                guard isInFront != (before[element.key, default: 0] < otherRank) else { continue }
                return [
                    "\(Naming.name(of: element.id)) is now \(isInFront ? "in front of" : "behind") \(Naming.name(of: other.id))"
                ]
            }
        }
        return []
    }

    private var columnChanges: [(section: Int, line: String)] {
        let isSideways: Bool = new.contentSize.width > new.size.width && new.contentSize.height <= new.size.height
        let (across, noun): (Axis, String) = isSideways ? (.vertical, "row") : (.horizontal, "column")
        let rearranged: [ElementChange] = changes.filter { change in
            let before: CGRect = change.old.frame
            let after: CGRect = change.new.frame
            return change.new.id.category == .cell
                && ![before.start(across), before.end(across)].isNear([after.start(across), after.end(across)])
        }
        return rearranged.grouped(by: \.new.id.section).prefix(Self.lineLimit).compactMap { group in
            let section: Int = group[0].new.id.section
            guard let before = old.laneCount(ofSection: section, across: across),
                let after = new.laneCount(ofSection: section, across: across), before != after
            else { return nil }
            return (section, "section \(section): \(Naming.count(before, noun)) became \(after)")
        }
    }
}

extension ScreenRecord {
    /// The most cells that stand side by side; nil in a section that reaches past the screen's sides, as a carousel does.
    fileprivate func laneCount(ofSection section: Int, across: Axis) -> Int? {
        let frames: [CGRect] = elements.filter { $0.id.category == .cell && $0.id.section == section }.map(\.frame)
        guard frames.allSatisfy({ $0.end(across) <= size[across] + 1 }) else { return nil }
        let edges: [(place: CGFloat, step: Int)] = frames.flatMap {
            [($0.start(across.cross) + 0.01, 1), ($0.end(across.cross) - 0.01, -1)]
        }
        var open: Int = 0
        var most: Int = 0
        for edge in edges.sorted(by: <) {
            open += edge.step
            most = max(most, open)
        }
        return most
    }
}

extension Array {
    /// The groups come in the order of their first members.
    package func grouped<Key: Hashable>(by key: (Element) -> Key) -> [[Element]] {
        var places: [Key: Int] = [:]
        var groups: [[Element]] = []
        for element in self {
            let name: Key = key(element)
            let place: Int = places[name] ?? groups.count
            if place == groups.count { groups.append([]) }
            places[name] = place
            groups[place].append(element)
        }
        return groups
    }
}
