import Foundation

/// A section's elements in content coordinates, given where the section starts.
extension SectionGeometry {
    /// What is added to the z-index of a pinned column, so that the other cells and their badges pass under it.
    private static let pinnedColumnLift: Int = 1_000_000

    /// Visits at least the elements that touch `rect`.
    func forEachElement(near rect: CGRect, start: CGFloat, _ body: (LayoutElement) throws -> Void) throws {
        guard !isCollapsed else { return }
        for decoration in plan.decorations where !decoration.repeatsPerGroup {
            try body(
                element(
                    for: decoration, number: 0, behind: plan.band.rect(along: plan.axis, from: start, extent: extent)))
        }
        for var element in boundaries.elements {
            element.frame = plan.aligned(element.frame.moved(along: plan.axis, by: start + contentStart))
            element.pinning?.lifts = !plan.isFlow
            try body(element)
        }
        guard let run else { return }
        let repeated: [DecorationItem] = plan.decorations.filter(\.repeatsPerGroup)
        try forEachRow(near: rect, start: start) { row, cursor, origin, stretch in
            for decoration in repeated {
                var frame: CGRect = row.frame.moved(by: origin)
                if plan.isFlow {
                    frame = plan.band.rect(along: plan.axis, from: frame.start(plan.axis), extent: row.length)
                }
                var element: LayoutElement = element(for: decoration, number: cursor.index, behind: frame)
                element.sidewaysOffset = carriedOffset
                try body(element)
            }
            try row.forEachSlot(from: stretch.lowerBound, to: stretch.upperBound) { slot in
                try body(element(in: slot, of: run.source, cursor: cursor, origin: origin))
            }
        }
    }

    /// One item's cell; nil if the section places none for it.
    func cell(_ item: Int, start: CGFloat) throws -> LayoutElement? {
        guard let run, (0..<run.end.firstItem).contains(item) else { return nil }
        let cursor: RowCursor = run.cursor(at: run.rowIndex(ofItem: item))
        let slots: [Slot] = try run.row(at: cursor).slots
        // Cells come in order, so none lies before its own number.
        let ordinal: Int = item - cursor.firstItem
        return slots.dropFirst(ordinal).first { $0.part == 0 && $0.ordinal == ordinal }.map { slot in
            element(in: slot, of: run.source, cursor: cursor, origin: origin(ofRowAt: cursor, start: start))
        }
    }

    /// The section's own outline.
    func guide(start: CGFloat) -> LayoutGuide {
        LayoutGuide(
            section: plan.context.index, depth: 0, frame: plan.band.rect(along: plan.axis, from: start, extent: extent),
            insets: isCollapsed ? .zero : plan.insets,
            innerFrame: plan.band.rect(
                along: plan.axis, from: start + contentStart, extent: isCollapsed ? 0 : contentLength),
            axis: plan.runAxis, spacing: plan.rowSpacing, span: plan.context.span)
    }

    /// The outlines of the groups or lines near `rect`.
    func rowGuides(near rect: CGRect, start: CGFloat) throws -> [LayoutGuide] {
        var guides: [LayoutGuide] = []
        try forEachRow(near: rect, start: start) { row, _, origin, _ in
            for var guide in row.guides {
                guide.sidewaysOffset = carriedOffset
                guides.append(guide.moved(by: origin))
            }
        }
        return guides
    }

    private var carriedOffset: CGFloat? { plan.isOrthogonal ? sidewaysOffset : nil }

    private func origin(ofRowAt cursor: RowCursor, start: CGFloat) -> CGPoint {
        var origin: CGPoint = runOrigin
        origin[plan.axis] += start
        origin[plan.runAxis] += cursor.start
        return origin
    }

    /// Gives each row near `rect` with its cursor, its corner, and the stretch of it that `rect` covers.
    private func forEachRow(
        near rect: CGRect, start: CGFloat, _ body: (Row, RowCursor, CGPoint, ClosedRange<CGFloat>) throws -> Void
    ) throws {
        guard let run else { return }
        let along: Axis = plan.runAxis
        let shift: CGFloat = (carriedOffset ?? -start) - runOrigin[along]
        // Rounding moves an edge by up to a pixel, and a decoration may be larger than its row.
        let slack: CGFloat = plan.decorations.reduce(2 * plan.context.grid.pixel) { slack, decoration in
            slack + abs(decoration.contentInsets.start(along)) + abs(decoration.contentInsets.end(along))
        }
        let low: CGFloat = rect.start(along) + shift - slack
        let high: CGFloat = max(low, rect.end(along) + shift + slack)
        for index in run.rowIndexes(from: low, to: high) {
            let cursor: RowCursor = run.cursor(at: index)
            try body(
                run.row(at: cursor), cursor, origin(ofRowAt: cursor, start: start),
                low - cursor.start...high - cursor.start)
        }
    }

    private func element(in slot: Slot, of source: any RowSource, cursor: RowCursor, origin: CGPoint) -> LayoutElement {
        var element: LayoutElement = source.parts[Int(slot.part)]
        element.id.item = cursor.counts[Int(slot.part)] + Int(slot.ordinal)
        element.contentItem = slot.owner < 0 ? nil : cursor.firstItem + Int(slot.owner)
        element.frame = plan.aligned(slot.frame.moved(by: origin))
        element.zIndex += slot.zIndex + (slot.part == 0 ? plan.cellLift : 0)
        if slot.rotation != 0 { element.transform = .rotation(degrees: slot.rotation) }
        element.sidewaysOffset = carriedOffset
        if (0..<plan.pinnedColumns).contains(Int(slot.owner)) {
            element.isPinnedAcross = true
            element.zIndex += Self.pinnedColumnLift
        }
        source.refine(&element)
        return element
    }

    private func element(for decoration: DecorationItem, number: Int, behind frame: CGRect) -> LayoutElement {
        var element = LayoutElement(
            .decoration(decoration.elementKind, section: plan.context.index, item: number),
            frame: plan.aligned(frame.shrunk(by: decoration.contentInsets)), zIndex: decoration.zIndex)
        element.template = decoration.template
        element.list = decoration.list
        return element
    }
}
