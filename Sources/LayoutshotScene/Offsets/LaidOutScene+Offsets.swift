import Foundation
import LayoutshotLayout

/// A scroll position, with the offset that the user wrote for it.
package struct NamedPosition: Hashable, Sendable {
    /// Snapped to pixels, and clamped before any overscroll.
    package var position: ScrollPosition
    /// The main offset as written: `400`, `bottom`, `item:1.3`. One of a range is its number, and one of `pages` is
    /// `page0`, `page1`, …
    package var name: String
    /// Each section offset as written, in the order given; then any `cross` offset and `overscroll`.
    package var sectionNames: [SectionName] = []
    /// How far `position` has since been pulled past an edge, in points; negative at the start.
    package var overscroll: CGFloat = 0

    package init(position: ScrollPosition, name: String, sectionNames: [SectionName] = []) {
        self.position = position
        self.name = name
        self.sectionNames = sectionNames
    }

    package struct SectionName: Hashable, Sendable {
        package var section: String
        package var offset: String
    }
}

extension LaidOutScene {
    /// The most positions that offsets may come to.
    package static let positionLimit: Int = 100_000

    /// Where the scene starts: the first position of its own `offset`.
    package func startingPosition() throws -> ScrollPosition {
        try scrolled(positions(), across: []).first?.position ?? ScrollPosition()
    }

    /// Every position that the offsets mean: each main offset in turn, with every combination of section offsets.
    /// One past an end is clamped, with a warning in the log.
    ///
    /// - Parameters:
    ///   - offsets: Nil for the scene's own.
    ///   - sectionOffsets: By a section's id or index. A section that is named twice takes both in turn.
    ///   - span: Where they were written.
    package func positions(
        offsets: [Offset]? = nil, sectionOffsets: [(section: String, offset: SectionOffset)] = [],
        span: SourceSpan? = nil
    ) throws -> [NamedPosition] {
        let span: SourceSpan? = span ?? (offsets == nil ? scene.offsetSpan : nil)
        let rows: [NamedPosition] = try sidewaysPositions(sectionOffsets, span: span)
        var result: [NamedPosition] = []
        for offset in offsets ?? [scene.offset] {
            var byRow: [[NamedPosition]] = []
            var count: Int = result.count
            for row in rows {
                byRow.append(try positions(of: offset, row: row, span: span))
                count += byRow[byRow.count - 1].count
                try Self.checkCount(CGFloat(count), span: span)
            }
            for step in 0..<(byRow.map(\.count).max() ?? 0) {
                result += byRow.compactMap { step < $0.count ? $0[step] : nil }
            }
        }
        return result
    }

    private func positions(of offset: Offset, row: NamedPosition, span: SourceSpan?) throws -> [NamedPosition] {
        let sideways: [Int: CGFloat] = row.position.sectionOffsets
        func named(_ name: String, _ position: ScrollPosition) -> NamedPosition {
            NamedPosition(position: position, name: name, sectionNames: row.sectionNames)
        }
        switch offset {
        case .item(let section, let item):
            let path: (section: Int, item: Int) = try scene.indexPath(section: section, item: item, span: span)
            var position: ScrollPosition = try scrollView.position(
                showingSection: path.section, item: path.item, sectionOffsets: sideways)
            position.sectionOffsets.merge(sideways) { $1 }
            return [named(offset.description, position)]
        case .pages:
            let end: CGFloat = try scrollView.maximumOffset(sectionOffsets: sideways)
            let stops: [CGFloat] = try Self.steps(from: 0, to: end, by: scrollView.visibleLength, span: span)
            return try stops.enumerated().map { named("page\($0)", try clamped($1, sideways, span: span)) }
        case .range(let start, let end, let step):
            let ends: [CGFloat] = try [start, end].map { try points(of: $0, sideways, span: span) }
            let stops: [CGFloat] = try Self.steps(from: ends[0], to: ends[1], by: step, span: span)
            // One warning serves for the whole range.
            for edge in ends { _ = try clamped(edge, sideways, span: span) }
            return try stops.map {
                named(Scalar.text($0), try scrollView.clamped(ScrollPosition(offset: $0, sectionOffsets: sideways)))
            }
        case .points, .top, .bottom:
            return [
                named(offset.description, try clamped(points(of: offset, sideways, span: span), sideways, span: span))
            ]
        }
    }

    private func points(of offset: Offset, _ sideways: [Int: CGFloat], span: SourceSpan?) throws -> CGFloat {
        switch offset {
        case .points(let points):
            try ValueCheck(span: span).finite(points, "the offset")
            return points
        case .top: return 0
        case .bottom: return try scrollView.maximumOffset(sectionOffsets: sideways)
        case .item:
            let row = NamedPosition(position: ScrollPosition(sectionOffsets: sideways), name: "")
            return try positions(of: offset, row: row, span: span)[0].position.offset
        case .pages, .range:
            throw LayoutshotError(.invalidOffset, "a range cannot start or end at '\(offset)'", span: span)
        }
    }

    private func clamped(_ points: CGFloat, _ sideways: [Int: CGFloat], span: SourceSpan?) throws -> ScrollPosition {
        let position: ScrollPosition = try scrollView.clamped(ScrollPosition(offset: points, sectionOffsets: sideways))
        warnIfClamped(points, to: position.offset, subject: "the offset", span: span, canBePulled: true)
        return position
    }

    func warnIfClamped(
        _ asked: CGFloat, to result: CGFloat, subject: String, span: SourceSpan?, endName: String = "bottom",
        canBePulled: Bool = false
    ) {
        guard abs(asked - result) > scrollView.context.grid.pixel else { return }
        log.add(
            Diagnostic(
                .warning, .offsetClamped,
                "\(subject) \(asked.text) is \(asked < 0 ? "before the start" : "past the end")",
                so: "\(result.text) is used",
                hint: asked < 0
                    ? "offsets are the distance scrolled from rest"
                        + (canBePulled ? "; an overscroll pulls the content past its start" : "")
                    : "write \(endName) to mean the end on every device",
                span: span))
    }

    /// From `start` to `end` in either direction. The end is included even when the last step is short.
    static func steps(from start: CGFloat, to end: CGFloat, by step: CGFloat, span: SourceSpan?) throws -> [CGFloat] {
        try ValueCheck(span: span).positive(step, "a range's step")
        let count: CGFloat = max(0, (abs(end - start) / step - 1e-9).rounded(.up))
        try checkCount(count + 1, span: span)
        return (0..<Int(count)).map { start + CGFloat($0) * (end < start ? -step : step) } + [end]
    }

    static func checkCount(_ count: CGFloat, span: SourceSpan?) throws {
        guard !(count <= CGFloat(positionLimit)) else { return }
        throw LayoutshotError(
            .limit, "the offsets come to more than the limit of \(positionLimit) pictures",
            hint: "use a larger step or a shorter range", span: span)
    }
}
