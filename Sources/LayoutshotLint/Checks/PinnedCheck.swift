import Foundation
import LayoutshotLayout
import LayoutshotScene

/// `pinned-occluded`: finds the first offset at which something is drawn over a pinned element.
///
/// A screen may happen to show a gap under the element, so a sample is searched only for something that is in front of
/// it. The offsets between that sample and the last are then halved.
struct PinnedCheck: Check {
    private typealias Pair = (pinned: ScreenElement, cover: ScreenElement)

    /// Each search costs some tens of screens.
    private var searchesLeft: Int = 64
    private var reported: Set<ElementID> = []
    private var lastOffset: CGFloat = 0

    mutating func inspect(_ sample: Sample, in lint: LintContext) throws {
        guard sample.position.sectionOffsets.isEmpty else { return }
        let offset: CGFloat = sample.position.offset
        defer { lastOffset = offset }
        guard searchesLeft > 0, sample.elements.contains(where: { $0.pinning != nil || sample.moving.contains($0.id) })
        else { return }
        let threatened: [ScreenElement] = try threats(at: offset, in: lint).map(\.pinned)
            .runs { $0.id == $1.id }.compactMap(\.first)
        for pinned in threatened where searchesLeft > 0 && !reported.contains(pinned.id) {
            searchesLeft -= 1
            guard let observation = try search(for: pinned, upTo: offset, in: lint) else { continue }
            reported.insert(pinned.id)
            try lint.add(observation)
        }
    }

    private func search(for pinned: ScreenElement, upTo offset: CGFloat, in lint: LintContext) throws -> Observation? {
        let axis: Axis = lint.axis
        func threats(at offset: CGFloat) throws -> [Pair] {
            try self.threats(at: offset, in: lint).filter { $0.pinned.id == pinned.id }
        }
        func cover(at offset: CGFloat) throws -> Pair? {
            try threats(at: offset).first { $0.pinned.screenFrame.overlaps($0.cover.screenFrame) }
        }
        let start: CGFloat = try first(from: lastOffset, to: offset, in: lint) { try !threats(at: $0).isEmpty }
        let step: CGFloat = max(lint.viewSize[axis] / 64, pinned.frame.size[axis] / 2)
        let end: CGFloat = min(offset + lint.viewSize[axis], try lint.lastOffset())
        let stops: [CGFloat] = Array(stride(from: start, to: end, by: step).prefix(160)) + [end]
        guard let hit = try stops.first(where: { try cover(at: $0) != nil }) else { return nil }
        let earliest: CGFloat = try first(from: max(start, hit - step), to: hit, in: lint) {
            try cover(at: $0) != nil
        }
        guard let pair = try cover(at: earliest) else { return nil }
        let shown: CGFloat = try cover(at: min(earliest + step, end)) == nil ? earliest : min(earliest + step, end)
        let frame: CGRect = try cover(at: shown)?.pinned.frame ?? pair.pinned.frame
        return try observation(pair, from: earliest, shownAt: shown, frame: frame, in: lint)
    }

    private func observation(
        _ pair: Pair, from offset: CGFloat, shownAt shown: CGFloat, frame: CGRect, in lint: LintContext
    )
        throws -> Observation
    {
        let pinned: LayoutElement = pair.pinned.attributes
        let cover: LayoutElement = pair.cover.attributes
        let start: String = lint.trimmer.keepsOffsets(in: pinned.id.section) ? " from offset \(offset.text)" : ""
        let isPinnedToo: Bool = cover.pinning != nil
        return Observation(
            rule: .pinnedOccluded, cause: pinned.id.kind, section: pinned.id.section < 0 ? nil : pinned.id.section,
            message: "\(lint.name(pinned)) is pinned, but \(lint.name(cover)) covers it\(start): "
                + (isPinnedToo
                    ? "both stop at the same edge" : "its zIndex is \(cover.zIndex), against \(pinned.zIndex)"),
            hint: isPinnedToo
                ? "pin only one of them"
                : "give it a zIndex above any that the others can reach, however many there are",
            span: try lint.span(of: pinned), position: ScrollPosition(offset: shown), marks: [frame])
    }

    /// The first offset on a pixel that `holds` for, given that it holds for `high`.
    private func first(from low: CGFloat, to high: CGFloat, in lint: LintContext, where holds: (CGFloat) throws -> Bool)
        rethrows -> CGFloat
    {
        let pixels: Range<Int> = Int((min(low, high) / lint.pixel).rounded())..<Int((high / lint.pixel).rounded())
        return CGFloat(try firstIndex(in: pixels) { try holds(CGFloat($0) * lint.pixel) }) * lint.pixel
    }

    /// Each supplementary view that stands still on the screen, with what is in front of it and will pass it.
    private func threats(at offset: CGFloat, in lint: LintContext) throws -> [Pair] {
        let elements: [ScreenElement] = try lint.view.screen(at: ScrollPosition(offset: offset)).elements
        var pairs: [Pair] = []
        for (index, pinned) in elements.enumerated()
        where pinned.id.category == .supplementary && (pinned.attributes.pinning != nil || !lint.isBuiltIn) {
            pairs += elements[(index + 1)...].lazy.filter { passes($0, over: pinned, axis: lint.axis) }.map {
                (pinned, $0)
            }
        }
        guard !pairs.isEmpty else { return [] }
        let later: Screen = try lint.view.screen(at: ScrollPosition(offset: offset + lint.nudge))
        let places: [ElementID: CGFloat] = Dictionary(later.elements.map { ($0.id, $0.viewFrame.start(lint.axis)) }) {
            $1
        }
        return pairs.filter { pair in
            let moved: CGFloat = abs(
                places[pair.pinned.id, default: .infinity] - pair.pinned.viewFrame.start(lint.axis))
            // One pinned element under another is hidden even before it stops.
            return moved < lint.pixel / 2
                || pair.cover.attributes.pinning != nil && pair.pinned.attributes.pinning != nil
        }
    }

    private func passes(_ cover: ScreenElement, over pinned: ScreenElement, axis: Axis) -> Bool {
        let front: CGRect = cover.screenFrame
        let back: CGRect = pinned.screenFrame
        let shared: CGFloat =
            min(front.end(axis.cross), back.end(axis.cross)) - max(front.start(axis.cross), back.start(axis.cross))
        guard cover.attributes.alpha > 0, shared > 1 else { return false }
        if cover.id.category != .supplementary || cover.attributes.role == .badge { return true }
        // The next section's header takes over from this one, and a button may sit in its corner.
        let takesOver: Bool = cover.id.section != pinned.id.section && min(cover.id.section, pinned.id.section) >= 0
        return cover.attributes.pinning != nil && cover.attributes.role == pinned.attributes.role && !takesOver
            && shared > back.size[axis.cross] / 2
    }
}
