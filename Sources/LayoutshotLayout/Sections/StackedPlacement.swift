import Foundation

/// The placement of compositional and flow layouts: a stack of sections inside the whole layout's boundary items.
final class StackedPlacement: SectionedPlacement {
    let scrollDirection: Axis
    let adjustedContentInset: Insets
    private(set) var contentSize: CGSize = .zero
    let isMirroredRightToLeft: Bool = true
    var isPagingEnabled: Bool = false
    var snapsToCenter: Bool = false
    /// UIKit gives a compositional section's handler only what is in view, so only flow layouts set this.
    var effectsReach: CGFloat = 0

    private let context: LayoutContext
    private let stack: SectionStack
    private let boundaries: Boundaries?
    private let pinnedSections: PinnedSections
    private var arrangement: Boundaries.Arrangement = .init()
    private var prepared: (limit: CGFloat, offsets: [Int: CGFloat])?

    private var axis: Axis { scrollDirection }
    private var underlap: CGFloat { axis == .vertical ? context.container.topUnderlap : 0 }
    /// Where the first section starts.
    private var origin: CGFloat { arrangement.before - underlap }

    init(
        _ plans: [SectionPlan], axis: Axis, spacing: CGFloat = 0, boundaries: Boundaries? = nil, insets: Insets,
        context: LayoutContext
    ) throws {
        scrollDirection = axis
        adjustedContentInset = insets
        self.context = context
        self.boundaries = boundaries
        stack = SectionStack(try plans.map(SectionGeometry.init), spacing: spacing)
        pinnedSections = PinnedSections(among: stack.sections, room: context.container.size[axis] - insets.sum(axis))
        let widest: CGFloat = stack.sections.reduce(0) { max($0, $1.breadth) }
        contentSize[axis.cross] = max(widest, context.container.size[axis.cross] - insets.sum(axis.cross))
        try measure(through: -.infinity, offsets: [:])
    }

    func prepare(for viewport: Viewport) throws {
        try measure(through: viewport.bounds.end(axis), offsets: viewport.sectionOffsets)
    }

    func elements(in rect: CGRect, viewport: Viewport) throws -> [LayoutElement] {
        try prepare(for: viewport)
        var found: [LayoutElement] = []
        var count: Int = 0
        // More than a screen's worth are first only counted, so that too many are refused before they take memory.
        try forEachElement(in: rect) { element in
            guard count < viewport.elementLimit else {
                throw LayoutshotError.tooManyElements(limit: viewport.elementLimit)
            }
            count += 1
            if count <= LayoutLimits.elementsOnScreen { found.append(element) }
        }
        guard count > found.count else { return found }
        found = []
        found.reserveCapacity(count)
        try forEachElement(in: rect) { found.append($0) }
        return found
    }

    private func forEachElement(in rect: CGRect, _ body: @escaping (LayoutElement) throws -> Void) throws {
        func offer(_ element: LayoutElement) throws {
            if element.reach(scrolling: axis).overlaps(rect) { try body(element) }
        }
        let near: Range<Int> = sectionIndexes(near: rect)
        for index in near where !pinnedSections.contains(index) {
            try stack.section(index).forEachElement(near: rect, start: start(ofSection: index), offer)
        }
        for (index, next) in pinnedSections.reaching(near) {
            try stack.section(index).forEachPinnedElement(
                across: rect, start: start(ofSection: index), limit: next.map(start(ofSection:)) ?? .infinity, offer)
        }
        for var element in arrangement.elements {
            element.frame = context.grid.round(element.frame.moved(along: axis, by: origin))
            try offer(element)
        }
    }

    func cell(section: Int, item: Int, viewport: Viewport) throws -> LayoutElement? {
        try geometry(ofSection: section, viewport: viewport)?.cell(item, start: start(ofSection: section))
    }

    func effects(inSection section: Int) -> Effects? {
        stack.sections.indices.contains(section) ? stack.sections[section].plan.effects : nil
    }

