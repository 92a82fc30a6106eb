import LayoutshotLayout

/// A script of scrolls and changes. What it shows depends on the scene and the time alone.
///
///     let timeline = Timeline([.fling(velocity: 1800), .wait(0.5), .scroll(to: .top)])
public struct Timeline: Sendable {
    package static let frameRates: ClosedRange<Int> = 1...240

    /// They run one after another.
    public var steps: [Step]
    /// Frames a second, from 1 to 240.
    public var fps: Int
    /// Whether the scroll indicator shows while the content moves along its main axis.
    public var showsScrollIndicator: Bool
    /// Whether a disc marks the finger of taps, drags and flings.
    public var showsTouches: Bool
    package var span: SourceSpan?

    /// Creates a timeline.
    public init(_ steps: [Step], fps: Int = 60, showsScrollIndicator: Bool = false, showsTouches: Bool = false) {
        self.steps = steps
        self.fps = fps
        self.showsScrollIndicator = showsScrollIndicator
        self.showsTouches = showsTouches
    }

    /// Whether any step lays the scene out anew.
    package var changesScene: Bool { steps.flatMap(\.parts).contains(where: \.changesScene) }
}
