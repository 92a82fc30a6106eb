import Foundation

extension LayoutElement {
    /// Throws if a user's layout or closure made something that cannot be drawn.
    package func validate(itemCounts: [Int]) throws {
        if let fault {
            throw LayoutshotError(
                .invalidElement, "the layout gave \(id) \(fault)",
                hint: "look for a division by zero, or a size that goes negative in a small container")
        }
        if id.category == .cell { try id.requireItem(among: itemCounts) }
        if let contentItem { try ElementID.cell(section: id.section, item: contentItem).requireItem(among: itemCounts) }
        guard id.section == ElementID.wholeLayout || itemCounts.indices.contains(id.section) else {
            throw LayoutshotError(
                .invalidElement, "the layout returned \(id), but there is no section \(id.section)",
                hint: "use ElementID.wholeLayout for an element that belongs to no section")
        }
    }

    private var fault: String? {
        let size: CGSize = frame.size
        let farthest: CGFloat = CGRect.everything.maxX
        if !frame.hasFiniteParts || max(abs(frame.origin.x), abs(frame.origin.y), size.width, size.height) > farthest {
            return "the frame \(frame.origin.x), \(frame.origin.y), \(size.width) x \(size.height), which is not finite"
        }
        if size.width < 0 || size.height < 0 { return "a negative size, \(size.width.text) x \(size.height.text)" }
        if !alpha.isFinite { return "an alpha of \(alpha)" }
        if !transform.isIdentity, !transform.matrix.allSatisfy({ abs($0) <= LayoutLimits.length }) {
            return "a transform that is not 16 finite numbers"
        }
        if let pinning, !(pinning.forward >= 0 && pinning.backward >= 0) { return "a negative distance to pin over" }
        return nil
    }
}
