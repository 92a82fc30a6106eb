import LayoutshotLayout
import LayoutshotScene

/// Wrong names that playing would meet one at a time, found without playing.
extension Scene {
    /// For each animation that `snapshots` names and the scene lacks.
    package func missingAnimationErrors() -> [Diagnostic] {
        snapshots.matrices.flatMap { matrix in
            (matrix.animations ?? []).flatMap { name in
                Diagnostic.thrown { _ = try animation(named: name, span: matrix.span(of: "animations")) }
            }
        }
    }

    /// For each step that scrolls a section which the scene lacks, up to the first that may change the sections.
    package func scrolledSectionErrors() -> [Diagnostic] {
        animations.sorted { $0.key < $1.key }.flatMap { _, timeline -> [Diagnostic] in
            let steps: [Timeline.Step] = timeline.steps.prefix { !$0.parts.contains(where: \.changesScene) }
                .flatMap(\.parts)
            return steps.flatMap { step -> [Diagnostic] in
                guard let name = step.scrolledSection else { return [] }
                return Diagnostic.thrown { _ = try index(ofSection: name, span: step.span) }
            }
        }
    }
}

extension Timeline.Step {
    fileprivate var scrolledSection: String? {
        switch action {
        case .scrollSection(let name, _): name
        case .scrollBy(let name, _), .drag(let name, _, _, _): name
        default: nil
        }
    }
}
