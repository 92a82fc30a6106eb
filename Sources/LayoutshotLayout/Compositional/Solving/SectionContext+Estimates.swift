import Foundation

extension SectionContext {
    /// Warns where a group, or the item that it divides itself among, is estimated and yet no cell sizes itself.
    func warnOfIdleEstimates(
        _ estimates: (width: LayoutDimension?, height: LayoutDimension?), along lineAxis: Axis, _ subitems: Subitems,
        children: [GroupNode], at span: SourceSpan?
    ) {
        for (axis, estimate) in [(Axis.horizontal, estimates.width), (.vertical, estimates.height)] {
            let name: String = axis.lengthName
            if axis == lineAxis, case .dividing(let item, _) = subitems {
                guard let idle = estimate ?? item[axis], idle.isEstimated else { continue }
                warn(
                    "estimate-has-no-effect",
                    "'subitem' with 'count' divides the group's \(name) equally, so no cell sizes itself and the estimate of \(idle.value.text) stays",
                    hint: "use 'repeatingSubitem' or 'subitems', with an estimated \(name) on the item and the group",
                    at: span)
            } else if let estimate, children.allSatisfy({ $0[axis].referenceAxis != nil }) {
                warn(
                    "estimate-has-no-effect",
                    "no cell sizes itself, as each takes a fraction for its \(name), so the group's estimate of \(estimate.value.text) stays",
                    hint: "make the item's \(name) estimated too", at: span)
            }
        }
    }
}
