import Foundation

/// States a stack view's arrangement as constraints, with the priorities that UIKit gives them.
@MainActor
struct StackConstraints {
    private typealias Attribute = NSLayoutConstraint.Attribute

    /// The attributes of one axis.
    private struct Attributes {
        let start: Attribute
        let center: Attribute
        let end: Attribute
        let length: Attribute

        static let horizontal: Self = .init(start: .leading, center: .centerX, end: .trailing, length: .width)
        static let vertical: Self = .init(start: .top, center: .centerY, end: .bottom, length: .height)
    }

    /// Just short of required, so that hiding a view of a fixed size is no conflict.
    private static let hidingPriority: Double = 999.999

    private let stack: UIStackView
    private let node: LayoutNode
    private let builder: SystemBuilder
    private let all: [LayoutNode]
    private let visible: [LayoutNode]
    private let along: Attributes
    private let across: Attributes
    private let isRow: Bool
    private let canvasArea: LayoutArea

    init(_ stack: UIStackView, node: LayoutNode, builder: SystemBuilder) {
        self.stack = stack
        self.node = node
        self.builder = builder
        all = stack.arrangedSubviews.compactMap { $0.superview === stack ? builder.node(for: $0) : nil }
        visible = all.filter { !$0.view.isHidden }
        isRow = stack.axis == .horizontal
        along = isRow ? .horizontal : .vertical
        across = isRow ? .vertical : .horizontal
        canvasArea = stack.isLayoutMarginsRelativeArrangement ? .margins : .alignmentRect
    }

    func add() {
        guard !all.isEmpty else { return }
        distribute()
        collapseHiddenViews()
        align()
        noteSettledLengths()
    }

    private func distribute() {
        guard let first = visible.first, let last = visible.last else {
            return relate(canvas(along.length), .equal, nil, at: Self.hidingPriority)
        }
        relate(first[along.start], .equal, canvas(along.start))
        let distribution: UIStackView.Distribution = stack.distribution
        let spreads: Bool = distribution == .equalSpacing || distribution == .equalCentering
        var gaps: [(before: Operand, after: Operand)] = []
        var spacings: CGFloat = 0
        for index in 1..<visible.count {
            let (before, after, spacing) = gap(from: visible[index - 1], to: visible[index])
            relate(after, spreads ? .greaterThanOrEqual : .equal, before, plus: spacing)
            gaps.append((before, after))
            spacings += spacing
        }
        relate(last[along.end], .equal, canvas(along.end))
        switch distribution {
        case .fill: break
        case .fillEqually: makeLengthsEqual()
        case .fillProportionally: makeLengthsProportional(spacings: spacings)
        case .equalSpacing: makeEqual(gaps) { _ in 1000 }
        case .equalCentering:
            makeEqual(zip(visible, visible.dropFirst()).map { ($0[along.center], $1[along.center]) }) {
                max(50, 150 - Double($0))
            }
        }
        if spreads { relate(canvas(along.length), .equal, nil, at: 49) }
    }

    private func gap(from before: LayoutNode, to after: LayoutNode) -> (Operand, Operand, spacing: CGFloat) {
        let usesBaselines: Bool = !isRow && stack.isBaselineRelativeArrangement
        let end: Attribute = usesBaselines ? .lastBaseline : along.end
        let start: Attribute = usesBaselines ? .firstBaseline : along.start
        var spacing: CGFloat = stack.customSpacing(after: before.view)
        if spacing == UIStackView.spacingUseDefault { spacing = stack.spacing }
        if spacing == UIStackView.spacingUseDefault { spacing = 0 }
        if spacing == UIStackView.spacingUseSystem {
            spacing = SystemSpacing.between(before.view, end, and: after.view, start)
        }
        return (builder.operand(before, end), builder.operand(after, start), spacing)
    }

    private func makeLengthsEqual() {
        for view in visible.dropFirst() { relate(view[along.length], .equal, visible[0][along.length]) }
    }

