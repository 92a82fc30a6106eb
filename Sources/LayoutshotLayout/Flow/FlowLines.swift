import Foundation

/// The lines of a flow section. Written for vertical scrolling: an item's breadth is its size across the scroll axis.
struct FlowLines: RowSource {
    let parts: [LayoutElement]
    /// `minimumInteritemSpacing`.
    let spacing: CGFloat

    let sizes: FlowItemSizes
    let axis: Axis
    /// The breadth of a line.
    let room: CGFloat
    let context: SectionContext

    var variation: RowVariation { sizes.variation }

    init(sizes: FlowItemSizes, axis: Axis, room: CGFloat, spacing: CGFloat, context: SectionContext) throws {
        try context.check().finite(spacing, "minimumInteritemSpacing")
        self.sizes = sizes
        self.axis = axis
        self.room = room
        self.spacing = spacing
        self.context = context
        parts = [LayoutElement(.cell(section: context.index, item: 0), frame: .zero)]
    }

    /// Whether this is a sideways row, one item deep, of differing widths: UIKit spaces that as the items of a line.
    func isRowOfMixedWidths() throws -> Bool {
        guard axis == .horizontal, !sizes.isUniform else { return false }
        let first: CGSize = try sizes.size(ofItem: 0)
        guard isAlone(first) else { return false }
        guard variation == .byItem else { return true }
        return try (0..<context.itemCount).allSatisfy { try sizes.size(ofItem: $0).height == first.height }
    }

    func row(first: Int, available: Int, measuredBelow: Int) throws -> Row {
        // Equal items keep the columns of a full line, however few are left.
        let line: [CGSize] = try fill(
            first: first, limit: sizes.isUniform ? .max : available, measuredBelow: measuredBelow)
        let (start, gap) = justify(line, isLast: line.count >= available)
        let length: CGFloat = line.reduce(0) { max($0, $1[axis]) }
        var slots: [Slot] = []
        slots.reserveCapacity(line.count)
        var position: CGFloat = start
        for size in line.prefix(available) {
            let origin = CGPoint(along: axis, (length - size[axis]) / 2, across: position)
            slots.append(Slot(cell: slots.count, frame: CGRect(origin: origin, size: size)))
            position += size[axis.cross] + gap
        }
        let frame = CGRect(origin: .zero, size: CGSize(along: axis, length, across: room))
        let guide = LayoutGuide(
            section: context.index, depth: 1, frame: frame, insets: .zero, innerFrame: frame, axis: axis.cross,
            spacing: spacing, span: context.span)
        return Row(axis: axis, slots: slots, counts: [slots.count], size: frame.size, guides: [guide])
    }

    /// Takes items while they fit at the minimum spacing; always at least one.
    ///
    /// There is no slack: in UIKit a sum that passes the room by one floating-point error does not fit.
    private func fill(first: Int, limit: Int, measuredBelow: Int) throws -> [CGSize] {
        var line: [CGSize] = []
        var used: CGFloat = -spacing
        while line.count < limit {
            let size: CGSize = try size(ofItem: first + line.count, measuredBelow: measuredBelow)
            used += spacing + size[axis.cross]
            if used > room, !line.isEmpty {
                warnOfNearMiss(after: line, next: size, excess: used - room)
                break
            }
            guard line.count < LayoutLimits.slots else { throw context.check().tooManySlots }
            line.append(size)
        }
        return line
    }

    /// Where the first item starts, and the gap after each.
    private func justify(_ line: [CGSize], isLast: Bool) -> (start: CGFloat, gap: CGFloat) {
        let spare: CGFloat = line.reduce(room) { $0 - $1[axis.cross] }
        if spare < -PixelGrid.hair, line.count == 1 { warnOfOversizedItem() }
        if isLast, !sizes.isUniform, !(line.count == 1 && isAlone(line[0])) { return (0, spacing) }
        return line.count == 1 ? (spare / 2, 0) : (0, spare / CGFloat(line.count - 1))
    }

    /// Whether a line has no room for two items of this size.
    private func isAlone(_ size: CGSize) -> Bool { 2 * size[axis.cross] + spacing > room }

    private func size(ofItem item: Int, measuredBelow: Int) throws -> CGSize {
        let size: CGSize = try sizes.size(ofItem: sizes.isUniform ? 0 : item)
        guard sizes.sizesItself, item < measuredBelow else { return size }
        let cell = LayoutElement(
            .cell(section: context.index, item: item), frame: CGRect(origin: .zero, size: size))
        let widthLimit: CGFloat = axis == .vertical ? room : context.layout.container.size.width
        return try context.measure(cell, width: true, height: true, widthLimit: widthLimit, at: nil)
    }
}
