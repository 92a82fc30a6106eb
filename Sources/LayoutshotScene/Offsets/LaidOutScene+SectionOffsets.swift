import Foundation
import LayoutshotLayout

extension LaidOutScene {
    private typealias Stop = (points: CGFloat, name: NamedPosition.SectionName)

    /// Every combination of the section offsets, with the main offset at 0. The last section named changes fastest.
    func sidewaysPositions(_ offsets: [(section: String, offset: SectionOffset)], span: SourceSpan?) throws
        -> [NamedPosition]
    {
        var order: [Int] = []
        var stops: [Int: [Stop]] = [:]
        for (name, offset) in offsets {
            let section: Int = try scene.index(ofSection: name, span: span)
            if stops[section] == nil { order.append(section) }
            stops[section, default: []] += try self.stops(of: offset, section: section, name: name, span: span)
            try Self.checkCount(stops.values.reduce(1) { $0 * CGFloat($1.count) }, span: span)
        }
        return order.reduce([NamedPosition(position: ScrollPosition(), name: "")]) { rows, section in
            rows.flatMap { row in
                stops[section, default: []].map { stop in
                    var next: NamedPosition = row
                    next.position.sectionOffsets[section] = stop.points
                    next.sectionNames.append(stop.name)
                    return next
                }
            }
        }
    }

    private func stops(of offset: SectionOffset, section: Int, name: String, span: SourceSpan?) throws -> [Stop] {
        func scroller(at points: CGFloat?) throws -> SectionScroller {
            try ValueCheck(span: span).finite(points ?? 0, "a section offset")
            let found: SectionScroller? =
                try points.map { try scrollView.scroller(inSection: section, at: max($0, 0)) }
                ?? scrollView.scroller(inSection: section)
            if let found { return found }
            throw LayoutshotError(
                .invalidOffset, "section '\(name)' does not scroll sideways",
                hint: "give its layout an orthogonalScrollingBehavior", span: span, section: section)
        }
        func stop(_ points: CGFloat, _ text: String, warns: Bool = true) throws -> Stop {
            let result: CGFloat = scrollView.context.grid.round(
                min(max(points, 0), try scroller(at: points).maximumOffset))
            if warns { warnIfClamped(points, to: result, subject: "in section '\(name)', the offset", span: span) }
            return (result, NamedPosition.SectionName(section: name, offset: text))
        }
        switch offset {
        case .points(let points):
            return [try stop(points, offset.description)]
        case .end:
            return [try stop(scroller(at: nil).maximumOffset, offset.description)]
        case .page(let page):
            let whole: SectionScroller = try scroller(at: nil)
            if !(0..<whole.pageCount).contains(page) {
                let outcome: String = "page \(page < 0 ? 0 : whole.pageCount - 1) is used"
                log.add(
                    Diagnostic(
                        .warning, .offsetClamped, "section '\(name)' has no page \(page)", so: outcome,
                        hint: "pages are counted from 0", span: span,
                        section: section))
            }
            return [try stop(whole.offset(ofPage: page), offset.description)]
        case .range(let start, let end, let step):
            let ends: [CGFloat] = try [start, end].map { try $0 ?? scroller(at: nil).maximumOffset }
            for edge in ends { _ = try stop(edge, "") }
            return try Self.steps(from: ends[0], to: ends[1], by: step, span: span).map {
                try stop($0, Scalar.text($0), warns: false)
            }
        }
    }
}
