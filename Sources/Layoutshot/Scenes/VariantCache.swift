import Foundation

/// Lays out the variants of one run, first to plan their pictures and then to draw them.
///
/// A variant that was planned is kept for drawing, unless its layout is a user's own. That may remember what planning
/// asked of it, so it is made again and sees only the positions that are drawn.
final class VariantCache {
    /// A variant that has been planned.
    struct Variant {
        let scene: Scene
        /// Pixels to a point in pictures; nil for the device's.
        let scale: CGFloat?
        fileprivate let number: Int
    }

    /// With more variants than this, each is laid out again when its turn comes, so that memory stays bounded.
    private static let capacity: Int = 8

    let resources: SceneResources
    let log: DiagnosticLog
    private var plannedCount: Int = 0
    private var waiting: [Int: LaidOutScene] = [:]
    private var current: (number: Int, laidOut: LaidOutScene)?

    init(resources: SceneResources, log: DiagnosticLog) {
        self.resources = resources
        self.log = log
    }

    /// Lays `scene` out for planning, which may ask anything of it.
    func plan(_ scene: Scene, scale: CGFloat?) throws -> (variant: Variant, laidOut: LaidOutScene) {
        let laidOut: LaidOutScene = try resources.layOut(scene, scale: scale, log: log)
        let variant = Variant(scene: scene, scale: scale, number: plannedCount)
        plannedCount += 1
        if case .custom = scene.layout { return (variant, laidOut) }
        if waiting.count < Self.capacity { waiting[variant.number] = laidOut }
        return (variant, laidOut)
    }

    /// The variant, laid out for drawing. Asking for another lets go of this one.
    func laidOut(_ variant: Variant) throws -> LaidOutScene {
        if let current, current.number == variant.number { return current.laidOut }
        current = nil
        let laidOut: LaidOutScene =
            try waiting.removeValue(forKey: variant.number)
            ?? resources.layOut(variant.scene, scale: variant.scale, log: log)
        current = (variant.number, laidOut)
        return laidOut
    }

    /// The variant, laid out for a still at `position`.
    func laidOut(_ variant: Variant, at position: ScrollPosition) throws -> LaidOutScene {
        let laidOut: LaidOutScene = try laidOut(variant).scrolled(to: position)
        current = (variant.number, laidOut)
        return laidOut
    }
}
