import Foundation
import LayoutshotLayout
import LayoutshotScene

/// None of these may stand in `together`. An open menu or a swiped row stays through `wait`, and closes before any
/// other step.
extension Timeline.Step {
    /// What a key, the pointer or a finger does to cells.
    package enum Gesture: Sendable {
        case key(Timeline.ArrowKey, adds: Bool)
        case rubberBand(from: CGPoint, to: CGPoint, adds: Bool)
        case longPress(ItemPath, menu: [ActionFace])
        case swipe(ItemPath, Timeline.SwipeEdge, actions: [ActionFace])
        case choose(String)
        case dismiss
        case reorder(from: ItemPath, to: ItemPath)
    }

    /// Moves the selection to the nearest cell that way on the screen, and scrolls it into view within `duration`.
    ///
    /// With `shift`, the cell is added to the selection. With nothing selected, it is the first cell in view.
    public static func key(
        _ key: Timeline.ArrowKey, shift: Bool = false, duration: Double = 0.3, curve: Curve = .easeInOut
    ) -> Self {
        Self(.gesture(.key(key, adds: shift)), duration: duration, curve: curve)
    }

    /// Draws a band between two points of the viewport, and selects the cells that it touches.
    ///
    /// With `shift`, they are added to the selection.
    public static func rubberBand(
        from start: CGPoint, to end: CGPoint, shift: Bool = false, duration: Double = 0.3, curve: Curve = .easeInOut
    ) -> Self {
        Self(.gesture(.rubberBand(from: start, to: end, adds: shift)), duration: duration, curve: curve)
    }

    /// Holds a cell for the first half of `duration`, and then lifts it and opens its menu.
    ///
    /// In an app's own collection view, the menu is the delegate's.
    public static func longPress(_ path: ItemPath, menu: [Timeline.MenuItem] = [], duration: Double = 0.8) -> Self {
        Self(.gesture(.longPress(path, menu: menu.map(\.face))), duration: duration)
    }

    /// Slides a list's row aside to show its actions, of which the first is outermost.
    ///
    /// In an app's own collection view, the actions are the list configuration's.
    public static func swipe(
        _ path: ItemPath, edge: Timeline.SwipeEdge = .trailing, actions: [Timeline.SwipeAction] = [],
        duration: Double = 0.3, curve: Curve = .easeInOut
    ) -> Self {
        Self(.gesture(.swipe(path, edge, actions: actions.map(\.face))), duration: duration, curve: curve)
    }

    /// Taps an action of the open menu or the swiped row, which closes. An app's handler then runs.
    public static func choose(_ title: String, duration: Double = 0.5) -> Self {
        Self(.gesture(.choose(title)), duration: duration)
    }

    /// Closes the open menu or the swiped row.
    public static func dismiss(duration: Double = 0.3) -> Self { Self(.gesture(.dismiss), duration: duration) }

    /// Picks a cell up, drags it while the others make way, and drops it.
    ///
    /// `destination` is the item's place afterwards. A ``ReorderingPlacement``, a UIKit layout or its delegate may
    /// choose another.
    public static func reorder(
        from source: ItemPath, to destination: ItemPath, duration: Double = 1.2, curve: Curve = .easeInOut
    ) -> Self {
        Self(.gesture(.reorder(from: source, to: destination)), duration: duration, curve: curve)
    }
}
