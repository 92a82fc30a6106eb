import Foundation

/// An item or group with its size, and the places of what is inside it.
struct Box {
    let node: GroupNode
    /// From the parent's outer corner, before its own insets.
    var frame: CGRect
    /// The size that its fractions were taken of.
    let reference: CGSize
    /// The number within the row of its first cell.
    let firstCell: Int
    /// Whether it has at least one item. The rest of a last group is solved too, so that it keeps its shape.
    let isPresent: Bool
    var children: [Box] = []
    var generated: [GeneratedItem] = []
}

/// Sizes and places one top group, depth first, taking items as it goes.
struct GroupSolver {
    let context: SectionContext
    /// The axis that top groups follow each other along.
    let runAxis: Axis
    /// The section's container, before its insets.
    let container: CGSize
    let cell: LayoutElement
    let firstItem: Int
    let available: Int
    let measuredBelow: Int

    /// How many cells have been given a place.
    var cellCount: Int = 0
    /// All boxes solved, those that were then found not to fit included.
    private(set) var boxCount: Int = 0

    var hasItemsLeft: Bool { cellCount < available }

    /// - Parameters:
    ///   - node: What to solve.
    ///   - size: Its size before anything is measured.
    ///   - reference: What that size was worked out from.
    ///   - widthLimit: The widest that a cell may size itself.
    mutating func solve(_ node: GroupNode, size: CGSize, reference: CGSize, widthLimit: CGFloat) throws -> Box {
        boxCount += 1
        guard boxCount <= LayoutLimits.slots + LayoutLimits.groupDepth else {
            throw context.check(node.span).tooManySlots
        }
        if max(size.width, size.height) > LayoutLimits.length {
            try context.check(node.span).notNegative(size, "a length")
        }
        var box = Box(
            node: node, frame: CGRect(origin: .zero, size: size), reference: reference, firstCell: cellCount,
            isPresent: hasItemsLeft)
        switch node.kind {
        case .cell:
            if box.isPresent, firstItem + cellCount < measuredBelow { try measure(&box, widthLimit: widthLimit) }
            cellCount += 1
        case .line(let line):
            try arrange(line, in: &box, widthLimit: widthLimit)
        case .generated(let generator, let count, let isCustom):
            if box.isPresent { try generate(with: generator, count: count, isCustom: isCustom, in: &box) }
        }
        return box
    }

    private func measure(_ box: inout Box, widthLimit: CGFloat) throws {
        let node: GroupNode = box.node
        guard node.width.isEstimated || node.height.isEstimated else { return }
        var element: LayoutElement = cell
        element.id.item = firstItem + cellCount
        element.contentItem = element.id.item
        element.frame = box.frame.shrunk(by: node.insets)
        let limit: CGFloat = max(0, widthLimit - node.edgeSpacing.minimum(.horizontal))
        let wanted: CGSize = try context.measure(
            element, width: node.width.isEstimated, height: node.height.isEstimated, widthLimit: limit, at: node.span)
        if node.width.isEstimated { box.frame.size.width = wanted.width }
        if node.height.isEstimated { box.frame.size.height = wanted.height }
    }

    private mutating func generate(with generator: any GroupGenerator, count: Int?, isCustom: Bool, in box: inout Box)
        throws
    {
        let node: GroupNode = box.node
        let check: ValueCheck = context.check(node.span)
        var size: CGSize = box.frame.size
        // UIKit tells a top custom group's provider a size that ignores the section's insets.
        if isCustom, boxCount == 1 { size = node.size(in: container, grid: context.grid) }
        let itemCount: Int = isCustom ? context.itemCount : min(count ?? .max, available - cellCount)
        var group: GeneratedGroup
        if let known = node.customFrames, known.size == size {
            group = known.group
        } else {
            let input: GeneratorInput = input(for: node, size: size, itemCount: itemCount, isCustom: isCustom)
            group = try context.locating(at: node.span) { try generator.generate(input) }
            try check.validate(group, isCustom: isCustom)
            if isCustom { node.customFrames = (size, group) }
        }
        let taken: Int = min(group.items.count, available - cellCount, isCustom ? .max : itemCount)
        if taken < group.items.count { group.items.removeSubrange(taken...) }
        box.generated = group.items
        if let extent = group.extent {
            box.frame.size[runAxis] = extent
            if firstItem == 0, !node[runAxis].isEstimated, node[runAxis] != .fraction(1, of: runAxis) {
                context.warn(
                    .noEffect, "the group's \(runAxis.lengthName) has no effect, as its items decide it",
                    hint: "remove it, or make it estimated", at: node.span)
            }
        }
        cellCount += taken
    }

    private func input(for node: GroupNode, size: CGSize, itemCount: Int, isCustom: Bool) -> GeneratorInput {
        let first: Int = isCustom ? 0 : firstItem + cellCount
        return GeneratorInput(
            size: size, contentInsets: node.insets, scrollDirection: runAxis, itemCount: itemCount,
            traits: context.layout.traits
        ) { [context] field in
            try context.layout.content.numbers(field, inSection: context.index).map { values in
                { try values(first + $0) }
            }
        } preferredHeight: { [context, cell] index, estimate in
            var element: LayoutElement = cell
            element.id.item = first + index
            element.contentItem = element.id.item
            element.frame = CGRect(origin: .zero, size: estimate)
            return try context.measure(element, width: false, height: true, widthLimit: estimate.width, at: node.span)
                .height
        }
    }
}

extension ValueCheck {
    fileprivate func validate(_ group: GeneratedGroup, isCustom: Bool) throws {
        guard !group.items.isEmpty else { throw holdsNothing }
        guard !isCustom || group.items.count <= LayoutLimits.slots else { throw tooManySlots }
        let farthest: CGFloat = LayoutLimits.length * 1e6
        for (index, item) in group.items.enumerated() {
            let origin = item.frame.origin
            let size = item.frame.size
            guard abs(origin.x) <= farthest, abs(origin.y) <= farthest, size.width >= 0, size.height >= 0,
                max(size.width, size.height) <= LayoutLimits.length, item.rotation.isFinite
            else {
                throw failure(
                    "frame \(index) of a group is [\(item.frame.parts.map(\.text).joined(separator: ", "))]",
                    hint: "frames and rotations must be finite, and sizes from 0 to the limit of 1000000000")
            }
            try zIndex(item.zIndex)
        }
        guard (0...farthest).contains(group.extent ?? 0) else {
            throw failure(
                "a generated group's extent is \((group.extent ?? 0).text)", hint: "it must be finite, and 0 or more")
        }
    }
}
