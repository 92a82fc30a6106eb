import Foundation
import LayoutshotLayout
import LayoutshotScene

extension Timeline {
    /// One thing that happens in a timeline. Durations are seconds, and lengths are points.
    ///
    /// Wherever a section is named, its id is tried before its index.
    public struct Step: Sendable {
        package enum Action: Sendable {
            case wait
            case scroll(Offset)
            case scrollSection(String, SectionOffset)
            case scrollAcross(SectionOffset)
            /// Moves by a distance, with no finger.
            case scrollBy(section: String?, distance: CGFloat)
            /// A fling is a drag of no length and no duration.
            case drag(section: String?, distance: CGFloat, velocity: CGFloat, rate: DecelerationRate?)
            case tap(ItemPath)
            case gesture(Gesture)
            case update(BatchUpdate)
            case apply([Section])
            case setLayout(@Sendable (inout Scene) throws -> Void)
            case varyLayout(@Sendable (Double) throws -> SceneLayout)
            case rotate(Orientation)
            case resize(width: CGFloat?, height: CGFloat?)
            /// Runs the user's code, which is given the placement of an app's collection view.
            case perform(@Sendable (any Placement) throws -> Void)
            case together([Step])
        }

        package static let defaultDuration: Double = 0.3
        package static let durations: ClosedRange<Double> = 0...100_000
        package static let velocities: ClosedRange<Double> = -100_000...100_000

        package var action: Action
        package var duration: Double
        package var curve: Curve
        package var appearing: TransitionAttributes?
        package var disappearing: TransitionAttributes?
        /// Seconds after a finger lets go at which it stops the content again; nil to let it come to rest.
        package var catchTime: Double?
        /// Whether a scroll or a drag moves the content across the layout's axis.
        package var isAcross: Bool = false
        package var span: SourceSpan?

        package init(
            _ action: Action, duration: Double = defaultDuration, curve: Curve = .easeInOut,
            appearing: TransitionAttributes? = nil, disappearing: TransitionAttributes? = nil
        ) {
            self.action = action
            self.duration = duration
            self.curve = curve
            self.appearing = appearing
            self.disappearing = disappearing
        }

        /// Holds still.
        public static func wait(_ duration: Double) -> Step { Step(.wait, duration: duration) }

        /// Starts several steps at once, and lasts as long as the longest.
        ///
        /// No two may move the same scroller, and at most one may change the content, the layout or the size. That one
        /// starts first, so the others see its result.
        public static func together(_ steps: [Step]) -> Step {
            Step(.together(steps.flatMap(\.parts)), duration: 0)
        }

        /// The steps that start when this one does.
        var parts: [Step] { if case .together(let steps) = action { steps } else { [self] } }

        /// Whether it lays the scene out anew.
        var changesScene: Bool {
            switch action {
            case .update, .apply, .setLayout, .varyLayout, .rotate, .resize, .perform, .gesture(.reorder): true
            case .wait, .scroll, .scrollSection, .scrollAcross, .scrollBy, .drag, .tap, .gesture, .together: false
            }
        }
    }
}
