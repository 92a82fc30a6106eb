import Foundation
import LayoutshotAutoLayout
import LayoutshotLayout

extension SolvedTree {
    /// The most constraints that one warning lists.
    private static let longestList: Int = 12

    /// A root that has no size yet will be solved again, and a miss of under a pixel is the rounding of a fitted size.
    func reportConflicts() {
        let root: LayoutNode = builder.nodes[0]
        guard !solution.conflicts.isEmpty, !(root.keepsFrame && root.frame.isEmpty) else { return }
        for conflict in solution.conflicts where conflict.shortfall * scale >= 1 {
            let sources: [ConstraintSource] = conflict.constraints.map { builder.sources[$0] }
            var seen: Set<String> = []
            var lines: [String] = sources.map(\.summary).filter { seen.insert($0).inserted }
            lines += builder.nodes.flatMap { node in
                [true, false].filter { conflict.nonNegativeVariables.contains(node.length($0)) }
                    .map { "\(node.debugName).\($0 ? "width" : "height") >= 0" }
            }
            if lines.count > Self.longestList {
                lines = lines.prefix(Self.longestList) + ["and \(lines.count - Self.longestList) more"]
            }
            (sources.last?.view ?? root.view).warnOfConstraints(
                .conflictingConstraints,
                "constraints in \(root.debugName) conflict: \(lines.joined(separator: "; ")). "
                    + "Broken here: \(sources.last?.summary ?? "")",
                hint: sources.lazy.compactMap(Self.forgottenMask).first
                    ?? "remove one or lower its priority to 999; a phone may break a different one", solving: root.view)
        }
    }

    private static func forgottenMask(_ source: ConstraintSource) -> String? {
        guard case .frame(let node, _) = source, node.parent != nil, node.view.autoresizingMask.isEmpty else {
            return nil
        }
        return "set translatesAutoresizingMaskIntoConstraints to false on \(node.debugName)"
    }
}

extension ConstraintSource {
    /// The view that it places.
    @MainActor
    fileprivate var view: UIView? {
        switch self {
        case .constraint(let constraint): constraint.firstItem as? UIView
        case .stack(let stack): stack
        case .frame(let node, _), .intrinsicSize(let node, _), .target(let node, _, _): node.view
        }
    }

    @MainActor
    var summary: String {
        func length(_ node: LayoutNode, _ size: CGFloat, _ isHorizontal: Bool) -> String {
            "\(node.debugName).\(isHorizontal ? "width" : "height") == \(NSLayoutConstraint.format(size))"
        }
        switch self {
        case .constraint(let constraint): return constraint.summary
        case .stack(let stack): return "the arrangement of \(stack.debugName)"
        case .frame(let node, let isHorizontal):
            let size: CGSize = node.view.bounds.size
            return length(node, isHorizontal ? size.width : size.height, isHorizontal) + " at its place (its frame)"
        case .intrinsicSize(let node, let isHorizontal):
            let size: CGSize = node.intrinsicSize
            return length(node, isHorizontal ? size.width : size.height, isHorizontal) + " (its content)"
        case .target(let node, let size, let isHorizontal): return length(node, size, isHorizontal) + " (given)"
        }
    }
}
