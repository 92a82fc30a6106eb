import Foundation
import LayoutshotLayout

extension ScreenDifference {
    private static let sectionLimit: Int = 12
    /// With more distinct changes than this, those of one section and kind share a line.
    private static let detailLimit: Int = 4

    /// The differences in words, likely causes first. Elements that changed alike share a line.
    ///
    /// - Parameters:
    ///   - names: For the new screen.
    ///   - isRearranged: Whether items came, went or changed places, which is then all that needs saying about moves.
    func findings(names: ElementNames, isRearranged: Bool) -> [Finding] {
        let scrolling: [Finding] = scrollLines.map {
            Finding($0, cause: "the content has another size or offset", isLocal: true)
        }
        guard !isRearranged else { return findings(for: resizedCells, names: names) + displacement + scrolling }
        let columns: [(section: Int, finding: Finding)] = columnChanges(names: names)
        let reflowed = Set<Int>(columns.map(\.section))
        func isNews(_ element: ElementRecord) -> Bool {
            element.id.category != .cell || !reflowed.contains(element.id.section)
        }
        let news: [ElementChange] = changes.filter { isNews($0.new) }
        let gaps: [Finding] = names.details == nil || !columns.isEmpty ? [] : gapFindings(names: names)
        let order: [Finding] = orderLines(names: names).map { Finding($0, isLocal: true) }
        let left: [Finding] = findings(
            for: gone.filter(isNews), on: old, names: names, outright: "gone", atEdge: "no longer on screen")
        let came: [Finding] = findings(
            for: added.filter(isNews), on: new, names: names, outright: "new", atEdge: "now on screen")
        // A header that came or went has moved the rest, while a cell that crossed the edge was moved.
        let outright: [Finding] = (left + came).filter { !$0.text.hasSuffix("on screen") }
        let all: [[Finding]] = [
            columns.map(\.finding), order, names.details == nil ? [] : outright, gaps,
            findings(for: news, names: names), left, came, scrolling,
        ]
        return Array(all.joined()).grouped(by: \.self).map { $0[0] }
    }

    /// One line for all that the rearranged items pushed about.
    private var displacement: [Finding] {
        let moved: [ElementChange] = changes.filter { !$0.isResized && $0.new.id.category != .decoration }
        guard !moved.isEmpty else { return [] }
        let phrases = Set<String>(moved.map { ElementChange.phrase(for: [$0]) })
        let phrase: String = phrases.count == 1 ? phrases.joined() : "moved"
        return [Finding("as a result, \(Naming.count(moved.count, "element")) \(phrase)", isLocal: true)]
    }

    /// What changed its size comes before what it pushed away. A background only follows its section.
    private func findings(for changes: [ElementChange], names: ElementNames) -> [Finding] {
        var groups: [[ElementChange]] = changes.grouped { change in
            // Cells that grew alike push each other along, each by another distance.
            let isByGrowth: Bool = names.details != nil && change.isResized && change.new.id.category == .cell
            return isByGrowth ? Naming.list(Naming.growth(change.growth)) : ElementChange.phrase(for: [change])
        }
        if groups.count > Self.detailLimit {
            let byKind: [[ElementChange]] = changes.grouped { "\($0.new.id.section) \($0.new.id.kind)" }
            groups = byKind.grouped(by: ElementChange.phrase).map { Array($0.joined()) }
        }
        func resized(in group: [ElementChange]) -> ElementChange? {
            group.first { $0.isResized && $0.new.id.category != .decoration }
        }
        return (groups.filter { resized(in: $0) != nil } + groups.filter { resized(in: $0) == nil }).map { group in
            let first: ElementChange = resized(in: group) ?? group[0]
            let phrase: String = ElementChange.phrase(for: group)
            let deed: String = first.isResized ? "changed size" : phrase.hasPrefix("moved") ? "moved" : phrase
            return Finding(
                "\(names.name(of: group.map(\.new.id).sorted())) \(phrase)",
                cause: "\(names.family(of: first.new.id)) \(deed)", isLocal: true)
        }
    }

    /// A cell that crosses the screen's edge while others move has not been removed or added.
    private func findings(
        for elements: [ElementRecord], on screen: ScreenRecord, names: ElementNames, outright: String, atEdge: String
    ) -> [Finding] {
        let hasShifted: Bool =
            changes.contains { $0.new.id.category == .cell } || old.contentOffset != new.contentOffset
        func state(_ element: ElementRecord) -> String {
            if element.isPinned { return "\(outright) (\(screen == old ? "it was" : "and") pinned)" }
            let isInside: Bool = CGRect(origin: .zero, size: screen.size).contains(screen.screenFrame(of: element))
            return hasShifted && (element.id.category == .cell || !isInside) ? atEdge : outright
        }
        return elements.grouped(by: state).map { group in
            Finding(
                "\(names.name(of: group.map(\.id))) \(group.count == 1 ? "is" : "are") \(state(group[0]))",
                cause: "\(names.family(of: group[0].id)) are \(state(group[0]))", isLocal: true)
        }
    }

    /// Names the first overlapping pair that swapped places in depth.
    private func orderLines(names: ElementNames) -> [String] {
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
                    "\(names.name(of: element.id)) is now \(isInFront ? "in front of" : "behind") \(names.name(of: other.id))"
                ]
            }
        }
        return []
    }

    private func columnChanges(names: ElementNames) -> [(section: Int, finding: Finding)] {
        let isSideways: Bool = new.contentSize.width > new.size.width && new.contentSize.height <= new.size.height
        let (across, noun): (Axis, String) = isSideways ? (.vertical, "row") : (.horizontal, "column")
        let rearranged: [ElementChange] = changes.filter { change in
            let before: CGRect = change.old.frame
            let after: CGRect = change.new.frame
            return change.new.id.category == .cell
                && ![before.start(across), before.end(across)].isNear([after.start(across), after.end(across)])
        }
        return rearranged.grouped(by: \.new.id.section).prefix(Self.sectionLimit).compactMap { group in
            let section: Int = group[0].new.id.section
            guard let before = old.laneCount(ofSection: section, across: across),
                let after = new.laneCount(ofSection: section, across: across), before != after
            else { return nil }
            let name: String = names.name(ofSection: section)
            let finding = Finding(
                "\(name): \(Naming.count(before, noun)) became \(after)",
                cause: "\(name) has another number of \(noun)s", isLocal: names.details?.sections[section]?.label == nil
            )
            return (section, finding)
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
