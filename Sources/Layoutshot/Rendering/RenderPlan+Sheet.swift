import LayoutshotDisplay

extension RenderPlan {
    /// Whether any variant is seen at more than one position.
    var hasManyPositions: Bool { takes.contains { $0.positions.count > 1 } }

    /// Every picture on one page, labelled with what sets it apart.
    func sheet() throws -> DisplayList {
        let axes: [VariantAxis] = options.variants.varyingAxes
        let showsOffsets: Bool = hasManyPositions || !options.offsets.isEmpty || !options.sectionOffsets.isEmpty
        var entries: [Sheet.Entry] = []
        try forEachPicture { take, position, list in
            let variant: String = (axes.isEmpty ? [.device] : axes).map { $0.value(in: take.scene) }.joined(
                separator: " · ")
            let places: [String] =
                ["offset \(position.name)"] + position.sectionNames.map { "\($0.section) \($0.offset)" }
            let detail: String = showsOffsets ? places.joined(separator: " · ") : ""
            entries.append(Sheet.Entry(list, label: variant, detail: detail, isCard: !options.style.bezel))
        }
        let list: DisplayList = Sheet(entries: entries, title: name, columns: sheetColumns).displayList()
        if format == .png { try RunLimits.checkImage(size: list.size, scale: list.scale) }
        return list
    }

    /// A row for each variant, so that equal offsets line up, when that makes a grid of a sensible shape.
    private var sheetColumns: Int? {
        let counts = Set<Int>(takes.map(\.positions.count))
        guard takes.count > 1, counts.count == 1, let count = counts.first, (3...12).contains(count) else { return nil }
        return takes.count <= count ? count : nil
    }
}