    func restingOffset(proposed: CGFloat, velocity: CGFloat, viewport: Viewport) throws -> CGFloat {
        guard snapsToCenter, proposed.isFinite else { return proposed }
        let bounds: CGRect = viewport.bounds.moved(along: axis, by: proposed - viewport.offset(along: axis))
        let there = Viewport(bounds: bounds, insets: viewport.insets)
        let distances: [CGFloat] = try elements(in: bounds, viewport: there).filter { $0.id.category == .cell }
            .map { $0.frame.middle(axis) - bounds.middle(axis) }
        return proposed + (distances.min { abs($0) < abs($1) } ?? 0)
    }

    func scroller(inSection section: Int, viewport: Viewport) throws -> SectionScroller? {
        guard stack.sections.indices.contains(section), stack.sections[section].plan.isOrthogonal else { return nil }
        try stack.sections[section].measure(through: .infinity, offset: viewport.sectionOffsets[section] ?? 0)
        return stack.sections[section].scroller
    }

    func visibleItemsHandler(
        inSection section: Int, viewport: Viewport
    ) throws -> (handler: VisibleItemsHandler, context: VisibleItemsContext)? {
        guard stack.sections.indices.contains(section), let handler = stack.sections[section].plan.handler,
            let geometry = try geometry(ofSection: section, viewport: viewport)
        else { return nil }
        let own = CGPoint(
            along: axis, start(ofSection: section) + geometry.runOrigin[axis], across: geometry.sidewaysOffset)
        let offset: CGPoint = geometry.plan.isOrthogonal ? own : viewport.bounds.origin
        return (handler, VisibleItemsContext(offset: offset, environment: geometry.plan.environment))
    }

    func guides(in rect: CGRect, viewport: Viewport) throws -> [LayoutGuide] {
        try prepare(for: viewport)
        return try sectionIndexes(near: rect).flatMap { index -> [LayoutGuide] in
            let section = try stack.section(index)
            let start = start(ofSection: index)
            return try [section.guide(start: start)] + section.rowGuides(near: rect, start: start)
        }.filter { $0.frame.moved(along: axis.cross, by: -($0.sidewaysOffset ?? 0)).overlaps(rect) }
    }

    func guide(forSection section: Int, viewport: Viewport) throws -> LayoutGuide? {
        guard let geometry = try geometry(ofSection: section, viewport: viewport) else { return nil }
        var guide: LayoutGuide = geometry.guide(start: start(ofSection: section))
        guide.facts = SectionFacts(geometry)
        return guide
    }

    private func geometry(ofSection index: Int, viewport: Viewport) throws -> SectionGeometry? {
        try prepare(for: viewport)
        return stack.sections.indices.contains(index) ? try stack.section(index) : nil
    }

    private func start(ofSection index: Int) -> CGFloat { origin + stack.start(ofSection: index) }

    private func sectionIndexes(near rect: CGRect) -> Range<Int> {
        let pixels: CGFloat = 2 * context.grid.pixel
        return stack.indexes(
            from: rect.start(axis) - origin - pixels, to: rect.end(axis) - origin + pixels)
    }

    private func measure(through limit: CGFloat, offsets: [Int: CGFloat]) throws {
        if let prepared, prepared.limit == limit, prepared.offsets == offsets { return }
        prepared = nil
        let headerEnd: CGFloat = (try boundaries?.headerLength(isReached: limit > 0) ?? 0) - underlap
        try stack.measure(through: limit - headerEnd, offsets: offsets)
        let length: CGFloat = try stack.length()
        if let boundaries {
            arrangement = try boundaries.arrange(
                around: length, isReached: limit > 0, isEndReached: headerEnd + length < limit)
        }
        contentSize[axis] = max(0, origin + length + arrangement.after)
        prepared = (limit, offsets)
    }
}
