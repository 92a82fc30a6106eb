import Foundation
import LayoutshotAutoLayout

// Turns attributes into sums of variables. Positions are in the coordinates of `container`, which holds the constraint.
extension SystemBuilder {
    func add(_ constraint: NSLayoutConstraint, in container: LayoutNode) {
        guard var first = operand(constraint.firstItem, constraint.firstAttribute) else { return }
        var second: Operand? = operand(constraint.secondItem, constraint.secondAttribute)
        guard second != nil || constraint.secondAttribute == .notAnAttribute else { return }
        if container.scrollView != nil, second != nil, first.node !== second?.node {
            referToContent(&first, constraint.firstItem, of: container)
            second = second.map {
                var operand: Operand = $0
                referToContent(&operand, constraint.secondItem, of: container)
                return operand
            }
        }
        var offset: CGFloat = constraint.constant
        if constraint.systemSpacings != 0 {
            let spacing: CGFloat = SystemSpacing.between(
                constraint.secondItem as? UIView, constraint.secondAttribute, and: constraint.firstItem as? UIView,
                constraint.firstAttribute)
            offset += (spacing - SystemSpacing.betweenEdges) * constraint.systemSpacings
        }
        let priority = Double(constraint.priority.rawValue)
        guard constraint.firstOrigin != nil || constraint.secondOrigin != nil else {
            return relate(
                first, constraint.relation, second, times: constraint.multiplier, plus: offset, in: container,
                priority: priority, source: .constraint(constraint))
        }
        let firstOrigin: Operand? = constraint.firstOrigin.flatMap { operand($0.item, $0.attribute) }
        let secondOrigin: Operand? = constraint.secondOrigin.flatMap { operand($0.item, $0.attribute) }
        addLength(from: firstOrigin, to: first, times: 1, in: container)
        if let second { addLength(from: secondOrigin, to: second, times: -constraint.multiplier, in: container) }
        constant -= offset
        finish(constraint.relation, priority: priority, source: .constraint(constraint))
    }

    /// States `first == second * multiplier + offset`, or an inequality.
    func relate(
        _ first: Operand, _ relation: NSLayoutConstraint.Relation, _ second: Operand?, times multiplier: CGFloat = 1,
        plus offset: CGFloat = 0, in container: LayoutNode, priority: Double, source: ConstraintSource
    ) {
        let isDirectional: Bool = first.attribute.isDirectional || second?.attribute.isDirectional == true
        // In right to left, leading and trailing are measured leftwards from the container's right edge.
        let isMirrored: Bool = isDirectional && container.isRightToLeft
        let sign: CGFloat = isMirrored ? -1 : 1
        add(first, times: sign, in: container)
        if let second { add(second, times: -sign * multiplier, in: container) }
        if isMirrored { system.addTerm(container.length(true), times: 1 - multiplier) }
        constant -= offset
        finish(relation, priority: priority, source: source)
    }

    /// Completes the constraint whose terms have been added.
    func finish(_ relation: NSLayoutConstraint.Relation, priority: Double = 1000, source: ConstraintSource) {
        let solverRelation: LinearSystem.Relation =
            switch relation {
            case .lessThanOrEqual: .atMost
            case .equal: .equal
            case .greaterThanOrEqual: .atLeast
            }
        if constant > Self.longestLength { constant = Self.longestLength }
        if constant < -Self.longestLength { constant = -Self.longestLength }
        system.addConstraint(constant: constant, solverRelation, priority: priority)
        sources.append(source)
        constant = 0
    }

    /// A baseline is that of the view that holds the text, which may lie deeper.
    func operand(_ node: LayoutNode, _ attribute: NSLayoutConstraint.Attribute) -> Operand {
        switch attribute {
        case .firstBaseline, .lastBaseline:
            let text: UIView = node.view.autoLayout.baselineView(isFirst: attribute == .firstBaseline)
            return (self.node(for: text) ?? node)[attribute]
        default:
            let plain: NSLayoutConstraint.Attribute = attribute.withoutMargin
            return Operand(
                node: node, area: plain.rawValue == attribute.rawValue ? .alignmentRect : .margins, attribute: plain)
        }
    }

