import Foundation
import LayoutshotLayout

/// A placement that follows an animation as a UIKit layout does.
///
/// It is also asked about visible elements that survive a change. Nil leaves them to move from frame to frame.
package protocol ObservingPlacement: AnimatedPlacement {
    var scrollSettings: ScrollSettings { get }

    /// How far the view has moved itself along the main axis since it was last shown, in points.
    var offsetShift: CGFloat { get }

    /// Whether an app owns the content, and may change it whenever it hears of something.
    var runsApp: Bool { get }

    /// Tells one collection view from another, as when the app goes on to its next screen.
    var viewID: ObjectIdentifier? { get }

    func observe(_ event: MotionEvent) throws

    /// Where a fling across the layout's axis comes to rest, as `restingOffset` says for one along it.
    func restingCrossOffset(proposed: CGFloat, velocity: CGFloat, viewport: Viewport) throws -> CGFloat

    /// A finger comes down on a cell. False refuses the highlight, which ends the tap.
    func touchDown(section: Int, item: Int) throws -> Bool

    /// The finger lifts. False leaves the selection as it is.
    func lift(section: Int, item: Int) throws -> Bool

    /// What the app has done since this was last asked.
    func takeAppChange() throws -> AppChange
}

extension ObservingPlacement {
    package var scrollSettings: ScrollSettings { ScrollSettings() }
    package var offsetShift: CGFloat { 0 }
    package var runsApp: Bool { false }
    package var viewID: ObjectIdentifier? { nil }

    package func restingCrossOffset(proposed: CGFloat, velocity: CGFloat, viewport: Viewport) throws -> CGFloat {
        proposed
    }
    package func touchDown(section: Int, item: Int) throws -> Bool { true }
    package func lift(section: Int, item: Int) throws -> Bool { true }
    package func takeAppChange() throws -> AppChange { AppChange() }
}

/// Whether the view scrolls and bounces, and how it shows that.
package struct ScrollSettings: Sendable {
    /// Of flings that name none.
    package var decelerationRate: DecelerationRate = .normal
    package var isEnabled: Bool = true
    package var bounces: Bool = true
    package var bouncesAcross: Bool = true
    package var showsIndicator: Bool = true
    package var showsIndicatorAcross: Bool = true
    /// What the indicator keeps clear of, in the layout's left-to-right coordinates; nil for the content's insets.
    package var indicatorInsets: Insets?
    /// Nil to follow the appearance.
    package var hasLightIndicator: Bool?

    package init() {}
}
