import Foundation

/// Turns a section's group into nodes, and learns on the way what parts its rows have and why they vary.
struct GroupCompiler {
    let context: SectionContext
    var kinds: KindRegister
    private(set) var parts: [LayoutElement]
    private(set) var variation: RowVariation = .uniform
    private var nodeCount: Int = 0

    init(context: SectionContext, kinds: KindRegister) {
        self.context = context
        self.kinds = kinds
        parts = [LayoutElement(.cell(section: context.index, item: 0), frame: .zero)]
    }

    mutating func compile(top group: LayoutItem) throws -> GroupNode {
        if case .cell = group.arrangement {
            throw context.check(group.span).failure(
                "its group is a plain item", hint: "make it a horizontal, vertical, custom or generated group")
        }
        return try compile(group, inheriting: (nil, nil), depth: 1)
    }

    private typealias Dimensions = (width: LayoutDimension?, height: LayoutDimension?)

    private mutating func compile(_ item: LayoutItem, inheriting parent: Dimensions, depth: Int) throws -> GroupNode {
        let check: ValueCheck = context.check(item.span)
        nodeCount += 1
        guard nodeCount <= LayoutLimits.slots, depth <= LayoutLimits.groupDepth else { throw check.tooManySlots }
        let width: LayoutDimension = item.width ?? parent.width ?? .fractionalWidth(1)
        let height: LayoutDimension = item.height ?? parent.height ?? .fractionalHeight(1)
        try context.checkDimensions(width: width, height: height, at: item.span)
        try check.finite(item.contentInsets, "an inset")
        for axis in Axis.allCases {
            try check.finite(item.edgeSpacing.start(axis).minimum, "edgeSpacing")
            try check.finite(item.edgeSpacing.end(axis).minimum, "edgeSpacing")
        }
        var insets: Insets = item.contentInsets
        let kind: GroupNode.Kind
        switch item.arrangement {
        case .cell:
            kind = .cell
            insets = context.effective(insets, width: width, height: height, at: item.span)
            if width.isEstimated || height.isEstimated { noteSelfSizing() }
        case .line(let axis, let subitems, let spacing):
            try check.finite(spacing.minimum, "interItemSpacing")
            let estimates: Dimensions = (width.isEstimated ? width : nil, height.isEstimated ? height : nil)
            kind = .line(
                try line(along: axis, subitems, spacing: spacing, estimates: estimates, depth: depth, check: check))
            insets = context.effective(insets, width: width, height: height, at: item.span)
        case .custom(let generator):
            kind = .generated(generator, count: nil, isCustom: true)
        case .generated(let generator, let count):
            if let count, count < 1 { throw check.failure("a group's count is \(count)", hint: "use 1 or more") }
            kind = .generated(generator, count: count, isCustom: false)
            variation = .byItem
        }
        return GroupNode(
            width: width, height: height, insets: insets, edgeSpacing: item.edgeSpacing,
            badges: try item.supplementaryItems.map { try badge($0) }, kind: kind, span: item.span)
    }

    private mutating func line(
        along axis: Axis, _ subitems: Subitems, spacing: Spacing, estimates: Dimensions, depth: Int, check: ValueCheck
    ) throws -> GroupNode.Line {
        var items: [LayoutItem] = subitems.items
        guard !items.isEmpty else { throw check.holdsNothing }
        let fill: GroupNode.Line.Fill
        switch subitems {
        case .cycling:
            fill = .cycling
        case .dividing(let item, let count):
            fill = .dividing(count)
            try check.notNegative(item[axis]?.value ?? 1, "a \(axis.lengthName)")
            if axis == .horizontal {
                items[0].width = .fractionalWidth(1)
            } else {
                items[0].height = .fractionalHeight(1)
            }
            if item.edgeSpacing.minimum(axis) != 0 {
                context.noteUnverified("edgeSpacing with 'subitem' and 'count'", at: check.span)
            }
        case .repeating(_, let count):
            fill = .repeating(count)
        }
        let children: [GroupNode] = try items.map { try compile($0, inheriting: estimates, depth: depth + 1) }
        context.warnOfIdleEstimates(estimates, along: axis, subitems, children: children, at: check.span)
        return GroupNode.Line(axis: axis, fill: fill, spacing: spacing, children: children)
    }

    private mutating func badge(_ item: SupplementaryItem) throws -> (item: SupplementaryItem, part: Int) {
        let check: ValueCheck = context.check(item.span)
        try kinds.add(item.elementKind, at: item.span)
        try context.checkDimensions(width: item.width, height: item.height, at: item.span)
        try check.finite(item.contentInsets, "an inset")
        try check.finite(item.containerAnchor.offset, "an anchor's offset")
        try check.finite(item.itemAnchor?.offset ?? .zero, "an anchor's offset")
        try check.zIndex(item.zIndex)
        if item.width.isEstimated || item.height.isEstimated { noteSelfSizing() }
        var part = LayoutElement(
            .supplementary(item.elementKind, section: context.index), frame: .zero, zIndex: item.zIndex)
        part.template = item.template
        part.role = .badge
        parts.append(part)
        var effective: SupplementaryItem = item
        effective.contentInsets = context.effective(
            item.contentInsets, width: item.width, height: item.height, at: item.span)
        return (effective, parts.count - 1)
    }

    private mutating func noteSelfSizing() {
        if variation == .uniform { variation = .measured }
    }
}

extension ValueCheck {
    var tooManySlots: LayoutshotError {
        failure(
            "a group or line is beyond the limit of \(LayoutLimits.slots) slots, nested \(LayoutLimits.groupDepth) deep",
            hint: "use larger items or a smaller count; a section repeats its group for as long as it has items",
            rule: .limit)
    }

    var holdsNothing: LayoutshotError {
        failure("a group holds nothing", hint: "give it at least one subitem or frame")
    }
}
