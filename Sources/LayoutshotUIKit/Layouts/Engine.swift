import Foundation
import LayoutshotLayout

/// One of the engine's elements where it was laid out, and where pinning has it now.
struct EngineElement {
    let natural: LayoutElement
    let pinned: LayoutElement
}

/// A built-in layout's frames, asked for as UIKit's methods ask.
final class Engine {
    private let scrollView: ScrollView

    init(_ layout: any Layout, context: LayoutContext) throws {
        scrollView = try ScrollView(layout: layout, context: context)
    }

    var container: Container { scrollView.context.container }
    var placement: any Placement { scrollView.placement }

    var sectioned: (any SectionedPlacement)? { scrollView.sectioned }

    /// Exactly the elements that touch `rect`: section by section, with headers before cells and footers after.
    func elements(in rect: CGRect, viewport: Viewport) throws -> [EngineElement] {
        guard !rect.isNull, !rect.parts.contains(where: \.isNaN) else { return [] }
        let finite: CGRect = rect.hasFiniteParts ? rect.intersection(.everything) : .everything
        var generous: Viewport = viewport
        generous.elementLimit = LayoutLimits.elementsInAll
        let found: [EngineElement] = pin(try placement.elements(in: finite, viewport: generous), in: viewport).filter {
            var still: LayoutElement = $0.pinned
            still.pinning = nil
            still.isPinnedAcross = false
            return still.reach(scrolling: scrollView.axis).overlaps(finite)
        }
        return found.sorted { $0.natural.readingOrder < $1.natural.readingOrder }
    }

    func element(_ id: ElementID, viewport: Viewport) throws -> EngineElement? {
        let counts: [Int] = scrollView.context.itemCounts
        guard id.section == ElementID.wholeLayout || counts.indices.contains(id.section) else { return nil }
        if id.category == .cell {
            guard id.section >= 0, (0..<counts[id.section]).contains(id.item) else { return nil }
            return try placement.cell(section: id.section, item: id.item, viewport: viewport).map {
                EngineElement(natural: $0, pinned: $0)
            }
        }
        // Headers and footers lie at the ends of their section, which spares searching a long one.
        let whole: CGRect = try sectioned?.guide(forSection: id.section, viewport: viewport)?.frame ?? .everything
        let axis: Axis = scrollView.axis
        let ends: [CGRect] = [whole.start(axis), whole.end(axis) - 1].map {
            CGRect(
                origin: CGPoint(along: axis, $0, across: whole.start(axis.cross)),
                size: CGSize(along: axis, 1, across: whole.size[axis.cross]))
        }
        var generous: Viewport = viewport
        generous.elementLimit = LayoutLimits.elementsInAll
        for rect in ends + [whole] {
            let matches: [LayoutElement] = try placement.elements(in: rect, viewport: generous).filter { $0.id == id }
            if let match = pin(matches, in: viewport).first { return match }
        }
        return nil
    }

    private func pin(_ natural: [LayoutElement], in viewport: Viewport) -> [EngineElement] {
        var pinned: [LayoutElement] = natural
        scrollView.pin(&pinned, in: viewport)
        return zip(natural, pinned).map(EngineElement.init)
    }
}

extension LayoutElement {
    fileprivate var readingOrder: (section: Int, rank: Int, id: ElementID) {
        (id.section, role == .background ? 0 : role == .header ? 1 : role == .cell ? 2 : 3, id)
    }
}
