import Foundation

extension ViewChange {
    /// Every view of `new` with its counterpart, then those that are gone. What lies inside a view that came, went,
    /// was hidden or was shown is left out.
    package static func pairs(_ old: [ViewRecord], _ new: [ViewRecord]) -> [ViewChange] {
        let before = ViewTree(old)
        let after = ViewTree(new)
        let sources: [Int: Int] = counterparts(of: new, in: old)
        let targets = Dictionary(uniqueKeysWithValues: sources.map { ($1, $0) })
        var pairs: [ViewChange] = []
        var places: [Int: Int] = [:]
        for index in new.indices {
            if sources[index] == nil, let parent = after.parents[index] {
                guard let source = sources[parent], !old[source].isHidden else { continue }
            }
            let parent: Int? = after.ancestors(of: index).lazy.compactMap { places[$0] }.first
            if sources[index] != nil { places[index] = pairs.count }
            pairs.append(
                ViewChange(
                    old: sources[index].map { old[$0] }, new: new[index], label: after.label(of: index), parent: parent)
            )
        }
        for index in old.indices where targets[index] == nil {
            let parent: Int? = before.parents[index].flatMap { targets[$0] }
            guard parent.map({ !new[$0].isHidden }) ?? (before.parents[index] == nil) else { continue }
            pairs.append(
                ViewChange(
                    old: old[index], new: nil, label: before.label(of: index), parent: parent.flatMap { places[$0] }))
        }
        return pairs.filter { ($0.old != nil && $0.new != nil) || ($0.old ?? $0.new)?.isHidden == false }
    }

    /// From places in `new` to places in `old`. Views of one name and class are paired in order. Where their number
    /// differs, those that look alike go first. One of the same class in the same place was only renamed.
    private static func counterparts(of new: [ViewRecord], in old: [ViewRecord]) -> [Int: Int] {
        func groups(_ views: [ViewRecord]) -> [[String]: [Int]] {
            Dictionary(grouping: views.indices) { views[$0].depth == 0 ? [] : [views[$0].name, views[$0].className] }
        }
        let tests: [(ViewRecord, ViewRecord) -> Bool] = [
            { $0.text == $1.text && $0.properties == $1.properties && $0.depth == $1.depth },
            { $0.text == $1.text && $0.depth == $1.depth }, { _, _ in true },
        ]
        let before: [[String]: [Int]] = groups(old)
        var sources: [Int: Int] = [:]
        for (key, indexes) in groups(new) {
            var free: [Int] = before[key] ?? []
            for isAlike in free.count == indexes.count ? tests.suffix(1) : tests[...] {
                for index in indexes where sources[index] == nil {
                    sources[index] = free.firstIndex { isAlike(old[$0], new[index]) }.map { free.remove(at: $0) }
                }
            }
        }
        func isAt(_ one: CGRect, _ other: CGRect) -> Bool {
            abs(one.minX - other.minX) + abs(one.minY - other.minY) < 0.01
        }
        var free: [Int] = Set(old.indices).subtracting(sources.values).sorted()
        for (index, view) in new.enumerated() where sources[index] == nil {
            sources[index] = free.firstIndex {
                old[$0].className == view.className && old[$0].isHidden == view.isHidden && old[$0].depth == view.depth
                    && isAt(old[$0].frame, view.frame)
            }.map { free.remove(at: $0) }
        }
        return sources
    }
}

/// A list of records, with the way up from each.
private struct ViewTree {
    let views: [ViewRecord]
    private(set) var parents: [Int?] = []
    private var nameCounts: [String: Int] = [:]

    init(_ views: [ViewRecord]) {
        self.views = views
        var open: [Int] = []
        for (index, view) in views.enumerated() {
            while let last = open.last, views[last].depth >= view.depth { open.removeLast() }
            parents.append(open.last)
            open.append(index)
            nameCounts[view.name, default: 0] += 1
        }
    }

    /// The nearest first.
    func ancestors(of index: Int) -> some Sequence<Int> { sequence(first: index) { parents[$0] }.dropFirst() }

    func label(of index: Int) -> String {
        let view: ViewRecord = views[index]
        let holder: String? = ancestors(of: index).lazy.map { views[$0] }.first {
            $0.isNamed && $0.depth > 0 && $0.name != "contentView"
        }?.name
        guard view.isNamed else { return "the \(view.className)" + (holder.map { " in `\($0)`" } ?? "") }
        return nameCounts[view.name] == 1 ? "`\(view.name)`" : "`\(holder.map { $0 + "." } ?? "")\(view.name)`"
    }
}
