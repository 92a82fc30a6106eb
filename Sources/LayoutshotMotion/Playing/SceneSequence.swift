import Foundation
import LayoutshotLayout
import LayoutshotScene

/// Lays out the scenes of one run through a timeline, and carries a user's layout from one to the next.
final class SceneSequence {
    /// A user's layout object. It never leaves the thread that plays, though the factory that holds it is `Sendable`.
    private final class Keeper: @unchecked Sendable {
        var layout: (any Layout)?
    }

    /// Hides a layout's own item counts, which the timeline's updates would contradict.
    private struct Uncounted: Layout {
        let layout: any Layout

        func placement(in context: LayoutContext) throws -> any Placement { try layout.placement(in: context) }
    }

    /// The least size that holds every scene so far, in points.
    private(set) var largestSize: CGSize = .zero
    /// Whether the scenes so far have been wider than high, or not, or both.
    private(set) var shapes: Set<Bool> = []
    /// The scene's layout as the user gave it.
    private var layout: SceneLayout = .compositional(CompositionalLayout())
    private let keeper: Keeper = .init()
    private let layOut: (Scene) throws -> LaidOutScene

    init(layOut: @escaping (Scene) throws -> LaidOutScene) {
        self.layOut = layOut
    }

    /// Whether the layout may remember what it was asked, so that no frame can be skipped.
    var hasStatefulLayout: Bool { if case .custom = layout { true } else { false } }

    /// The scene of `laidOut`, ready to be changed and laid out again.
    func scene(of laidOut: LaidOutScene) -> Scene { laidOut.scene.with { $0.layout = layout } }

    /// The first scene, in which a layout may bring its own item counts.
    func layOutFirst(for scene: Scene) throws -> LaidOutScene {
        try layOut(scene) { [keeper] make, variant in
            let layout: any Layout = try make(variant)
            keeper.layout = layout
            return layout
        }
    }

    /// Lays out a scene with a layout that is made afresh.
    func layOut(_ scene: Scene) throws -> LaidOutScene {
        keeper.layout = nil
        return try layOut(scene, choosing: keptLayout)
    }

    /// Lays out new content with the same layout object as the last one.
    func layOut(updated scene: Scene) throws -> LaidOutScene {
        try layOut(scene.with { $0.layout = layout }, choosing: keptLayout)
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

    private func layOut(_ scene: Scene, choosing choose: @escaping Choice) throws -> LaidOutScene {
        var changed: Scene = scene
        layout = scene.layout
        if case .custom(let make) = layout { changed.layout = .custom { try choose(make, $0) } }
        let laidOut: LaidOutScene = try layOut(changed)
        shapes.insert(laidOut.size.width > laidOut.size.height)
        largestSize = CGSize(
            width: max(largestSize.width, laidOut.size.width), height: max(largestSize.height, laidOut.size.height))
        return laidOut
    }
}

extension LaidOutScene {
    var size: CGSize { scrollView.context.container.size }

    var observer: (any ObservingPlacement)? { scrollView.placement as? any ObservingPlacement }

    /// Tells a placement that wants to know. `event` is not worked out for any other.
    func notify(_ event: @autoclosure () throws -> MotionEvent) throws {
        try observer?.observe(event())
    }
}
