import Foundation
import LayoutshotLayout
import LayoutshotScene

/// `item-exceeds-container`, as far as frames show it: a cell that no scrolling brings wholly into view.
struct OverflowCheck: Check {
    func inspect(_ sample: Sample, in lint: LintContext) throws {
        let reachable: CGRect = lint.reachableRect(in: sample)
        let main: Axis = lint.axis
        // Cells past the ends of the view still have their estimates.
        let beside: [LayoutElement] = sample.strays.filter {
            $0.frame.start(main) < sample.viewport.bounds.end(main)
                && $0.frame.end(main) > sample.viewport.bounds.start(main)
        }
        for cell in sample.elements + beside
        where cell.id.category == .cell && cell.sidewaysOffset == nil && sample.isPlain(cell) {
            for axis in lint.isBuiltIn ? [main.cross] : [main.cross, main] {
                let before: CGFloat = reachable.start(axis) - cell.frame.start(axis)
                let after: CGFloat = cell.frame.end(axis) - reachable.end(axis)
                guard max(before, after) > lint.tolerance else { continue }
                let edge: String =
                    after >= before
                    ? "ends at \(cell.frame.start(axis).text) + \(cell.frame.size[axis].text) = \(cell.frame.end(axis).text) > \(reachable.end(axis).text)"
                    : "starts at \(cell.frame.start(axis).text)"
                try lint.add(
                    Observation(
                        rule: .itemExceedsContainer, cause: axis.rawValue, section: cell.id.section,
                        message:
                            "\(lint.name(cell)) \(edge), so \(min(max(before, after), cell.frame.size[axis]).text) pt of its \(axis.lengthName) cannot be seen",
                        hint: lint.isBuiltIn
                            ? "make it or its group smaller, or give them a fraction of the \(axis.lengthName)"
                            : "keep frames inside the content size, or make the content size hold them",
                        span: sample.group(around: cell)?.span, position: sample.position, marks: [cell.frame]))
            }
        }
    }
}
