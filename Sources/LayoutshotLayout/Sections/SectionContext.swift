import Foundation

/// The layout's context as one section uses it: sizing, and diagnostics that name the section.
struct SectionContext {
    let layout: LayoutContext
    /// The section's index, or `ElementID.wholeLayout`.
    let index: Int
    /// Where the section's layout was written.
    var span: SourceSpan?

    var grid: PixelGrid { layout.grid }
    var itemCount: Int { layout.itemCounts[index] }
    private var section: Int? { index == ElementID.wholeLayout ? nil : index }

    func check(_ span: SourceSpan? = nil) -> ValueCheck { ValueCheck(span: span ?? self.span, section: section) }

    func warn(_ rule: DiagnosticRule, _ message: String, hint: String, at span: SourceSpan? = nil) {
        log(.warning, rule, message, hint: hint, at: span)
    }

    /// Notes that the layout relies on a rule that no recording of UIKit shows.
    func noteUnverified(_ what: String, at span: SourceSpan? = nil) {
        log(
            .note, .unverifiedBehaviour, "\(what) has not been checked against UIKit",
            hint: "compare this part with a device before you rely on it", at: span)
    }

    /// Refuses a negative dimension. UIKit only logs one of zero, which apps give to a section with nothing to show.
    func checkDimensions(width: LayoutDimension, height: LayoutDimension, at span: SourceSpan?) throws {
        for (name, dimension) in [("width", width), ("height", height)] {
            try check(span).notNegative(dimension.value, "a \(name)")
            guard dimension.value == 0, section == nil || itemCount > 0 else { continue }
            warn(
                .zeroDimension, "a \(name) is 0, which UIKit logs as invalid",
                hint: "use a number above 0, or leave the element out", at: span)
        }
    }

    /// `insets` without those along an estimated axis, which UIKit ignores.
    func effective(_ insets: Insets, width: LayoutDimension, height: LayoutDimension, at span: SourceSpan?) -> Insets {
        var kept: Insets = .zero
        for (axis, dimension) in [(Axis.horizontal, width), (.vertical, height)] {
            if !dimension.isEstimated {
                kept = kept + insets.only(axis)
            } else if insets.only(axis) != .zero {
                let lost: String = "\(insets.start(axis).text) and \(insets.end(axis).text)"
                warn(
                    .insetsIgnored, "contentInsets of \(lost) are ignored along an estimated \(axis.lengthName)",
                    hint: "use edgeSpacing, interItemSpacing or interGroupSpacing there, or padding in the template",
                    at: span)
            }
        }
        return kept
    }

    /// The size of `element` once it has sized itself on the axes asked for. With nothing to measure it keeps its size.
    func measure(_ element: LayoutElement, width: Bool, height: Bool, widthLimit: CGFloat, at span: SourceSpan?) throws
        -> CGSize
    {
        let request = SizingRequest(
            element: element, sizesWidth: width, sizesHeight: height, maximumWidth: widthLimit)
        guard let wanted = try layout.content.preferredSize(for: request) else {
            if element.list == nil {
                warn(
                    .estimateUnmeasured, "a \(element.id.kind) has nothing to measure, so its estimate is drawn",
                    hint: "give it a template with text, or a preferredWidth or preferredHeight", at: span)
            }
            return element.frame.size
        }
        let size = CGSize(
            width: width ? wanted.width : element.frame.width, height: height ? wanted.height : element.frame.height)
        try check(span).notNegative(size, "the size that a \(element.id.kind) asks for")
        return size
    }

    /// Runs a user's code, and gives the errors that have no place this section's.
    func locating<Result>(at span: SourceSpan?, _ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch var error as LayoutshotError {
            for position in error.diagnostics.indices where error.diagnostics[position].span == nil {
                error.diagnostics[position].span = span ?? self.span
                guard error.diagnostics[position].section == nil else { continue }
                error.diagnostics[position] = error.diagnostics[position].inSection(section)
            }
            throw error
        }
    }

    private func log(
        _ severity: Diagnostic.Severity, _ rule: DiagnosticRule, _ message: String, hint: String, at span: SourceSpan?
    ) {
        layout.log.add(Diagnostic(severity, rule, message, hint: hint, span: span ?? self.span).inSection(section))
    }
}

extension SectionContext {
    /// Warns where a group, or the item that it divides itself among, is estimated and yet no cell sizes itself.
    func warnOfIdleEstimates(
        _ estimates: (width: LayoutDimension?, height: LayoutDimension?), along lineAxis: Axis, _ subitems: Subitems,
        children: [GroupNode], at span: SourceSpan?
    ) {
        for (axis, estimate) in [(Axis.horizontal, estimates.width), (.vertical, estimates.height)] {
            let name: String = axis.lengthName
            if axis == lineAxis, case .dividing(let item, _) = subitems {
                guard let idle = estimate ?? item[axis], idle.isEstimated else { continue }
                warn(
                    .estimateHasNoEffect,
                    "'subitem' with 'count' divides the group's \(name) equally, so no cell sizes itself and the estimate of \(idle.value.text) stays",
                    hint: "use 'repeatingSubitem' or 'subitems', with an estimated \(name) on the item and the group",
                    at: span)
            } else if let estimate, children.allSatisfy({ $0[axis].referenceAxis != nil }) {
                warn(
                    .estimateHasNoEffect,
                    "no cell sizes itself, as each takes a fraction for its \(name), so the group's estimate of \(estimate.value.text) stays",
                    hint: "make the item's \(name) estimated too", at: span)
            }
        }
    }
}
