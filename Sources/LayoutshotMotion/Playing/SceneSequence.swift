import Foundation
import LayoutshotLayout
import LayoutshotScene

/// Lays out the scenes of one run through a timeline, and carries a user's layout from one to the next.
final class SceneSequence {
    /// The least size that holds every scene so far, in points.
    private(set) var largestSize: CGSize = .zero
    /// Whether the scenes so far have been wider than high, or not, or both.
    private(set) var shapes: Set<Bool> = []
    private var latest: LaidOutScene

    init(startingWith first: LaidOutScene) {
        latest = first
        noteSize()
    }

    /// Whether the layout may remember what it was asked, so that no frame can be skipped.
    var hasStatefulLayout: Bool { if case .custom = latest.scene.layout { true } else { false } }

    /// Lays out a scene with a layout that is made afresh. Only an app goes on, since it holds the content.
    func layOut(_ scene: Scene) throws -> LaidOutScene {
        try layOut(scene, layout: latest.runsApp ? latest.layout : nil, keepsTemplates: false)
    }

    /// Lays out new content. A user's layout object stays; a built-in one is made from the sections.
    ///
    /// - Parameter keepsTemplates: Whether each section has the template that it had, so that measured sizes hold.
    func layOut(updated scene: Scene, keepsTemplates: Bool = false) throws -> LaidOutScene {
        try layOut(scene, layout: hasStatefulLayout ? latest.layout : nil, keepsTemplates: keepsTemplates)
    }

    private func layOut(_ scene: Scene, layout: (any Layout)?, keepsTemplates: Bool) throws -> LaidOutScene {
        let counted: Scene = scene.with { $0.keepsItemCounts = !latest.runsApp }
        latest = try latest.layOut(counted, layout: layout, keepingSizes: keepsTemplates)
        noteSize()
        return latest
    }

    private func noteSize() {
        let size: CGSize = latest.size
        shapes.insert(size.width > size.height)
        largestSize = CGSize(width: max(largestSize.width, size.width), height: max(largestSize.height, size.height))
    }
}

extension LaidOutScene {
    var size: CGSize { pageSize }

    var observer: (any ObservingPlacement)? { scrollView.placement as? any ObservingPlacement }

    var runsApp: Bool { observer?.runsApp ?? false }

    /// Tells a placement that wants to know. `event` is not worked out for any other.
    func notify(_ event: @autoclosure () throws -> MotionEvent) throws {
        try observer?.observe(event())
    }
}
