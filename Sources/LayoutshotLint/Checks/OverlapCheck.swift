import Foundation
import LayoutshotLayout
import LayoutshotScene

/// `overlap`: cells, headers and footers that lie over each other, when nothing says that they are meant to.
struct OverlapCheck: Check {
    /// How many of the elements that start within one are compared with it, which bounds the cost of a heap of them.
    private static let neighbourCount: Int = 200

    func inspect(_ sample: Sample, in lint: LintContext) throws {
        let axis: Axis = lint.axis
        let elements: [LayoutElement] = try sample.elements.filter { try takesRoom($0, of: sample, in: lint) }
            .sorted { $0.frame.start(axis) < $1.frame.start(axis) }
        for (index, first) in elements.enumerated() {
            for second in elements[(index + 1)...].prefix(Self.neighbourCount) {
                guard second.frame.start(axis) < first.frame.end(axis) - lint.tolerance else { break }
                let shared: CGRect = first.frame.intersection(second.frame)
                guard min(shared.width, shared.height) > lint.tolerance,
                    try !isMeant(first, second, sharing: shared, of: sample, in: lint),
                    try !slidesPast(first, second, of: sample, in: lint)
                else { continue }
                try lint.add(observation(first, second, sharing: shared, of: sample, in: lint))
                break
            }
        }
    }

    /// A layout of the user's own tells what a supplementary view is for only by its name.
    private func takesRoom(_ element: LayoutElement, of sample: Sample, in lint: LintContext) throws -> Bool {
        guard sample.isPlain(element), element.role != .badge else { return false }
        if element.id.category == .cell || lint.isBuiltIn { return true }
        let kind: String = element.id.kind.lowercased()
        return try kind.contains("header") || kind.contains("footer") || lint.facts(of: element.id.section) != nil
    }

    private func isMeant(
        _ first: LayoutElement, _ second: LayoutElement, sharing shared: CGRect, of sample: Sample, in lint: LintContext
    ) throws -> Bool {
        let one: CGRect = first.frame
        let other: CGRect = second.frame
        let section: Int = first.id.section
        if first.id.category != .cell, second.id.category != .cell {
            // A button in the corner of a header.
            let cross: Axis = lint.axis.cross
            return section == second.id.section && shared.size[cross] < max(one.size[cross], other.size[cross]) / 2
        }
        guard first.id.category == second.id.category, section == second.id.section else { return false }
        if first.zIndex != second.zIndex || lint.view.placement.effects(inSection: section) != nil { return true }
        let outline: LayoutGuide? = try lint.outline(of: section)
        if outline?.facts?.isLayered == true || outline?.spacing ?? 0 < 0 { return true }
        if sample.groups.contains(where: { $0.section == section && $0.spacing < 0 }) { return true }
        // Round cells, as on a circle, share the corners of their frames and never touch.
        let distance: CGFloat = hypot(
            (one.midX - other.midX) / (one.width + other.width), (one.midY - other.midY) / (one.height + other.height))
        return distance >= 0.5 && sample.group(around: first)?.axis == nil
    }

    /// Whether a layout of the user's own pins one of the two, which rests over a cell at either end of its travel.
    ///
    /// It has left that place by the time that the place is in the middle of the view.
    private func slidesPast(_ first: LayoutElement, _ second: LayoutElement, of sample: Sample, in lint: LintContext)
        throws -> Bool
    {
        guard !lint.isBuiltIn, let resting = [first, second].first(where: { $0.id.category != .cell }) else {
            return false
        }
        let axis: Axis = lint.axis
        let margin: CGFloat = (lint.viewSize[axis] - resting.frame.size[axis]) / 2
        var position: ScrollPosition = sample.position
        position.offset += resting.frame.start(axis) - margin - sample.viewport.bounds.start(axis)
        position.offset = max(0, min(position.offset, try lint.lastOffset()))
        let frames: [ElementID: CGRect] = try lint.frames(at: position)
        guard let one = frames[first.id], let other = frames[second.id] else { return true }
        let distance: CGFloat = second.frame.start(axis) - first.frame.start(axis)
        return abs(other.start(axis) - one.start(axis) - distance) > lint.tolerance
    }

    private func observation(
        _ first: LayoutElement, _ second: LayoutElement, sharing shared: CGRect, of sample: Sample, in lint: LintContext
    ) throws -> Observation {
        let axis: Axis =
            shared.size[lint.axis] <= shared.size[lint.axis.cross]
                || !lint.isBuiltIn && shared.size == first.frame.size
            ? lint.axis : lint.axis.cross
        let pair: [LayoutElement] = [first, second].sorted { $0.frame.start(axis) < $1.frame.start(axis) }
        let name: String = axis == .vertical ? "y" : "x"
        let places: [String] = pair.map {
            "\(lint.name($0)) (\(name) \($0.frame.start(axis).text) to \($0.frame.end(axis).text))"
        }
        let group: LayoutGuide? = pair[0].id.category == .cell ? sample.group(around: pair[0]) : nil
        var culprit: LayoutElement = pair.first { $0.id.category != .cell } ?? pair[0]
        var hint: String =
            "make them smaller or move them apart; if they are layered on purpose, give each its own zIndex"
        if let group, pair[0].frame.end(axis) > group.frame.end(axis) + lint.tolerance {
            culprit = pair[0]
            hint =
                "the cell's \(axis.lengthName) is \(culprit.frame.size[axis].text) and its group's "
                + "\(group.frame.size[axis].text): make the group's estimated, or large enough"
        } else if pair.allSatisfy({ $0.id.category != .cell }) {
            hint = "items on one edge do not stack: move one with absoluteOffset, or draw both in one view"
        } else if culprit.id.category != .cell {
            hint =
                "leave \(shared.size[axis].text) pt more for the \(culprit.id.kind)"
                + (lint.isBuiltIn ? ": extend the boundary, correct its offset, or add to the section's insets" : "")
        }
        return Observation(
            rule: .overlap, cause: culprit.id.kind, section: culprit.id.section < 0 ? nil : culprit.id.section,
            message: "\(places[0]) overlaps \(places[1]) by \(shared.size[axis].text) pt", hint: hint,
            span: try culprit.id.category == .cell ? group?.span : lint.span(of: culprit), position: sample.position,
            marks: [shared.moved(along: lint.axis.cross, by: -(pair.compactMap(\.sidewaysOffset).first ?? 0))])
    }
}
