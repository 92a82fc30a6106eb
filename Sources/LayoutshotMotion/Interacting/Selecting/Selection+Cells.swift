import LayoutshotLayout
import LayoutshotScene

extension Selection {
    /// The selected cells in rising order. O(changes), and O(items) at most in sections whose records select some.
    func cells(in scene: Scene) -> [ElementID] {
        let directory = Directory(scene)
        var cells: Set<ElementID> = followsRecords ? Set(scene.cellsThatRecordsSelect) : []
        for (identity, isSelected) in changes {
            guard let cell = directory.cell(identity) else { continue }
            if isSelected { cells.insert(cell) } else { cells.remove(cell) }
        }
        return cells.sorted()
    }

    /// The cell that was selected last, if it still is.
    func latestCell(in scene: Scene) -> ElementID? {
        latest.flatMap { changes[$0] == true ? Directory(scene).cell($0) : nil }
    }

    mutating func replace(with cells: [ElementID], in scene: Scene) {
        replace(with: cells.map { scene.identity(section: $0.section, item: $0.item) })
    }
}

extension Directory {
    fileprivate func cell(_ identity: ElementIdentity) -> ElementID? {
        place(of: identity).map { .cell(section: $0.section, item: $0.item) }
    }
}

extension Scene {
    fileprivate var cellsThatRecordsSelect: [ElementID] {
        sections.enumerated().flatMap { section, content -> [ElementID] in
            let items: Items = content.items
            guard items.distinctRecords.contains(where: \.isSelected) else { return [] }
            return (0..<min(items.period, items.count)).filter { items[$0].isSelected }
                .flatMap { stride(from: $0, to: items.count, by: items.period) }
                .map { .cell(section: section, item: $0) }
        }
    }
}
