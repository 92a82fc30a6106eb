import Foundation
import LayoutshotAutoLayout
import LayoutshotLayout

extension SolvedTree {
    func isAmbiguous(_ view: UIView) -> Bool {
        guard let node = builder.nodes.first(where: { $0.view === view && $0.guide == nil }) else { return false }
        var alternatives: Alternatives = solution.alternatives
        return [node.position(true), node.position(false), node.length(true), node.length(false)].contains {
            alternatives.spread(of: [Term($0)]) > 1e-6
        }
    }

    /// Names the views that would look different in another solution that is just as good.
    func reportAmbiguity() {
        let root: LayoutNode = builder.nodes[0]
        guard solution.alternatives.mayDiffer, !root.frame.isEmpty else { return }
        var alternatives: Alternatives = solution.alternatives
        for variable in builder.settledVariables { alternatives.hold(variable, at: solution.values[variable]) }
        guard alternatives.mayDiffer else { return }
        for node in builder.nodes.dropFirst() where node.guide == nil {
            let loose: [String] = [true, false].compactMap { looseness(of: node, $0, in: &alternatives) }
            guard !loose.isEmpty, draws(node, in: &alternatives) else { continue }
            node.view.warnOfConstraints(
                .ambiguousLayout,
                "constraints do not settle the \(loose.joined(separator: " or the ")) of \(node.debugName) in "
                    + "\(root.debugName), so a phone may place it differently",
                hint: "add a constraint, or give one of the views that compete a different hugging or compression "
                    + "resistance priority", solving: root.view)
        }
    }

    /// What is open along one axis, if it would move what the view draws by more than a pixel.
    private func looseness(of node: LayoutNode, _ isHorizontal: Bool, in alternatives: inout Alternatives) -> String? {
        let isLengthLoose: Bool = alternatives.spread(of: [Term(node.length(isHorizontal))]) * scale > 1
        let anchor: CGFloat? = isLengthLoose ? textAnchor(of: node, isHorizontal) : 0
        var terms: [Term] = [Term(node.length(isHorizontal), times: anchor ?? 0)]
        var step: LayoutNode? = node
        while let current = step {
            terms.append(Term(current.position(isHorizontal)))
            step = current.parent
        }
        guard anchor == nil || alternatives.spread(of: terms) * scale > 1 else { return nil }
        if isLengthLoose { return isHorizontal ? "width" : "height" }
        return isHorizontal ? "horizontal position" : "vertical position"
    }

    /// For bare text with room to spare, the fraction of the length that the text stays at. Nil if the length shows.
    private func textAnchor(of node: LayoutNode, _ isHorizontal: Bool) -> CGFloat? {
        guard let label = node.view as? UILabel, !Self.hasFill(label) else { return nil }
        let size: CGSize = exactSize(of: node)
        let spare: CGFloat =
            isHorizontal ? size.width - node.intrinsicSize.width : size.height - node.intrinsicSize.height
        guard spare * scale > -1 else { return nil }
        guard isHorizontal else { return 0.5 }
        switch label.textAlignment {
        case .left: return 0
        case .center: return 0.5
        case .right: return 1
        default: return node.isRightToLeft ? 1 : 0
        }
    }

    /// A container that draws nothing is left out: its subviews are judged themselves.
    private func draws(_ node: LayoutNode, in alternatives: inout Alternatives) -> Bool {
        let view: UIView = node.view
        guard sequence(first: view, next: \.superview).allSatisfy({ !$0.isHidden && $0.alpha > 0 }) else {
            return false
        }
        let isCollapsed: Bool = [true, false].contains {
            solution.values[node.length($0)] * scale < 0.5 && alternatives.spread(of: [Term(node.length($0))]) == 0
        }
        if isCollapsed { return false }
        if Self.hasFill(view) || (node.intrinsicSize.width > 0 && node.intrinsicSize.height > 0) { return true }
        return !node.frame.isEmpty && view.subviews.contains { $0.autoLayout.keepsFrame && !$0.isHidden }
    }

    private static func hasFill(_ view: UIView) -> Bool {
        view.backing.borderWidth > 0 || view.backgroundColor.map { view.resolve($0).alpha > 0 } == true
    }
}