    /// Each share is weaker than the one before, so the last view takes what the spacing leaves over.
    private func makeLengthsProportional(spacings: CGFloat) {
        let lengths: [CGFloat] = visible.map { max(0, isRow ? $0.intrinsicSize.width : $0.intrinsicSize.height) }
        let total: CGFloat = lengths.reduce(0, +)
        guard total > 0, total + spacings > 0 else { return makeLengthsEqual() }
        for (index, view) in visible.enumerated() {
            relate(
                view[along.length], .equal, canvas(along.length), times: lengths[index] / (total + spacings),
                at: max(751, 999 - Double(index)))
        }
    }

    private func makeEqual(_ distances: [(before: Operand, after: Operand)], priority: (Int) -> Double) {
        for index in distances.indices.dropFirst() {
            builder.add(distances[index].after, times: 1, in: node)
            builder.add(distances[index].before, times: -1, in: node)
            builder.add(distances[0].after, times: -1, in: node)
            builder.add(distances[0].before, times: 1, in: node)
            builder.finish(.equal, priority: priority(index), source: .stack(stack))
        }
    }

    /// A hidden view has no length, and lies in the middle of a gap or at an end.
    private func collapseHiddenViews() {
        var passed: Int = 0
        for view in all {
            guard view.view.isHidden else {
                passed += 1
                continue
            }
            relate(view[along.length], .equal, nil, at: Self.hidingPriority)
            if passed == 0 || passed == visible.count {
                let edge: Attribute = passed == 0 ? along.start : along.end
                relate(view[edge], .equal, canvas(edge), at: Self.hidingPriority)
            } else {
                builder.add(view[along.center], times: 1, in: node)
                builder.add(visible[passed - 1][along.end], times: -0.5, in: node)
                builder.add(visible[passed][along.start], times: -0.5, in: node)
                builder.finish(.equal, priority: Self.hidingPriority, source: .stack(stack))
            }
        }
    }

    private func align() {
        let alignment: UIStackView.Alignment = stack.alignment
        let shared: [Attribute] =
            switch alignment {
            case .fill: [across.start, across.end]
            case .leading: [across.start]
            case .center: [across.center]
            case .trailing: [across.end]
            case .firstBaseline: isRow ? [] : [across.start]
            case .lastBaseline: isRow ? [] : [across.end]
            }
        for view in all {
            for attribute in shared { relate(view[attribute], .equal, canvas(attribute)) }
        }
        guard alignment != .fill else { return }
        if shared.isEmpty { alignBaselines(isFirst: alignment == .firstBaseline) }
        for view in visible {
            if shared != [across.start] { relate(view[across.start], .greaterThanOrEqual, canvas(across.start)) }
            if shared != [across.end] { relate(view[across.end], .lessThanOrEqual, canvas(across.end)) }
        }
        relate(canvas(across.length), .equal, nil, at: 51)
        for view in all { relate(view[across.length], .equal, nil, at: 25) }
    }

    /// In a row that is taller than it needs, first baselines rise and last baselines sink.
    private func alignBaselines(isFirst: Bool) {
        let baselines: [Operand] = all.map { builder.operand($0, isFirst ? .firstBaseline : .lastBaseline) }
        for baseline in baselines.dropFirst() { relate(baseline, .equal, baselines[0]) }
        relate(baselines[0], .equal, canvas(isFirst ? .top : .bottom), at: 24)
    }

    /// At equal priorities UIKit stretches or shrinks the first view, so such a tie is no ambiguity. Views with no
    /// content, and paragraphs side by side, follow no recorded rule.
    private func noteSettledLengths() {
        let hasParagraphs: Bool = isRow && visible.count(where: { $0.view.wrapsToWidth }) > 1
        for view in visible where !(hasParagraphs && view.view.wrapsToWidth) {
            let hasLength: Bool = (isRow ? view.intrinsicSize.width : view.intrinsicSize.height) >= 0
            if hasLength || !view.view.subviews.isEmpty { builder.settledVariables.append(view.length(isRow)) }
        }
    }

    private func canvas(_ attribute: Attribute) -> Operand {
        Operand(node: node, area: canvasArea, attribute: attribute)
    }

    private func relate(
        _ first: Operand, _ relation: NSLayoutConstraint.Relation, _ second: Operand?, times multiplier: CGFloat = 1,
        plus constant: CGFloat = 0, at priority: Double = 1000
    ) {
        builder.relate(
            first, relation, second, times: multiplier, plus: constant, in: node, priority: priority,
            source: .stack(stack))
    }
}
