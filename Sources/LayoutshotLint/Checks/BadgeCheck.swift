import Foundation
import LayoutshotLayout
import LayoutshotScene

/// `badge-outside-content`: how far each kind of badge reaches past each edge of the content.
struct BadgeCheck: Check {
    private struct Kind: Hashable {
        let section: Int
        let name: String
    }

    private struct Cut {
        let edge: String
        /// In points.
        let depth: CGFloat
        let badge: LayoutElement
        let position: ScrollPosition
    }

    private static let edges: [(name: String, axis: Axis, isEnd: Bool)] = [
        ("top", .vertical, false), ("leading", .horizontal, false), ("bottom", .vertical, true),
        ("trailing", .horizontal, true),
    ]

    /// By kind and edge, the first badge that reaches furthest past it.
    private var cuts: [Kind: [Cut?]] = [:]

    mutating func inspect(_ sample: Sample, in lint: LintContext) throws {
        for badge in sample.elements + sample.strays where badge.role == .badge && sample.isPlain(badge) {
            let kind = Kind(section: badge.id.section, name: badge.id.kind)
            for (edge, depth) in depths(of: badge, of: sample, in: lint).enumerated()
            where depth > (cuts[kind]?[edge]?.depth ?? 0) + lint.tolerance {
                // Many badges draw nothing on most cells.
                guard try !lint.laidOut.look(of: badge).drawing.commands.isEmpty else { break }
                cuts[kind, default: [nil, nil, nil, nil]][edge] = Cut(
                    edge: Self.edges[edge].name, depth: depth, badge: badge, position: sample.position)
                try report(cuts[kind, default: []].compactMap(\.self), of: kind, in: lint)
            }
        }
    }

    private func report(_ cuts: [Cut], of kind: Kind, in lint: LintContext) throws {
        let amounts: [String] = cuts.map { "\($0.depth.text) pt at the \($0.edge) edge (\(lint.name($0.badge)))" }
        let insets: [String] = cuts.map { "\($0.edge): \($0.depth.rounded(.up).text)" }
        let observation = Observation(
            rule: .badgeOutsideContent, cause: kind.name, section: kind.section < 0 ? nil : kind.section,
            message:
                "'\(kind.name)' lies outside the content, where the view's edge or a bar cuts it off: \(amounts.listed)",
            hint:
                "add {\(insets.joined(separator: ", "))} to the section's insets, or make the anchor's offset smaller",
            span: try lint.span(of: cuts[0].badge), position: cuts[0].position,
            marks: cuts.filter { $0.position == cuts[0].position }.map { $0.badge.box(scrolling: lint.axis) })
        try lint.add(observation, replacing: true)
    }

    /// A row that scrolls sideways cuts its badges for good only at its two ends.
    private func depths(of badge: LayoutElement, of sample: Sample, in lint: LintContext) -> [CGFloat] {
        let box: CGRect = badge.box(scrolling: lint.axis)
        let content: CGRect = lint.reachableRect(in: sample)
        let isAtStart: Bool = sample.position.sectionOffsets[badge.id.section] ?? 0 == 0
        return Self.edges.map { _, axis, isEnd in
            let isScrolling: Bool = badge.sidewaysOffset != nil && axis != lint.axis
            if isScrolling, isEnd ? sample.sectionAtEnd != badge.id.section : !isAtStart { return 0 }
            return min(
                box.size[axis], isEnd ? box.end(axis) - content.end(axis) : content.start(axis) - box.start(axis))
        }
    }
}
