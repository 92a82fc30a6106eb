import Foundation
import LayoutshotLayout
import LayoutshotScene

/// `empty-section-takes-space`: the points that a section with no items leaves, by cause.
struct EmptySectionCheck: Check {
    private typealias Part = (name: String, length: CGFloat)

    /// For a layout without outlines: by section, the supplementary views seen so far.
    private var views: [Int: [LayoutElement]] = [:]

    mutating func inspect(_ sample: Sample, in lint: LintContext) throws {
        for element in sample.elements where element.id.category == .supplementary && element.id.section >= 0 {
            let section: Int = element.id.section
            guard lint.view.context.itemCounts[section] == 0, try lint.outline(of: section) == nil,
                !views[section, default: []].contains(where: { $0.id.kind == element.id.kind })
            else { continue }
            views[section, default: []].append(element)
            let all: [LayoutElement] = views[section, default: []]
            try Self.report(
                all.map { ($0.id.kind, $0.frame.size[lint.axis]) }, section: section, marks: all.map(\.frame),
                in: lint)
        }
    }

    /// Judges the sections that have an outline, which may hold no element for a sample to show.
    static func inspectOutlines(in lint: LintContext) throws {
        let axis: Axis = lint.axis
        let counts: [Int] = lint.view.context.itemCounts
        for section in counts.indices where counts[section] == 0 {
            guard let outline = try lint.measuredOutline(of: section) else { continue }
            let outer: CGRect = outline.frame
            let inner: CGRect = outline.innerFrame
            let isLast: Bool = section == counts.count - 1
            let neighbour: CGRect? = try lint.measuredOutline(of: isLast ? section - 1 : section + 1)?.frame
            let spacing: CGFloat = neighbour.map { (isLast ? [$0, outer] : [outer, $0]).gaps(along: axis)[0] } ?? 0
            var hole: CGRect = outer.moved(along: axis, by: isLast ? -spacing : 0)
            hole.size[axis] += spacing
            let parts: [Part] = [
                ("header", inner.start(axis) - outer.start(axis)), ("insets", inner.size[axis]),
                ("footer", outer.end(axis) - inner.end(axis)), ("interSectionSpacing", spacing),
            ]
            try report(parts, section: section, marks: [hole], in: lint)
        }
    }

    private static func report(_ all: [Part], section: Int, marks: [CGRect], in lint: LintContext) throws {
        let parts: [Part] = all.filter { $0.length > PixelGrid.hair }
        let total: CGFloat = parts.reduce(0) { $0 + $1.length }
        guard total > lint.tolerance else { return }
        let sum: String = parts.map { "\($0.name) \($0.length.text)" }.joined(separator: " + ")
        try lint.add(
            Observation(
                rule: .emptySectionTakesSpace, cause: "", section: section,
                message: "with no items, it still takes \(total.text) pt: \(sum)",
                hint: "leave the section out while it is empty, or give it no \(parts.map(\.name).listed(by: "or"))",
                position: ScrollPosition(offset: min(max(0, marks[0].start(lint.axis)), lint.lastOffset())),
                marks: marks),
            replacing: true)
    }
}
