import LayoutshotLayout

extension DetailDifference {
    /// The sections and items that were inserted, removed or moved.
    var rearrangements: [Finding] {
        var found: [Finding] = Self.findings(
            of: sections, noun: "section", old: { old.sections[$0]?.label?.quoted() },
            new: { new.sections[$0]?.label?.quoted() }, in: nil)
        for (index, match) in items.sorted(by: { $0.key < $1.key }) {
            guard let target = sections.target(of: index) else { continue }
            found += Self.findings(
                of: match, noun: "item", old: { old.mention(of: .cell(section: index, item: $0)) },
                new: { new.mention(of: .cell(section: target, item: $0)) },
                in: ElementNames(details: new).name(ofSection: target))
        }
        return found
    }

    /// The old and new labels of an item in the place of another. A new title is news only where no text shows it.
    func replacement(of id: ElementID, by target: ElementID) -> Finding? {
        guard let before = ElementNames(details: old).label(of: id),
            let after = ElementNames(details: new).label(of: target), before != after
        else { return nil }
        let section: String = ElementNames(details: new).name(ofSection: target.section)
        if new.sections[target.section]?.hasIDs == true {
            return Finding("\(before) was replaced by \(after) in \(section)")
        }
        guard new.elements[target]?.views.isEmpty ?? true else { return nil }
        return Finding("the title of an item of \(section) changed from \(before) to \(after)")
    }

    /// - Parameter list: What holds the entries; nil for the scene.
    private static func findings(
        of match: ListMatch, noun: String, old: (Int) -> String?, new: (Int) -> String?, in list: String?
    ) -> [Finding] {
        func finding(_ ranges: [Range<Int>], _ label: (Int) -> String?, _ deed: String, _ word: String) -> [Finding] {
            let count: Int = ranges.reduce(0) { $0 + $1.count }
            guard count > 0 else { return [] }
            let labels: [String] = Array(ranges.lazy.flatMap { $0.prefix(50) }.compactMap(label).prefix(3))
            var subject: String = Naming.count(count, noun)
            if !labels.isEmpty {
                subject = Naming.list(labels + (count > labels.count ? ["\(count - labels.count) more"] : []))
                if list == nil { subject = "the \(noun)\(count == 1 ? "" : "s") " + subject }
            }
            let place: String = list.map { " \(word) \($0)" } ?? ""
            return [Finding("\(subject) \(count == 1 ? "was" : "were") \(deed)\(place)", isLocal: labels.isEmpty)]
        }
        var moves: [Finding] = finding(match.moved.values.sorted().map { $0..<$0 + 1 }, new, "moved", "within")
        if match.moved.count == 1, let (from, to) = match.moved.first {
            moves = moves.map { Finding($0.text + ", from index \(from) to \(to)", isLocal: $0.isLocal) }
        }
        return finding(match.inserted, new, "inserted", "in") + finding(match.removed, old, "removed", "from") + moves
    }
}

extension ScreenDetails {
    /// An item's label, or else the first text that it shows.
    fileprivate func mention(of id: ElementID) -> String? {
        ElementNames(details: self).label(of: id)
            ?? elements[id]?.views.lazy.compactMap(\.text).first { !$0.isEmpty }?.quoted()
    }
}
