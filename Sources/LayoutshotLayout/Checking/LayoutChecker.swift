import Foundation

/// Checks what must hold for every layout, built in or your own, at offsets spread over its whole length.
///
/// | Rule | What must hold |
/// |---|---|
/// | `item-not-placed` | Every item has a cell |
/// | `invalid-element`, `duplicate-element` | Frames are finite, and no element comes twice |
/// | `query-mismatch` | A rectangle query gives what filtering all elements would |
/// | `history-dependence` | A screen does not depend on where the view was before |
/// | `mirror-mismatch` | Right to left is the mirror image of left to right |
///
/// It lists every element at each offset, so it costs O(n) an offset. The same input always gives the same findings.
public struct LayoutChecker {
    private let context: LayoutContext

    /// Where along the scroll range it looks, in an order that jumps back and forth.
    private static let stops: [CGFloat] = [0, 1, 0.37, 0.81, 0.11]

    /// Creates a checker for one container and set of item counts.
    public init(context: LayoutContext) {
        self.context = context
    }

    /// The first break of each rule, or the errors that the layout threw; empty when all is well.
    ///
    /// - Parameter makeLayout: Called several times, so that a layout with state starts afresh.
    public func check(_ makeLayout: () throws -> any Layout) -> [Diagnostic] {
        var findings: [Diagnostic] = []
        do {
            let view: ScrollView = try scrollView(makeLayout, direction: .leftToRight)
            for position in try positions(in: view) {
                let fresh: ScrollView = try scrollView(makeLayout, direction: .leftToRight)
                let mirrored: ScrollView = try scrollView(makeLayout, direction: .rightToLeft)
                let found: [Diagnostic?] = [
                    try unplacedItem(in: view, at: position), try queryMismatch(in: view, at: position),
                    try historyDependence(of: view, against: fresh, at: position),
                    try mirrorMismatch(of: fresh, against: mirrored, at: position),
                ]
                for case let finding? in found where !findings.contains(where: { $0.rule == finding.rule }) {
                    findings.append(finding)
                }
            }
        } catch let error as LayoutshotError {
            findings += error.diagnostics
        } catch {
            findings.append(Diagnostic(.error, .invalidLayout, "the layout threw \(error)"))
        }
        return findings
    }

    private func scrollView(_ makeLayout: () throws -> any Layout, direction: LayoutDirection) throws -> ScrollView {
        var traits: Traits = context.traits
        traits.direction = direction
        return try ScrollView(
            layout: makeLayout(),
            context: LayoutContext(container: context.container, traits: traits, content: context.content))
    }

    private func positions(in view: ScrollView) throws -> [ScrollPosition] {
        let end: CGFloat = try view.maximumOffset()
        var travels: [Int: CGFloat] = [:]
        for section in context.itemCounts.indices {
            travels[section] = try view.scroller(inSection: section)?.maximumOffset
        }
        return Self.stops.map { stop in
            ScrollPosition(offset: stop * end, sectionOffsets: travels.mapValues { stop * $0 })
        }
    }

    private func unplacedItem(in view: ScrollView, at position: ScrollPosition) throws -> Diagnostic? {
        let viewport: Viewport = try view.prepare(at: position)
        // The screen's own checks find frames that are not finite, and repeats.
        _ = try view.allElements(at: position)
        let placed = Set<ElementID>(try everything(in: view, viewport: viewport).map(\.id))
        for (section, count) in context.itemCounts.enumerated() {
            guard let item = (0..<count).first(where: { !placed.contains(.cell(section: section, item: $0)) }) else {
                continue
            }
            return finding(.itemNotPlaced, "item \(item) of section \(section) has no cell", at: position)
        }
        return nil
    }

    private func queryMismatch(in view: ScrollView, at position: ScrollPosition) throws -> Diagnostic? {
        let viewport: Viewport = try view.prepare(at: position)
        let all: [LayoutElement] = try everything(in: view, viewport: viewport)
        let bounds: CGRect = viewport.bounds
        let rects: [CGRect] = [
            bounds, bounds.insetBy(dx: bounds.width * 0.4, dy: bounds.height * 0.45),
            bounds.moved(along: view.axis, by: bounds.size[view.axis] * 1.3), bounds.offsetBy(dx: -90, dy: -130),
        ]
        for rect in rects {
            func touching(_ elements: [LayoutElement]) -> Set<LayoutElement> {
                Set(elements.filter { $0.reach(scrolling: view.axis).overlaps(rect) })
            }
            let given: Set<LayoutElement> = touching(try view.placement.elements(in: rect, viewport: viewport))
            guard let odd = touching(all).symmetricDifference(given).map(\.id).min() else { continue }
            let place: String = rect.parts.map(\.text).joined(separator: ", ")
            return finding(.queryMismatch, "the query for [\(place)] misses or changes \(odd)", at: position)
        }
        return nil
    }

    private func historyDependence(of view: ScrollView, against fresh: ScrollView, at position: ScrollPosition) throws
        -> Diagnostic?
    {
        guard try view.screen(at: position) != fresh.screen(at: position) else { return nil }
        return finding(
            .historyDependence, "the screen differs from that of a layout that was made afresh", at: position)
    }

    private func mirrorMismatch(of view: ScrollView, against mirrored: ScrollView, at position: ScrollPosition) throws
        -> Diagnostic?
    {
        guard mirrored.direction == .rightToLeft else { return nil }
        let left = try view.screen(at: position)
        let right = try mirrored.screen(at: position)
        let isMirror: Bool =
            left.elements.count == right.elements.count
            && zip(left.elements, right.elements).allSatisfy { one, other in
                var image: CGRect = one.screenFrame
                image.origin.x = left.size.width - image.maxX
                return one.id == other.id
                    && zip(image.parts, other.screenFrame.parts).allSatisfy { abs($0 - $1) < 0.001 }
            }
        return isMirror ? nil : finding(.mirrorMismatch, "right to left is not the mirror image", at: position)
    }

    private func everything(in view: ScrollView, viewport: Viewport) throws -> [LayoutElement] {
        var unlimited: Viewport = viewport
        unlimited.elementLimit = LayoutLimits.elementsInAll
        return try view.placement.elements(in: view.placement.wholeRect(around: viewport), viewport: unlimited)
    }

    private func finding(_ rule: DiagnosticRule, _ message: String, at position: ScrollPosition) -> Diagnostic {
        Diagnostic(.error, rule, "at offset \(position.offset.text), \(message)")
    }
}
