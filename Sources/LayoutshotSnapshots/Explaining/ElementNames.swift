import LayoutshotLayout

/// Calls elements by the ids and titles that a screen has, and otherwise by their indexes.
struct ElementNames: Sendable {
    private static let listLimit: Int = 3

    var details: ScreenDetails?

    /// "'feed'" or "section 2".
    func name(ofSection index: Int) -> String { label(ofSection: index) ?? "section \(index)" }

    /// An item's id or title in quotes.
    func label(of id: ElementID) -> String? {
        id.category == .cell ? details?.sections[id.section]?.labels[id.item]?.quoted() : nil
    }

    /// "item 'sku-12'", "item 3 of 'feed'", "the header of 'feed'" or "the badge of item 'sku-12'".
    func name(of id: ElementID) -> String {
        if let label = uniqueLabel(of: id) { return "item \(label)" }
        if let owner = details?.elements[id]?.owner,
            let label = uniqueLabel(of: .cell(section: id.section, item: owner))
        {
            return "the \(id.kind) of item \(label)"
        }
        guard let section = label(ofSection: id.section) else { return Naming.name(of: id) }
        if id.category == .cell { return "item \(id.item) of \(section)" }
        return Naming.isAlone(id) ? "the \(id.kind) of \(section)" : "\(id.kind) \(id.item) of \(section)"
    }

    /// One name for any number of elements, which are sorted.
    func name(of ids: [ElementID]) -> String {
        guard let first = ids.first, let last = ids.last, first != last else { return ids.first.map(name) ?? "" }
        let labels: [String] = ids.count <= Self.listLimit ? ids.compactMap(uniqueLabel) : []
        if labels.count == ids.count { return "items " + Naming.list(labels) }
        let isOneKind: Bool = ids.allSatisfy { $0.kind == first.kind }
        if isOneKind, first.section == last.section {
            guard let section = label(ofSection: first.section) else { return Naming.name(of: ids) }
            let leading: [String] = ids.prefix(2).compactMap(uniqueLabel)
            let items: String =
                leading.count == 2 && ids.allSatisfy({ label(of: $0) != nil })
                ? Naming.list(leading + ["\(ids.count - 2) more"]) : Naming.ranges(ids.map(\.item))
            return "\(Naming.plural(of: first)) \(items) of \(section)"
        }
        if ids.count == 2 { return "\(name(of: first)) and \(name(of: last))" }
        let sections: [Int] = Set(ids.map(\.section)).sorted()
        let names: [String] = sections.compactMap(label(ofSection:))
        guard names.count == sections.count, names.count <= Self.listLimit else { return Naming.name(of: ids) }
        return "\(ids.count) \(isOneKind ? Naming.plural(of: first) : "elements") in \(Naming.list(names))"
    }

    /// What the element is one of: "items of 'feed'".
    func family(of id: ElementID) -> String {
        "\(Naming.plural(of: id)) of \(id.section == ElementID.wholeLayout ? "the layout" : name(ofSection: id.section))"
    }

    /// An identifier that only repeats the index tells nothing more.
    private func label(ofSection index: Int) -> String? {
        details?.sections[index]?.label.flatMap { $0 == String(index) ? nil : $0.quoted() }
    }

    /// A title that repeats in its section would not tell which item is meant.
    private func uniqueLabel(of id: ElementID) -> String? {
        guard id.category == .cell, let labels = details?.sections[id.section]?.labels, let own = labels[id.item],
            labels.values.count(where: { $0 == own }) == 1
        else { return nil }
        return own.quoted()
    }
}
