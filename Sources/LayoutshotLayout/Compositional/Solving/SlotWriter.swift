import Foundation

/// Flattens a solved group into slots: applies insets, anchors badges, and leaves out what has no item.
struct SlotWriter {
    private let context: SectionContext
    private let parts: [LayoutElement]
    private let axis: Axis
    private let firstItem: Int
    private let measuredBelow: Int

    private(set) var slots: [Slot] = []
    private(set) var counts: [Int]
    private(set) var guides: [LayoutGuide] = []
    /// Along the run, where the last cell ends, and where it would if the group were full.
    private var presentEnd: CGFloat = 0
    private var fullEnd: CGFloat = 0

    init(context: SectionContext, parts: [LayoutElement], axis: Axis, firstItem: Int, measuredBelow: Int) {
        self.context = context
        self.parts = parts
        self.axis = axis
        self.firstItem = firstItem
        self.measuredBelow = measuredBelow
        counts = Array(repeating: 0, count: parts.count)
    }

    /// How much of the run the missing cells would have taken.
    var unusedLength: CGFloat { fullEnd - presentEnd }

    mutating func write(_ box: Box, at origin: CGPoint, depth: Int) throws {
        let frame: CGRect = box.frame.moved(by: origin)
        let inner: CGRect = frame.shrunk(by: box.node.insets)
        switch box.node.kind {
        case .cell:
            noteEnd(of: frame, isPresent: box.isPresent)
            guard box.isPresent else { return }
            slots.append(Slot(cell: box.firstCell, frame: inner))
            counts[0] += 1
            return try writeBadges(of: box, on: inner, reference: inner.size, owner: box.firstCell)
        case .line(let line):
            writeGuide(of: box, frame: frame, depth: depth, line: line)
            for child in box.children { try write(child, at: frame.origin, depth: depth + 1) }
        case .generated:
            noteEnd(of: frame, isPresent: box.isPresent)
            writeGuide(of: box, frame: frame, depth: depth, line: nil)
            writeGeneratedCells(of: box, at: frame.origin)
        }
        if box.isPresent { try writeBadges(of: box, on: inner, reference: box.reference, owner: nil) }
    }

    private mutating func noteEnd(of frame: CGRect, isPresent: Bool) {
        fullEnd = max(fullEnd, frame.end(axis))
        if isPresent { presentEnd = max(presentEnd, frame.end(axis)) }
    }

    private mutating func writeGeneratedCells(of box: Box, at origin: CGPoint) {
        slots.reserveCapacity(slots.count + box.generated.count)
        for (index, item) in box.generated.enumerated() {
            var slot = Slot(cell: box.firstCell + index, frame: item.frame.moved(by: origin))
            slot.zIndex = item.zIndex
            slot.rotation = item.rotation
            slots.append(slot)
        }
        counts[0] += box.generated.count
    }

    private mutating func writeGuide(of box: Box, frame: CGRect, depth: Int, line: GroupNode.Line?) {
        guard box.isPresent else { return }
        guides.append(
            LayoutGuide(
                section: context.index, depth: depth, frame: frame, insets: box.node.insets, innerFrame: frame,
                axis: line?.axis, spacing: line?.spacing.minimum ?? 0, span: box.node.span))
    }

    private mutating func writeBadges(of box: Box, on host: CGRect, reference: CGSize, owner: Int?) throws {
        for (badge, part) in box.node.badges {
            var size = CGSize(
                width: badge.width.length(in: reference, grid: context.grid),
                height: badge.height.length(in: reference, grid: context.grid))
            if badge.width.isEstimated || badge.height.isEstimated, firstItem + box.firstCell < measuredBelow {
                var element: LayoutElement = parts[part]
                element.contentItem = owner.map { firstItem + $0 }
                element.id.item = firstItem + box.firstCell
                element.frame = CGRect(origin: .zero, size: size).shrunk(by: badge.contentInsets)
                let wanted: CGSize = try context.measure(
                    element, width: badge.width.isEstimated, height: badge.height.isEstimated,
                    widthLimit: context.layout.container.size.width, at: badge.span)
                if badge.width.isEstimated { size.width = wanted.width }
                if badge.height.isEstimated { size.height = wanted.height }
            }
            let frame: CGRect = badge.frame(size: size, on: host).shrunk(by: badge.contentInsets)
            slots.append(Slot(frame: frame, part: Int32(part), ordinal: Int32(counts[part]), owner: Int32(owner ?? -1)))
            counts[part] += 1
        }
        guard slots.count - counts[0] <= LayoutLimits.slots else { throw context.check(box.node.span).tooManySlots }
    }
}
