import Foundation
import LayoutshotCells
import LayoutshotLayout
import LayoutshotScene

/// `outside-cell`, `text-truncated` and `missing-glyph` in an app's own views, each of which is named.
struct ViewCheck: Check {
    /// Those of the last sample, which the next may show again.
    private var seen: Set<ElementID> = []

    mutating func inspect(_ sample: Sample, in lint: LintContext) throws {
        for element in sample.elements where !seen.contains(element.id) {
            guard let root = try lint.laidOut.viewTree(of: element) else { continue }
            var faults: [ViewFault] = Self.textFaults(in: root)
            // A screen's views may wait beside it, to slide in.
            if root.kind != .window, root.isShown {
                faults += root.children.flatMap {
                    Self.strays(in: $0, of: root, isCut: root.clips, tolerance: max(lint.tolerance, 0.5))
                }
            }
            for fault in faults { try lint.add(fault.observation(in: element, of: root, at: sample.position, lint)) }
        }
        try Self.addConstraintProblems(in: lint, seenIn: sample)
        seen = Set(sample.elements.map(\.id))
    }

    /// Adds the conflicts and ambiguities of every view that has been laid out.
    ///
    /// - Parameter sample: Keeps to its elements, and marks them. A cell that is being measured has no place yet.
    static func addConstraintProblems(in lint: LintContext, seenIn sample: Sample? = nil) throws {
        for problem in lint.laidOut.viewInspector?.constraintProblems() ?? [] {
            let box: CGRect? = sample?.elements.first { $0.id == problem.element }?.box(scrolling: lint.axis)
            guard sample == nil || box != nil else { continue }
            let rule: ViewRule =
                problem.diagnostic.has(.ambiguousLayout) ? .ambiguousLayout : .conflictingConstraints
            var observation = Observation(
                .views(rule), view: problem.view, cause: "\(problem.owner) \(problem.view)",
                section: problem.element.flatMap { $0.section < 0 ? nil : $0.section },
                message: problem.diagnostic.message, hint: problem.diagnostic.hint,
                marks: (box ?? problem.frame).map { [$0] } ?? [])
            observation.position = sample?.position
            try lint.add(observation)
        }
    }

    private static func textFaults(in view: ViewTree) -> [ViewFault] {
        guard view.isShown else { return [] }
        let own: [ViewFault] = view.texts.flatMap { text in
            TextCheck.faults(of: text, inHeight: view.frame.height, of: .view)
                // Text that scrolls is meant to be taller than its view.
                .filter { view.kind != .scrollView || text.isTruncated || $0.rule != .textTruncated }
                .map { fault in
                    ViewFault(
                        rule: .layout(fault.rule), view: view, cause: fault.cause,
                        predicate: "shows \(TextCheck.quote(text.string)), which \(fault.message)", hint: fault.hint)
                }
        }
        return own + view.children.flatMap(textFaults)
    }

    /// The outermost views that reach past the element's edges.
    ///
    /// - Parameter isCut: Whether the element or its content view clips. Only text and controls then count, since
    ///   pictures are often made larger than their cells, to be cropped or moved.
    private static func strays(in view: ViewTree, of root: ViewTree, isCut: Bool, tolerance: CGFloat) -> [ViewFault] {
        guard view.isShown, !view.isTransformed else { return [] }
        let box: CGRect = view.kind == .control && view.isVisible ? view.frame : view.extent
        let reaches: [(edge: String, length: CGFloat)] = [
            ("top", -box.minY), ("left", -box.minX), ("bottom", box.maxY - root.frame.maxY),
            ("right", box.maxX - root.frame.maxX),
        ].filter { !box.isNull && $0.1 > tolerance }
        if !reaches.isEmpty, !isCut || view.kind == .control || !view.texts.isEmpty {
            let lengths: [String] = reaches.map { "\($0.length.text) pt past the \($0.edge)" }
            let spills: Bool = !view.frame.insetBy(dx: -tolerance, dy: -tolerance).contains(box)
            let fault = ViewFault(
                rule: .views(.outsideCell), view: view, box: box, cause: "",
                predicate: "reaches \(lengths.listed) of \(root.frame.width.text) x \(root.frame.height.text)"
                    + (isCut ? ", and is cut off" : ""),
                hint: spills
                    ? "its image fills more than the view: set clipsToBounds on \(view.name)"
                    : "constrain it to the content view's edges, or make the element larger")
            return [fault]
        }
        let fillsElement: Bool = view.frame.insetBy(dx: -tolerance, dy: -tolerance).contains(root.frame)
        guard view.kind != .scrollView, !view.clips || fillsElement else { return [] }
        return view.children.flatMap { strays(in: $0, of: root, isCut: isCut || view.clips, tolerance: tolerance) }
    }
}
