import Foundation
import LayoutshotLayout
import LayoutshotScene

/// Makes the stages of one run through a timeline, and carries a user's layout from one to the next.
final class StageCrew {
    /// A user's layout object. It never leaves the thread that plays, though the factory that holds it is `Sendable`.
    private final class Keeper: @unchecked Sendable {
        var layout: (any Layout)?
    }

    /// Hides a layout's own item counts, which the timeline's updates would contradict.
    private struct Uncounted: Layout {
        let layout: any Layout

        func placement(in context: LayoutContext) throws -> any Placement { try layout.placement(in: context) }
    }

    /// The least size that holds every stage so far, in points.
    private(set) var largestSize: CGSize = .zero
    /// Whether the stages so far have been wider than high, or not, or both.
    private(set) var shapes: Set<Bool> = []
    /// The scene's layout as the user gave it.
    private var layout: SceneLayout = .compositional(CompositionalLayout())
    private let keeper: Keeper = Keeper()
    private let makeStage: (Scene) throws -> Stage

    init(makeStage: @escaping (Scene) throws -> Stage) {
        self.makeStage = makeStage
    }

    /// Whether the layout may remember what it was asked, so that no frame can be skipped.
    var hasStatefulLayout: Bool { if case .custom = layout { true } else { false } }

    /// The scene of `stage`, ready to be changed and staged again.
    func scene(of stage: Stage) -> Scene { stage.scene.with { $0.layout = layout } }

    /// The first stage, on which a layout may bring its own item counts.
    func openingStage(for scene: Scene) throws -> Stage {
        try stage(for: scene) { [keeper] make, variant in
            let layout: any Layout = try make(variant)
            keeper.layout = layout
            return layout
        }
    }

    /// A stage with a layout that is made afresh.
    func stage(for scene: Scene) throws -> Stage {
        keeper.layout = nil
        return try stage(for: scene, choosing: keptLayout)
    }

    /// A stage for new content, laid out by the same layout object as the last one.
    func stage(forUpdated scene: Scene) throws -> Stage {
        try stage(for: scene.with { $0.layout = layout }, choosing: keptLayout)
    }

    private typealias Factory = @Sendable (SceneLayout.Variant) throws -> any Layout
    private typealias Choice = @Sendable (Factory, SceneLayout.Variant) throws -> any Layout

    private var keptLayout: Choice {
        { [keeper] make, variant in
            let layout: any Layout = try keeper.layout ?? make(variant)
            keeper.layout = layout
            return Uncounted(layout: layout)
        }
    }

    private func stage(for scene: Scene, choosing choose: @escaping Choice) throws -> Stage {
        var staged: Scene = scene
        layout = scene.layout
        if case .custom(let make) = layout { staged.layout = .custom { try choose(make, $0) } }
        let stage: Stage = try makeStage(staged)
        shapes.insert(stage.size.width > stage.size.height)
        largestSize = CGSize(
            width: max(largestSize.width, stage.size.width), height: max(largestSize.height, stage.size.height))
        return stage
    }
}

extension Stage {
    var size: CGSize { scrollView.context.container.size }

    var observer: (any ObservingPlacement)? { scrollView.placement as? any ObservingPlacement }

    /// Tells a placement that wants to know. `event` is not worked out for any other.
    func notify(_ event: @autoclosure () throws -> MotionEvent) throws {
        try observer?.observe(event())
    }
}
