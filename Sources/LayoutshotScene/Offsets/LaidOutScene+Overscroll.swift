import Foundation
import LayoutshotLayout

extension LaidOutScene {
    /// Each position pulled by each distance past the edge at which it rests. A distance of 0 leaves it as it is.
    ///
    /// - Parameters:
    ///   - positions: Clamped.
    ///   - distances: Points; empty for no pull.
    ///   - span: Where they were written.
    package func pulled(_ positions: [NamedPosition], by distances: [CGFloat], span: SourceSpan? = nil) throws
        -> [NamedPosition]
    {
        guard !distances.isEmpty else { return positions }
        try Self.checkCount(CGFloat(positions.count) * CGFloat(distances.count), span: span)
        for distance in distances { try check(overscroll: distance, span: span) }
        return try positions.flatMap { named in
            try distances.map { distance in
                guard distance > 0 else { return named }
                var next: NamedPosition = named
                next.overscroll = try outwardDirection(at: named, span: span) * scrollView.context.grid.round(distance)
                next.position.offset += next.overscroll
                next.sectionNames.append(
                    NamedPosition.SectionName(section: "overscroll", offset: Scalar.text(distance)))
                return next
            }
        }
    }

    private func check(overscroll distance: CGFloat, span: SourceSpan?) throws {
        try ValueCheck(span: span).finite(distance, "the overscroll")
        guard distance >= 0 else {
            throw LayoutshotError(
                .invalidOffset, "the overscroll is \(distance.text)",
                hint: "use 0 or more points; to pull past the end, add the offset bottom", span: span)
        }
        guard distance < scrollView.visibleLength else {
            throw LayoutshotError(
                .invalidOffset, "an overscroll of \(distance.text) would pull all content out of the view",
                hint: "use less than the \(scrollView.visibleLength.text) points that are visible", span: span)
        }
    }

    /// -1 at the start and 1 at the end. Content that fits rests at both, and `bottom` then chooses the end.
    private func outwardDirection(at named: NamedPosition, span: SourceSpan?) throws -> CGFloat {
        if named.position.offset == 0, named.name != Offset.bottom.description { return -1 }
        if try named.position.offset >= scrollView.knownMaximumOffset(at: named.position) { return 1 }
        throw LayoutshotError(
            .invalidOffset, "at the offset \(named.name) the content rests at no edge that it could be pulled past",
            hint: "an overscroll goes with the offset top or bottom", span: span)
    }
}
