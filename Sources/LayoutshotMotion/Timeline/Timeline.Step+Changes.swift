import Foundation
import LayoutshotLayout
import LayoutshotScene

/// Without `appearing` and `disappearing`, an ``AnimatedPlacement`` is asked, and otherwise elements fade in place.
extension Timeline.Step {
    /// Highlights a cell for the first half of `duration`, and then selects it.
    public static func tap(_ path: ItemPath, duration: Double = 0.3) -> Self { Self(.tap(path), duration: duration) }

    /// Deletes, inserts and moves items at once, as `performBatchUpdates` does.
    public static func update(
        _ update: BatchUpdate, duration: Double = 0.3, curve: Curve = .easeInOut,
        appearing: TransitionAttributes? = nil, disappearing: TransitionAttributes? = nil
    ) -> Self {
        Self(.update(update), duration: duration, curve: curve, appearing: appearing, disappearing: disappearing)
    }

    /// Shows new content, as a diffable data source does. Sections and items are matched by id, or else by index.
    ///
    /// A section that was there before keeps its title, fields, cell and layout unless it brings new ones.
    public static func apply(
        _ sections: [Section], duration: Double = 0.3, curve: Curve = .easeInOut,
        appearing: TransitionAttributes? = nil, disappearing: TransitionAttributes? = nil
    ) -> Self {
        Self(.apply(sections), duration: duration, curve: curve, appearing: appearing, disappearing: disappearing)
    }

    /// Moves every element to its place in another layout, which also replaces the sections' own.
    ///
    /// The selection stays, and a selected cell stays in view.
    public static func setLayout(
        _ layout: SceneLayout, duration: Double = 0.3, curve: Curve = .easeInOut,
        appearing: TransitionAttributes? = nil, disappearing: TransitionAttributes? = nil
    ) -> Self {
        Self(
            .setLayout { $0.replaceLayout(with: layout) }, duration: duration, curve: curve, appearing: appearing,
            disappearing: disappearing)
    }

    /// Lays out again on every frame, as a pinch does that drives a layout's parameters.
    ///
    /// - Parameters:
    ///   - duration: Seconds.
    ///   - curve: How the progress runs.
    ///   - layout: The layout at a progress from 0 to 1. It replaces the sections' own too.
    public static func varyLayout(
        duration: Double = 0.3, curve: Curve = .easeInOut, _ layout: @escaping @Sendable (Double) throws -> SceneLayout
    ) -> Self {
        Self(.varyLayout(layout), duration: duration, curve: curve)
    }

    /// Turns the device, while the old screen fades into the new.
    public static func rotate(to orientation: Orientation, duration: Double = 0.3, curve: Curve = .easeInOut) -> Self {
        Self(.rotate(orientation), duration: duration, curve: curve)
    }

    /// Resizes the view, and lays it out again on every frame. A length that is nil stays as it is.
    public static func resize(
        width: CGFloat? = nil, height: CGFloat? = nil, duration: Double = 0.3, curve: Curve = .easeInOut
    ) -> Self {
        Self(.resize(width: width, height: height), duration: duration, curve: curve)
    }
}
