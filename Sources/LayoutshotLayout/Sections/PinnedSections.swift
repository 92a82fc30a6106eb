import Foundation

/// The sections that stay at the edge of the view as a whole, each until the next pushes it off.
struct PinnedSections {
    /// Ascending.
    private var indexes: [Int] = []

    /// - Parameter room: The length of the view that the bars leave, in points.
    init(among sections: [SectionGeometry], room: CGFloat) {
        for (index, section) in sections.enumerated()
        where section.plan.layout?.pinToVisibleBounds == true && !section.isCollapsed {
            guard section.extent < room else {
                section.plan.context.warn(
                    .noEffect, "the section is not pinned, as its \(section.extent.text) pt would cover the whole view",
                    hint: "pin a section of one row, or only a header")
                continue
            }
            indexes.append(index)
        }
    }

    /// O(log n).
    func contains(_ section: Int) -> Bool {
        let place: Int = place(of: section)
        return place < indexes.count && indexes[place] == section
    }

    /// Those in `sections` and the last one before them, each with the one that pushes it off.
    func reaching(_ sections: Range<Int>) -> [(index: Int, next: Int?)] {
        (max(0, place(of: sections.lowerBound) - 1)..<place(of: sections.upperBound)).map {
            (indexes[$0], $0 + 1 < indexes.count ? indexes[$0 + 1] : nil)
        }
    }

    private func place(of section: Int) -> Int { firstIndex(in: indexes.indices) { indexes[$0] >= section } }
}

extension SectionGeometry {
    /// Visits the elements that `rect` covers across the layout's axis, pinned so that they move as one.
    ///
    /// - Parameter limit: How far the section's end may go.
    func forEachPinnedElement(
        across rect: CGRect, start: CGFloat, limit: CGFloat, _ body: (LayoutElement) throws -> Void
    ) throws {
        let axis: Axis = plan.axis
        var whole: CGRect = rect
        whole.origin[axis] = start
        whole.size[axis] = extent
        try forEachElement(near: whole, start: start) { placed in
            let before: CGFloat = placed.frame.start(axis) - start
            let after: CGFloat = start + extent - placed.frame.end(axis)
            var pinning = Pinning(forward: max(0, limit - start - extent))
            pinning.margins =
                axis == .vertical ? Insets(top: before, bottom: after) : Insets(leading: before, trailing: after)
            pinning.holdsSection = true
            var element: LayoutElement = placed
            element.pinning = pinning
            try body(element)
        }
    }
}
