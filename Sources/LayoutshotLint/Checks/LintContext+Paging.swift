import Foundation
import LayoutshotLayout
import LayoutshotScene

/// `paging-drift`: the second page does not start as the first does, or pages count in estimates.
extension LintContext {
    /// How many pages of estimated groups are compared with what the groups measure.
    private static let estimatedPageLimit: Int = 16

    func checkPaging(ofSections sections: some Sequence<Int>) throws {
        let length: CGFloat = viewSize[axis]
        if view.placement.isPagingEnabled, try view.knownMaximumOffset(at: ScrollPosition(offset: length)) >= length {
            try checkDrift(along: axis, page: length, section: nil) { ScrollPosition(offset: $0) }
        }
        for section in sections {
            try checkEstimatedPages(ofSection: section)
            guard try facts(of: section)?.isOrthogonal != false,
                let scroller = try view.scroller(inSection: section, at: viewSize[axis.cross]),
                scroller.behavior == .paging, scroller.maximumOffset >= scroller.viewportLength,
                let outline = try measuredOutline(of: section)
            else { continue }
            try checkDrift(along: axis.cross, page: scroller.viewportLength, section: section) {
                ScrollPosition(offset: max(0, outline.innerFrame.start(axis)), sectionOffsets: [section: $0])
            }
        }
    }

    private func checkEstimatedPages(ofSection section: Int) throws {
        guard try facts(of: section)?.isOrthogonal != false,
            let length = try view.scroller(inSection: section, at: 0)?.estimatedPageLength,
            let scroller = try view.scroller(inSection: section, at: CGFloat(Self.estimatedPageLimit) * length),
            let (page, edge) = scroller.firstDrift(among: 1..<Self.estimatedPageLimit, tolerance: tolerance),
            let outline = try measuredOutline(of: section)
        else { return }
        let rest: CGFloat = scroller.offset(ofPage: page)
        try add(
            Observation(
                rule: .pagingDrift, cause: "estimates", section: section,
                message:
                    "groupPaging moves by the estimate and the spacing, \(length.text) pt, so page \(page) rests at \(rest.text) but its group starts at \(edge.text)",
                hint: "give the group an absolute or fractional \(axis.cross.lengthName), or scroll it continuously",
                position: ScrollPosition(
                    offset: max(0, outline.innerFrame.start(axis)), sectionOffsets: [section: rest])))
    }

    private func checkDrift(along axis: Axis, page: CGFloat, section: Int?, position: (CGFloat) -> ScrollPosition)
        throws
    {
        func cells(at offset: CGFloat) throws -> [LayoutElement] {
            let sample: Sample = try sample(at: position(offset))
            return sample.elements.filter {
                $0.id.category == .cell && (section ?? $0.id.section) == $0.id.section && !sample.moving.contains($0.id)
            }
        }
        guard let first = try cells(at: 0).min(by: { $0.frame.start(axis) < $1.frame.start(axis) }) else { return }
        func drift(of cell: LayoutElement) -> CGFloat { cell.frame.start(axis) - first.frame.start(axis) - page }
        // A cell that is longer than a page and a half has no neighbour to compare on the second.
        guard
            let next = try cells(at: page).filter({ drift(of: $0) > -page / 2 }).min(by: {
                abs(drift(of: $0)) < abs(drift(of: $1))
            }),
            abs(drift(of: next)) > tolerance
        else { return }
        let spacing: CGFloat = try outline(of: first.id.section)?.spacing ?? 0
        let isSpacing: Bool = abs(drift(of: next) - spacing) <= tolerance
        let remedy: String = section == nil ? "" : ", or use groupPaging"
        try add(
            Observation(
                rule: .pagingDrift, cause: "", section: first.id.section,
                message:
                    "cells repeat every \((page + drift(of: next)).text) pt but a page is \(page.text), so they drift \(abs(drift(of: next)).text) pt a page",
                hint: isSpacing
                    ? "make the spacing of \(spacing.text) between pages 0 and pad the cells instead\(remedy)"
                    : "make the cells of a page and the spacing after each add up to \(page.text)\(remedy)",
                position: position(page), marks: [next.box(scrolling: self.axis)]))
    }
}
