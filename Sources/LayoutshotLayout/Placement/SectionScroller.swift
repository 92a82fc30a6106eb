import Foundation

/// How an orthogonal section scrolls. Offsets are points from rest, and run from 0 to `maximumOffset`.
package struct SectionScroller {
    package let behavior: OrthogonalScrollingBehavior
    package let maximumOffset: CGFloat
    /// The length of the inner scroll view: the container less the section's insets.
    package let viewportLength: CGFloat
    let groupCount: Int
    /// The offset that puts a group at the leading edge, or in the centre; not clamped.
    let offsetOfGroup: (Int) -> CGFloat
    let groupOfItem: (Int) -> Int
    /// Where the first group starts, in content coordinates.
    package let leadingEdge: CGFloat
    /// A group's estimate plus the spacing, where `groupPaging` counts in those and not in what the groups measure.
    package let estimatedPageLength: CGFloat?

    private var pagesByGroup: Bool { behavior != .continuous && behavior != .paging }

    /// The number of pages: groups, or for `continuous` and `paging` screenfuls.
    package var pageCount: Int {
        if let estimatedPageLength { return max(groupCount, pageCount(ofLength: estimatedPageLength)) }
        return pagesByGroup ? max(1, groupCount) : pageCount(ofLength: viewportLength)
    }

    private func pageCount(ofLength length: CGFloat) -> Int {
        1 + Int(min((maximumOffset / length - PixelGrid.hair).rounded(.up), 1e15))
    }

    /// Where page `index` rests. Pages that the end cuts short rest at the end.
    package func offset(ofPage index: Int) -> CGFloat {
        let page: Int = min(max(index, 0), pageCount - 1)
        if let estimatedPageLength { return clamped(CGFloat(page) * estimatedPageLength) }
        return clamped(pagesByGroup ? offsetOfGroup(page) : CGFloat(page) * viewportLength)
    }

    /// The first of `pages` that rests more than `tolerance` from its group's edge because it counts in estimates.
    package func firstDrift(among pages: Range<Int>, tolerance: CGFloat) -> (page: Int, groupOffset: CGFloat)? {
        guard estimatedPageLength != nil else { return nil }
        return pages.clamped(to: 0..<groupCount).lazy.map { (page: $0, groupOffset: clamped(offsetOfGroup($0))) }
            .first { abs($0.groupOffset - offset(ofPage: $0.page)) > tolerance }
    }

    private func clamped(_ offset: CGFloat) -> CGFloat { min(max(offset, 0), maximumOffset) }

    /// The resting place that shows an item whose frame starts at `position`.
    package func offset(showing item: Int, at position: CGFloat) -> CGFloat {
        if pagesByGroup { return clamped(offsetOfGroup(groupOfItem(item))) }
        let distance: CGFloat = max(0, position - leadingEdge)
        if behavior == .continuous { return min(distance, maximumOffset) }
        return offset(ofPage: Int(min(distance / viewportLength + PixelGrid.hair, 1e15)))
    }

    /// The page that rests nearest to `offset`; the first of those that rest at the end. O(log n).
    package func page(nearestTo offset: CGFloat) -> Int {
        let target: CGFloat = min(offset, maximumOffset)
        let next: Int = min(firstIndex(in: 0..<pageCount) { self.offset(ofPage: $0) >= target }, pageCount - 1)
        guard next > 0 else { return 0 }
        return target - self.offset(ofPage: next - 1) < self.offset(ofPage: next) - target ? next - 1 : next
    }
}
