import Foundation

extension LayoutContext {
    /// Throws if the container, the scale or the counts are beyond what any layout can use.
    package func validate() throws {
        let check: ValueCheck = ValueCheck()
        try check.positive(container.size, "the view")
        try check.finite(container.safeArea, "the safe area")
        try check.finite(container.contentInset, "contentInset")
        try check.finite(container.layoutMargins, "layoutMargins")
        try check.positive(container.readableWidth, "readableWidth")
        guard LayoutLimits.scales.contains(traits.scale) else {
            throw check.failure("the scale is \(traits.scale.text)", hint: "the limits are 0.1 and 8", rule: "limit")
        }
        guard itemCounts.count <= LayoutLimits.sections else {
            throw check.failure(
                "there are \(itemCounts.count) sections", hint: "the limit is \(LayoutLimits.sections)", rule: "limit")
        }
        var total: Int = 0
        for (section, count) in itemCounts.enumerated() {
            guard (0...LayoutLimits.items - total).contains(count) else {
                throw ValueCheck(section: section).failure(
                    "it cannot have \(count) items", hint: "the limit is \(LayoutLimits.items) in all", rule: "limit")
            }
            total += count
        }
    }
}
