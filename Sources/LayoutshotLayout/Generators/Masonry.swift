import Foundation

/// Columns of equal width. Each item goes below the last one in the shortest column, the first on a tie.
///
/// Without an `itemHeight`, an item's shape is its `aspectRatio` field, width over height, or else a square. The group
/// is as long as its longest column. When the section scrolls sideways, the columns are rows.
public struct Masonry: GroupGenerator, Hashable {
    /// How many columns.
    public var columns: GroupCount
    /// Between columns and between the items of a column, in points.
    public var spacing: CGFloat
    /// Added to each item's height, for a caption, in points.
    public var extraHeight: CGFloat
    /// Each item's height, in place of its `aspectRatio`. With an estimate, every cell sizes itself from its template.
    public var itemHeight: LayoutDimension?

    /// Creates a masonry generator.
    public init(columns: GroupCount = 2, spacing: CGFloat = 0, extraHeight: CGFloat = 0) {
        self.columns = columns
        self.spacing = spacing
        self.extraHeight = extraHeight
    }

    /// Creates a masonry generator whose cells size themselves when `itemHeight` is estimated.
    public init(columns: GroupCount = 2, spacing: CGFloat = 0, itemHeight: LayoutDimension) {
        self.init(columns: columns, spacing: spacing)
        self.itemHeight = itemHeight
    }

    public func generate(_ input: GeneratorInput) throws -> GeneratedGroup {
        try ValueCheck().notNegative(spacing, "a masonry group's spacing")
        try ValueCheck().notNegative(extraHeight, "extraHeight")
        let axis: Axis = input.scrollDirection
        let bounds: CGRect = input.bounds
        let count: Int = try columns.resolved(in: bounds.size[axis.cross], spacing: spacing)
        let breadth: CGFloat = try columnBreadth(count: count, in: bounds.size[axis.cross], axis: axis)
        let lengthOfItem: (Int) throws -> CGFloat = try itemLengths(breadth: breadth, input: input)
        var shortest = ColumnHeap(count: count, start: bounds.start(axis))
        var end: CGFloat = bounds.start(axis)
        var items: [GeneratedItem] = []
        items.reserveCapacity(input.itemCount)
        for index in 0..<input.itemCount {
            let length: CGFloat = try lengthOfItem(index)
            let (column, start) = shortest.take(length: length + spacing)
            let side: CGFloat = bounds.start(axis.cross) + CGFloat(column) * (breadth + spacing)
            let size = CGSize(along: axis, length, across: breadth)
            items.append(GeneratedItem(frame: CGRect(origin: CGPoint(along: axis, start, across: side), size: size)))
            end = max(end, start + length)
        }
        return GeneratedGroup(items: items, extent: end + input.contentInsets.end(axis))
    }

    /// Gives each item's length along the scroll axis.
    private func itemLengths(breadth: CGFloat, input: GeneratorInput) throws -> (Int) throws -> CGFloat {
        let isVertical: Bool = input.scrollDirection == .vertical
        guard let itemHeight else {
            let aspectRatio: (Int) throws -> Double? = try input.numbers("aspectRatio")
            return { index in
                let ratio = CGFloat(try aspectRatio(index) ?? 1)
                if !(ratio > 0) { try ValueCheck().positive(ratio, "the aspectRatio of item \(index)") }
                return isVertical ? breadth / ratio + extraHeight : (breadth - extraHeight) * ratio
            }
        }
        try ValueCheck().notNegative(itemHeight.value, "itemHeight")
        guard isVertical, !itemHeight.isUniform else {
            throw ValueCheck().failure(
                isVertical
                    ? "a masonry group's itemHeight cannot be uniformAcrossSiblings"
                    : "a masonry group that scrolls sideways cannot have an itemHeight, as its rows decide that",
                hint: isVertical ? "use estimated, or a horizontal group" : "remove it, and give items an aspectRatio")
        }
        let column = CGSize(width: breadth, height: input.bounds.height)
        let size = CGSize(
            width: breadth, height: itemHeight.length(in: column, grid: PixelGrid(scale: input.traits.scale)))
        return { try (itemHeight.isEstimated ? input.preferredHeight($0, size) : size.height) + extraHeight }
    }

    private func columnBreadth(count: Int, in room: CGFloat, axis: Axis) throws -> CGFloat {
        let breadth: CGFloat = (room - CGFloat(count - 1) * spacing) / CGFloat(count)
        guard breadth > (axis == .vertical ? 0 : extraHeight) else {
            throw LayoutshotError(
                .noRoom, "there is no room for \(count) columns \(spacing.text) apart in \(room.text) pt",
                hint: "use fewer columns or less spacing")
        }
        return breadth
    }
}

/// The columns ordered by where they end, so that the shortest is found in O(log columns).
private struct ColumnHeap {
    private var columns: [(end: CGFloat, index: Int)]

    init(count: Int, start: CGFloat) {
        columns = (0..<count).map { (start, $0) }
    }

    /// Returns the shortest column with its end, and lengthens it.
    mutating func take(length: CGFloat) -> (column: Int, start: CGFloat) {
        let (start, index) = columns[0]
        columns[0].end += length
        var parent: Int = 0
        while 2 * parent + 1 < columns.count {
            let left: Int = 2 * parent + 1
            let child: Int = left + 1 < columns.count && precedes(left + 1, left) ? left + 1 : left
            guard precedes(child, parent) else { break }
            columns.swapAt(child, parent)
            parent = child
        }
        return (index, start)
    }

    private func precedes(_ first: Int, _ second: Int) -> Bool {
        let gap: CGFloat = columns[first].end - columns[second].end
        return abs(gap) > PixelGrid.hair ? gap < 0 : columns[first].index < columns[second].index
    }
}
