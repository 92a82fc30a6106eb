import Foundation
import LayoutshotLayout
import LayoutshotScene

/// `badge-outside-content`: how far each kind of badge reaches past each edge of the content.
struct BadgeCheck: Check {
    private struct Kind: Hashable {
        let section: Int
        let name: String
    }

    private static let edges: [(name: String, axis: Axis, isEnd: Bool)] = [
        ("top", .vertical, false), ("leading", .horizontal, false), ("bottom", .vertical, true),
        ("trailing", .horizontal, true),
    ]

    /// The first badge that was cut, and the most that any is cut at each edge, in points.
    private var cuts: [Kind: (badge: LayoutElement, position: ScrollPosition, depths: [CGFloat])] = [:]

    mutating func inspect(_ sample: Sample, in survey: Survey) throws {
        for badge in sample.elements + sample.strays where badge.role == .badge && sample.isPlain(badge) {
            let depths: [CGFloat] = depths(of: badge, of: sample, in: survey)
            let kind: Kind = Kind(section: badge.id.section, name: badge.id.kind)
            var cut: (badge: LayoutElement, position: ScrollPosition, depths: [CGFloat]) =
                cuts[kind] ?? (badge, sample.position, [0, 0, 0, 0])
            // Many badges draw nothing on most cells.
            guard zip(depths, cut.depths).contains(where: { $0 > $1 + survey.tolerance }),
                try !survey.stage.look(of: badge).drawing.commands.isEmpty
            else { continue }
            cut.depths = zip(depths, cut.depths).map { $0 > survey.tolerance ? max($0, $1) : $1 }
            cuts[kind] = cut
            let cutEdges: [(name: String, depth: CGFloat)] = zip(Self.edges, cut.depths).map { ($0.name, $1) }.filter {
                $0.1 > 0
            }
            let amounts: String = cutEdges.map { "\($0.depth.text) pt at the \($0.name) edge" }.listed
            let insets: String = cutEdges.map { "\($0.name): \($0.depth.rounded(.up).text)" }.joined(separator: ", ")
            try survey.add(
                Observation(
                    rule: .badgeOutsideContent, cause: kind.name, section: kind.section < 0 ? nil : kind.section,
                    message:
                        "'\(kind.name)' lies outside the content and is cut off by \(amounts), first at \(survey.name(cut.badge))",
                    hint: "add {\(insets)} to the section's insets, or make the anchor's offset smaller",
                    span: survey.span(of: badge), position: cut.position, marks: [cut.badge.box(scrolling: survey.axis)]
                ),
                replacing: true)
        }
    }

    /// A row that scrolls sideways cuts its badges for good only at its two ends.
    private func depths(of badge: LayoutElement, of sample: Sample, in survey: Survey) -> [CGFloat] {
        let (box, content): (CGRect, CGRect) = (badge.box(scrolling: survey.axis), survey.reachableRect(in: sample))
        let isAtStart: Bool = sample.position.sectionOffsets[badge.id.section] ?? 0 == 0
        return Self.edges.map { _, axis, isEnd in
            let isScrolling: Bool = badge.sidewaysOffset != nil && axis != survey.axis
            if isScrolling, isEnd ? sample.sectionAtEnd != badge.id.section : !isAtStart { return 0 }
            return min(
                box.size[axis], isEnd ? box.end(axis) - content.end(axis) : content.start(axis) - box.start(axis))
        }
    }
}
