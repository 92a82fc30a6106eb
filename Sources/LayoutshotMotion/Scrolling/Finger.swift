import Foundation
import LayoutshotLayout

/// Where the touch marker is, in the viewport's coordinates.
struct Touch {
    /// Seconds for which it fades once the finger has lifted.
    static let afterglow: Double = 0.2

    var center: CGPoint
    var opacity: Double
    /// Whether it is a Mac's pointer on the corner of the window.
    var isResizing: Bool = false
}

/// The touch marker of a drag or a fling. Its path is centred on what it scrolls.
struct Finger {
    private let view: CGRect
    private let middle: CGPoint
    private let axis: Axis
    /// Points on the screen for each point of offset.
    private let direction: Double
    private let distance: Double
    private let velocity: Double
    private let duration: Double
    private let curve: Curve

    /// Nil when the scroller's section is out of view.
    ///
    /// - Parameter isPointer: A Mac scrolls under a pointer that stays where it is.
    init?(
        on screen: Screen, scroller: Scroller, isPointer: Bool, distance: Double, velocity: Double, duration: Double,
        curve: Curve
    ) {
        view = CGRect(origin: .zero, size: screen.size)
        axis = scroller.axis
        var middle = CGPoint(x: view.midX, y: view.midY)
        if let section = scroller.section {
            let cells: [ScreenElement] = screen.elements.filter { $0.id.section == section && $0.id.category == .cell }
            guard !cells.isEmpty else { return nil }
            middle[axis.cross] = cells.reduce(CGRect.null) { $0.union($1.viewFrame) }.intersection(view).middle(
                axis.cross)
        }
        self.middle = middle
        direction = isPointer ? 0 : axis == .horizontal && screen.direction == .rightToLeft ? 1 : -1
        self.distance = distance
        self.velocity = velocity
        self.duration = duration
        self.curve = curve
    }

    /// Nil once the marker has faded.
    func touch(at time: Double) -> Touch? {
        let lifted: Double = max(0, time - duration) / Touch.afterglow
        guard lifted < 1 else { return nil }
        let followThrough: Double = min(max(velocity / 10, -120), 120) * lifted * (2 - lifted)
        let travel: Double = distance * (curve.scrollProgress(at: time, of: duration) - 0.5) + followThrough
        var center: CGPoint = middle
        center[axis] = min(max(middle[axis] + direction * travel, 0), view.size[axis])
        return Touch(center: center, opacity: 1 - lifted * lifted)
    }
}
