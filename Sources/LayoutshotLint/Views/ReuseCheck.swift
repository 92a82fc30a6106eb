import Foundation
import LayoutshotLayout
import LayoutshotScene

/// `stale-after-reuse`: the screen is scrolled with a reuse queue and without one, and the views are compared.
///
/// Each scroll is a run of its own, so the app hears the same calls in both, and only reuse sets them apart.
struct ReuseCheck {
    private typealias Trees = [ComparedScroll.Appearance.Key: ViewTree]

    let counts: [ReuseCount]
    private(set) var observations: [Observation] = []
    private(set) var notes: [Diagnostic] = []

    /// Nil for a scene whose elements are not a collection view's own views.
    ///
    /// - Parameter lint: The scene as the other checks saw it.
    init?(_ scene: Scene, seenBy lint: LintContext, linter: Linter) throws {
        guard lint.laidOut.viewInspector?.dequeuesViews == true else { return nil }
        func freshTrees() throws -> Trees {
            let scroll = try ComparedScroll(linter.layOut(scene), reusing: false)
            return Trees(scroll.appearances.map { ($0.key, $0.tree) }) { first, _ in first }
        }
        let scroll = try ComparedScroll(linter.layOut(scene), reusing: true)
        counts = scroll.counts
        notes = scroll.turningOffset.map(Self.note(turningAt:)).map { [$0] } ?? []
        let reused: [ComparedScroll.Appearance] = scroll.appearances.filter { $0.previous != nil }
        guard !reused.isEmpty else { return }
        let fresh: Trees = try freshTrees()
        let suspects: [(seen: ComparedScroll.Appearance, difference: ViewDifference)] = reused.flatMap { seen in
            (fresh[seen.key].map(seen.tree.differences) ?? []).map { (seen, $0) }
        }
        guard !suspects.isEmpty else { return }
        // What differs between two runs with new views, such as a static counter, is no fault of reuse.
        let unsteady = Set<[String]>(
            try freshTrees().flatMap { key, tree in
                (fresh[key].map(tree.differences) ?? []).map { [tree.className, $0.view.name, $0.property] }
            })
        observations = suspects.filter {
            !unsteady.contains([$0.seen.tree.className, $0.difference.view.name, $0.difference.property])
        }.map {
            Self.fault(for: $0.difference, after: $0.seen.previous)
                .observation(in: $0.seen.element, of: $0.seen.tree, at: $0.seen.position, lint)
        }
    }

    private static func fault(for difference: ViewDifference, after previous: ElementID?) -> ViewFault {
        let property: String = difference.property
        let reuse: String = "after reuse from \(previous?.description ?? "another element")"
        let predicate: String
        var hint: String =
            "set \(property) for every item, also where it is not wanted, or reset it in prepareForReuse()"
        switch difference.kind {
        case .property(let value, let fresh):
            predicate = "has \(property) = \(value) \(reuse), and \(fresh) when new"
        case .leftOver:
            predicate = "is left over \(reuse); a new one does not have it"
            hint = "add subviews once, in init, or remove the old ones in prepareForReuse()"
        case .lost:
            predicate = "is gone \(reuse); a new one has it"
            hint = "hide it rather than remove it, or add it again for the items that show it"
        case .drawing:
            predicate = "shows another \(property) \(reuse) than when new"
            hint = "set all that it and its layers draw from for every item, or reset that in prepareForReuse()"
        case .frame(let fresh):
            predicate = "is \(text(of: difference.view.frame)) \(reuse), and \(text(of: fresh)) when new"
            hint = "set its frame, or its constraints and their constants, for every item; deactivate those of the last"
        }
        return ViewFault(
            rule: .views(.staleAfterReuse), view: difference.view, cause: property, predicate: predicate, hint: hint,
            property: property)
    }

    private static func text(of box: CGRect) -> String {
        "\(box.width.text) x \(box.height.text) at (\(box.minX.text), \(box.minY.text))"
    }

    private static func note(turningAt offset: CGFloat) -> Diagnostic {
        Diagnostic(
            .note, .partlyChecked,
            "the content is too long to scroll whole, so reuse was checked up to offset \(offset.text)",
            hint: "lint it with fewer items too")
    }
}