    func add(_ operand: Operand, times factor: CGFloat, in container: LayoutNode) {
        let node: LayoutNode = operand.node
        let isHorizontal: Bool = operand.attribute.isHorizontal
        let insets: UIEdgeInsets = insets(of: operand.area, in: node)
        let before: CGFloat = isHorizontal ? insets.left : insets.top
        let both: CGFloat = before + (isHorizontal ? insets.right : insets.bottom)
        let length: Int =
            operand.area == .scrollContent
            ? contentVariable(of: node) + (isHorizontal ? 0 : 1) : node.length(isHorizontal)
        let (fraction, offset) = place(of: operand, in: container)
        if fraction != 0 { system.addTerm(length, times: factor * fraction) }
        constant += factor * (offset - fraction * both)
        if operand.attribute.isLength { return }
        constant += factor * before
        // A scroll view's own coordinates are its content's. Its guides stay with the part that shows.
        var isInContent: Bool = operand.area == .scrollContent
        var step: LayoutNode = node
        while step !== container, let parent = step.parent {
            if isInContent { constant -= factor * scrollOffset(of: step, isHorizontal) }
            system.addTerm(step.position(isHorizontal), times: factor)
            isInContent = true
            step = parent
        }
        if !isInContent, operand.area != .alignmentRect { constant += factor * scrollOffset(of: node, isHorizontal) }
    }

    /// An attribute is a fraction of its rectangle's length, plus an offset.
    private func place(of operand: Operand, in container: LayoutNode) -> (fraction: CGFloat, offset: CGFloat) {
        switch operand.attribute {
        case .leading: return (container.isRightToLeft ? 1 : 0, 0)
        case .trailing: return (container.isRightToLeft ? 0 : 1, 0)
        case .right, .bottom, .width, .height: return (1, 0)
        case .centerX, .centerY: return (0.5, 0)
        case .firstBaseline, .lastBaseline:
            return baseline(of: operand.node, isFirst: operand.attribute == .firstBaseline)
        default: return (0, 0)
        }
    }

    /// Text that is centred moves as its view grows, so the baseline is read at two heights.
    private func baseline(of node: LayoutNode, isFirst: Bool) -> (fraction: CGFloat, offset: CGFloat) {
        guard node.guide == nil else { return (isFirst ? 0 : 1, 0) }
        let natural: CGSize = node.keepsFrame ? node.view.bounds.size : node.intrinsicSize
        let size = CGSize(width: max(0, natural.width), height: max(0, natural.height))
        let step: CGFloat = 64
        let low: (first: CGFloat, last: CGFloat) = node.view.baselines(at: size)
        let high: (first: CGFloat, last: CGFloat) = node.view.baselines(
            at: CGSize(width: size.width, height: size.height + step))
        let fraction: CGFloat = (isFirst ? high.first - low.first : high.last - low.last) / step
        return (fraction, (isFirst ? low.first : low.last) - fraction * size.height)
    }

    private func operand(_ item: AnyObject?, _ attribute: NSLayoutConstraint.Attribute) -> Operand? {
        if let view = item as? UIView { return node(for: view).map { operand($0, attribute) } }
        guard let guide = item as? UILayoutGuide else { return nil }
        guard let area = guide.area else { return node(for: guide)?[attribute.withoutMargin] }
        guard let owner = guide.owningView.flatMap(node) else { return nil }
        if area == .scrollContent { open(owner) }
        return Operand(node: owner, area: area, attribute: attribute.withoutMargin)
    }

    /// To the views inside a scroll view, its edges are its content's. Its size and centre stay its frame's.
    private func referToContent(_ operand: inout Operand, _ item: AnyObject?, of scrollNode: LayoutNode) {
        guard item === scrollNode.view, operand.area == .alignmentRect, !operand.attribute.isLength else { return }
        if operand.attribute != .centerX, operand.attribute != .centerY { operand.area = .scrollContent }
    }

    private func addLength(from origin: Operand?, to end: Operand, times factor: CGFloat, in container: LayoutNode) {
        guard let origin else { return add(end, times: factor, in: container) }
        let isMirrored: Bool =
            (origin.attribute.isDirectional || end.attribute.isDirectional) && container.isRightToLeft
        add(end, times: isMirrored ? -factor : factor, in: container)
        add(origin, times: isMirrored ? factor : -factor, in: container)
    }

    private func insets(of area: LayoutArea, in node: LayoutNode) -> UIEdgeInsets {
        if case .alignmentRect = area { return node.alignmentInsets }
        if let used = node.insets.first(where: { $0.area == area }) { return used.value }
        let value: UIEdgeInsets =
            knownInsets[ObjectIdentifier(node.view)]?.first { $0.area == area }?.value ?? area.insets(in: node.view)
        node.insets.append((area, value))
        return value
    }

    private func contentVariable(of node: LayoutNode) -> Int {
        if let variable = node.contentVariable { return variable }
        let variable: Int = system.addVariable(isNonNegative: true)
        _ = system.addVariable(isNonNegative: true)
        node.contentVariable = variable
        return variable
    }

    private func scrollOffset(of node: LayoutNode, _ isHorizontal: Bool) -> CGFloat {
        guard let origin = node.scrollView?.bounds.origin else { return 0 }
        return isHorizontal ? origin.x : origin.y
    }

}
