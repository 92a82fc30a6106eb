import Foundation
import LayoutshotLayout

extension LaidOutScene {
    /// Each position at each of the cross offsets, which change fastest. One past an end is clamped, with a warning.
    ///
    /// - Parameters:
    ///   - positions: As the main offsets left them.
    ///   - offsets: Empty for the scene's own, which adds nothing to a position's name.
    ///   - span: Where they were written.
    package func scrolled(_ positions: [NamedPosition], across offsets: [SectionOffset], span: SourceSpan? = nil) throws
        -> [NamedPosition]
    {
        let isOwn: Bool = offsets.isEmpty
        let wanted: [SectionOffset] = isOwn ? scene.crossOffset.map { [$0] } ?? [] : offsets
        guard !wanted.isEmpty else { return positions }
        let span: SourceSpan? = isOwn ? scene.crossOffsetSpan : span
        var result: [NamedPosition] = []
        for named in positions {
            let end: CGFloat = try scrollView.maximumCrossOffset(at: named.position)
            for offset in wanted {
                // A scene's own offset must not stop it from being shown on a device where everything fits.
                if !isOwn, end == 0, ![0, .end, .page(0)].contains(offset) { throw nothingToScrollAcross(span: span) }
                for (points, name) in try crossStops(of: offset, end: end, span: span) {
                    var next: NamedPosition = named
                    next.position.crossOffset = points
                    if !isOwn { next.sectionNames.append(NamedPosition.SectionName(section: "cross", offset: name)) }
                    result.append(next)
                }
                try Self.checkCount(CGFloat(result.count), span: span)
            }
        }
        return result
    }

    package func nothingToScrollAcross(span: SourceSpan?) -> LayoutshotError {
        let across: Axis = scrollView.axis.cross
        return LayoutshotError(
            .invalidOffset,
            "the content does not scroll across: its \(across.lengthName) of "
                + "\(scrollView.placement.contentSize[across].text) fits the view's \(scrollView.visibleBreadth.text)",
            hint: "make a group larger than the view; to move one sideways section, give that section an offset",
            span: span)
    }

    private func crossStops(of offset: SectionOffset, end: CGFloat, span: SourceSpan?) throws
        -> [(points: CGFloat, name: String)]
    {
        func clamped(_ points: CGFloat, warns: Bool = true) throws -> CGFloat {
            try ValueCheck(span: span).finite(points, "the cross offset")
            let result: CGFloat = scrollView.context.grid.round(min(max(points, 0), end))
            if warns { warnIfClamped(points, to: result, subject: "the cross offset", span: span, endName: "end") }
            return result
        }
        switch offset {
        case .points(let points): return [(try clamped(points), offset.description)]
        case .end: return [(end, offset.description)]
        case .page(let page):
            let start: CGFloat = CGFloat(page) * scrollView.visibleBreadth
            // The last page may be a short one.
            let exists: Bool = page >= 0 && start < end + scrollView.visibleBreadth
            return [(try clamped(start, warns: !exists), offset.description)]
        case .range(let first, let last, let step):
            for edge in [first ?? end, last ?? end] { _ = try clamped(edge) }
            return try Self.steps(from: first ?? end, to: last ?? end, by: step, span: span).map {
                (try clamped($0, warns: false), Scalar.text($0))
            }
        }
    }
}
