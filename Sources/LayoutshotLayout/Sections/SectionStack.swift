import Foundation

/// Sections one after another, measured up to a limit. Positions count from the start of the first.
///
/// It remembers how far each measured section reaches, so that going to an offset costs O(log n) plus what is new,
/// and yet what it answers depends on the limit and the sideways offsets alone.
final class SectionStack {
    let sections: [SectionGeometry]
    private let spacing: CGFloat
    /// Where each section starts when nothing is measured, and where one more would.
    private var estimatedStarts: [CGFloat] = [0]
    /// The same with everything before measured, as far as that is known.
    private var measuredStarts: [CGFloat] = [0]
    /// The first section that is not wholly behind the limit, or the number of sections.
    private var frontier: Int = 0
    /// Where the section after the frontier starts.
    private var restStart: CGFloat = 0
    private var limit: CGFloat = -.infinity
    private var offsets: [Int: CGFloat] = [:]
    /// The most that anything seen so far sticks out of its section.
    private var overhang: CGFloat = 0
    private let sizesItself: Bool

    init(_ sections: [SectionGeometry], spacing: CGFloat) {
        self.sections = sections
        self.spacing = spacing
        sizesItself = sections.contains(where: \.sizesItself)
        for section in sections {
            estimatedStarts.append(start(after: section, at: estimatedStarts[estimatedStarts.count - 1]))
            overhang = max(overhang, section.overhang)
        }
        restStart = estimatedStarts[min(1, sections.count)]
    }

    func length() throws -> CGFloat {
        guard let last = sections.indices.last else { return 0 }
        return try start(ofSection: last) + section(last).extent
    }

    func start(ofSection index: Int) -> CGFloat {
        index <= frontier ? measuredStarts[index] : restStart + (estimatedStarts[index] - estimatedStarts[frontier + 1])
    }

    /// A section, brought to the present limit and its own offset.
    func section(_ index: Int) throws -> SectionGeometry {
        let local: CGFloat =
            index < frontier ? .infinity : index > frontier ? -.infinity : limit - measuredStarts[index]
        return try measured(index, through: local)
    }

    /// The sections that may have something between `low` and `high`. O(log n).
    func indexes(from low: CGFloat, to high: CGFloat) -> Range<Int> {
        let slack: CGFloat = overhang + max(0, -spacing)
        let first: Int = firstIndex(in: 0..<max(0, sections.count - 1)) { start(ofSection: $0 + 1) >= low - slack }
        return first..<firstIndex(in: first..<sections.count) { start(ofSection: $0) > high + slack }
    }

    /// Measures what starts before `limit`, and returns the rest to its estimates.
    func measure(through limit: CGFloat, offsets: [Int: CGFloat]) throws {
        forgetSections(movedBy: offsets)
        guard sizesItself else { return }
        self.limit = limit
        frontier = firstIndex(in: 0..<measuredStarts.count - 1) { measuredStarts[$0 + 1] >= limit }
        while frontier < sections.count {
            restStart = start(after: try section(frontier), at: measuredStarts[frontier])
            guard restStart < limit, frontier == measuredStarts.count - 1 else { return }
            measuredStarts.append(
                start(after: try measured(frontier, through: .infinity), at: measuredStarts[frontier]))
            frontier += 1
        }
    }

    /// Scrolling a self-sizing row sideways may change its height, and so move everything after it.
    private func forgetSections(movedBy newOffsets: [Int: CGFloat]) {
        guard newOffsets != offsets else { return }
        let moved: Int? = (Array(offsets.keys) + newOffsets.keys).filter { index in
            sections.indices.contains(index) && sections[index].sizesItself && offsets[index] != newOffsets[index]
        }.min()
        if let moved, moved + 1 < measuredStarts.count { measuredStarts.removeSubrange((moved + 1)...) }
        offsets = newOffsets
    }

    private func measured(_ index: Int, through limit: CGFloat) throws -> SectionGeometry {
        let section: SectionGeometry = sections[index]
        try section.measure(through: limit, offset: offsets[index] ?? 0)
        if section.sizesItself { overhang = max(overhang, section.overhang) }
        return section
    }

    /// Sections may overlap but never run backward, which keeps them searchable.
    private func start(after section: SectionGeometry, at start: CGFloat) -> CGFloat {
        start + max(0, section.extent + spacing)
    }
}
