import Foundation
import LayoutshotLayout

/// One thing that scrolls: the content along or across its axis, or an orthogonal section. Offsets are points from rest.
struct Scroller {
    let scrollView: ScrollView
    /// Nil for the whole content.
    let section: Int?
    /// Where everything is when the gesture starts.
    let position: ScrollPosition
    /// Whether it goes beyond its edges.
    var bounces: Bool = true
    /// Whether the whole content moves across the layout's axis.
    var isAcross: Bool = false

    var offset: CGFloat { isAcross ? position.crossOffset : position[section] }
    var axis: Axis { section == nil && !isAcross ? scrollView.axis : scrollView.axis.cross }

    /// `position` with this scroller at `offset`.
    func moving(_ position: ScrollPosition, to offset: CGFloat) -> ScrollPosition {
        var moved: ScrollPosition = position
        if isAcross { moved.crossOffset = offset } else { moved[section] = offset }
        return moved
    }

    /// The length of the view, which sets the stiffness of the rubber band.
    var length: CGFloat {
        get throws { try row(at: offset)?.viewportLength ?? scrollView.context.container.size[axis] }
    }

    /// The nearest offset that can be rested at. It measures no further than that.
    func clamped(_ offset: CGFloat) throws -> CGFloat {
        guard offset > 0 else { return 0 }
        if isAcross { return min(offset, try scrollView.maximumCrossOffset(at: position)) }
        let maximum: CGFloat =
            try row(at: offset)?.maximumOffset
            ?? scrollView.knownMaximumOffset(at: moving(position, to: offset))
        return min(offset, maximum)
    }

    /// Where the layout lets a fling rest that would coast to `proposed`.
    func restingOffset(proposed: CGFloat, velocity: CGFloat, releasedAt offset: CGFloat) throws -> CGFloat {
        guard section != nil else {
            let release: ScrollPosition = moving(position, to: offset)
            guard isAcross else {
                return try scrollView.restingOffset(proposed: proposed, velocity: velocity, from: release)
            }
            let resting: CGFloat? = try (scrollView.placement as? any ObservingPlacement)?.restingCrossOffset(
                proposed: proposed, velocity: velocity, viewport: scrollView.prepare(at: release))
            return try clamped(resting ?? proposed)
        }
        guard try row(at: proposed)?.behavior == .continuousGroupLeadingBoundary else { return proposed }
        return try stops(around: proposed).map { $0.nearest(to: proposed) } ?? proposed
    }

    /// Where a paging scroller goes when it is let go; nil if it does not page.
    func pageOffset(releasedAt offset: CGFloat, velocity: CGFloat) throws -> CGFloat? {
        guard try row(at: offset)?.behavior.turnsPages ?? scrollView.placement.isPagingEnabled else { return nil }
        let turningSpeed: CGFloat = 300
        guard abs(velocity) > turningSpeed else { return try stops(around: offset)?.nearest(to: offset) }
        // A pixel further, so that a fling from a page's own offset leaves it.
        let pixel: CGFloat = scrollView.context.grid.pixel
        return try velocity > 0 ? stops(around: offset + pixel)?.after : stops(around: offset - pixel)?.before
    }

    /// The resting places of the pages on either side of an offset.
    private struct Stops {
        let before: CGFloat
        let after: CGFloat

        func nearest(to offset: CGFloat) -> CGFloat { offset - before < after - offset ? before : after }
    }

    private func stops(around offset: CGFloat) throws -> Stops? {
        let length: CGFloat = try length
        guard section != nil else {
            // Pages are multiples of the bounds in UIKit's content offset, which counts from inside the insets.
            let inset: CGFloat = scrollView.insets.start(axis)
            let page: CGFloat = ((offset - inset) / length).rounded(.down)
            let first: CGFloat = max(page, 0) * length + inset
            return Stops(before: page > 0 ? try clamped(first) : 0, after: try clamped(first + length))
        }
        // The next group may size itself, so it is measured too.
        guard let row = try row(at: offset + length) else { return nil }
        let nearest: Int = row.page(nearestTo: offset)
        let page: Int = row.offset(ofPage: nearest) > offset ? nearest - 1 : nearest
        return Stops(before: row.offset(ofPage: page), after: row.offset(ofPage: page + 1))
    }

    private func row(at offset: CGFloat) throws -> SectionScroller? {
        try section.flatMap { try scrollView.scroller(inSection: $0, at: max(offset, 0)) }
    }
}

extension OrthogonalScrollingBehavior {
    /// Whether a fling moves by one page at most.
    var turnsPages: Bool { self == .paging || self == .groupPaging || self == .groupPagingCentered }
}

extension ScrollPosition {
    /// The offset of a section, or with nil of the main axis.
    subscript(section: Int?) -> CGFloat {
        get { section.map { sectionOffsets[$0] ?? 0 } ?? offset }
        set { if let section { sectionOffsets[section] = newValue } else { offset = newValue } }
    }
}
